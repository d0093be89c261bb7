import {
  closestCenter,
  KeyboardSensor,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
  type Announcements,
  type ClientRect,
  type CollisionDetection,
  type KeyboardCoordinateGetter,
} from '@dnd-kit/core';
import { lowestBy } from '../../../engine/lists';

/** What a player can be dropped on: a party, or with `index` one of its players. */
export interface DropTarget {
  slot: number;
  party: number;
  index?: number;
  label: string;
}

const DIRECTIONS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Going a pixel sideways counts as so many in the arrow's direction. */
const STRAYING_COST = 4;
const NEARLY_LEVEL = 4;

/** An arrow key goes to the next place that way. */
const nextPlace: KeyboardCoordinateGetter = (event, { context }) => {
  const direction = DIRECTIONS[event.code];
  const { collisionRect: from, droppableRects } = context;
  if (!direction || !from) return undefined;
  event.preventDefault();
  const [x, y] = direction;
  const ahead = (to: ClientRect): number => (to.left - from.left) * x + (to.top - from.top) * y;
  const aside = (to: ClientRect): number =>
    Math.abs((to.left - from.left) * y + (to.top - from.top) * x);
  const next = lowestBy(
    [...droppableRects.values()].filter((to) => ahead(to) > NEARLY_LEVEL),
    (to) => ahead(to) + STRAYING_COST * aside(to),
  );
  return next && { x: next.left, y: next.top };
};

/** A pointer let go between the parties drops nothing. */
export const placeUnder: CollisionDetection = (question) =>
  question.pointerCoordinates ? pointerWithin(question) : closestCenter(question);

const MOUSE = { activationConstraint: { distance: 5 } };
/** A finger holds before it drags, so that a swipe still scrolls. */
const TOUCH = { activationConstraint: { delay: 200, tolerance: 8 } };
/** Enter is left to choose the player. */
const KEYS = {
  coordinateGetter: nextPlace,
  scrollBehavior: 'auto' as const,
  keyboardCodes: { start: ['Space'], cancel: ['Escape'], end: ['Space', 'Enter', 'Tab'] },
};

export function useDragSensors(): ReturnType<typeof useSensors> {
  return useSensors(
    useSensor(MouseSensor, MOUSE),
    useSensor(TouchSensor, TOUCH),
    useSensor(KeyboardSensor, KEYS),
  );
}

export function targetOf(item: { data: { current?: object } }): DropTarget {
  return item.data.current as DropTarget;
}

export const ANNOUNCEMENTS: Announcements = {
  onDragStart: ({ active }) => `Picked up ${targetOf(active).label}.`,
  onDragOver: ({ over }) => (over ? `Over ${targetOf(over).label}.` : undefined),
  onDragEnd: ({ over }) => (over ? `Dropped on ${targetOf(over).label}.` : 'Not moved.'),
  onDragCancel: () => 'Not moved.',
};
