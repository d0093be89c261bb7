import {
  Crosshair,
  Gem,
  Hourglass,
  MousePointer2,
  Shield,
  Sword,
  Waypoints,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { GameData } from '../../engine/data/game-data';
import { simplified } from '../../engine/drawing/strokes';
import { clamp } from '../../engine/numbers';
import {
  catapultsFor,
  catapultsOf,
  zoneAt,
  type NumberedCatapult,
} from '../../engine/siege/catapults';
import type { ScriptPart } from '../../engine/siege/scenario';
import { landmarkNear } from '../../engine/siege/landmarks';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { contains, distanceBetween, tileOf, type Point } from '../../engine/siege/map/tiles';
import type { Command, OrderKind } from '../../engine/siege/model/command';
import type { MarkerView } from '../../engine/siege/model/view';
import { roleProblem } from '../../engine/siege/scenario-problems';
import { teleportRange, type TeleportSkill } from '../../engine/siege/teleport';
import { MOST_WAYPOINTS } from '../../engine/siege/waypoints';
import type { Cursor, Pointer } from '../map/pointer';

/** A tap this near a gate, a statue, a switch or the crown means that. */
const FINGER_PIXELS = 16;
const CATAPULT_TILES = 3;

export interface SiegeBoard {
  data: GameData;
  field: Battlefield;
  group: number;
  /** The commanded alliance's present role. */
  part: ScriptPart;
  catapult?: number;
  skill: TeleportSkill;
  /** Where the teleport tool is pinned. Without one it follows the cursor. */
  origin?: Point;
  /** The marker that was pressed. Kept, since the battle may move it during the drag. */
  grabbed?: MarkerView;
}

/** What releasing would do. */
export type SiegeIntent =
  | { kind: 'order'; command: Command }
  | { kind: 'route'; waypoints: Point[] }
  | { kind: 'choose'; group: number }
  | { kind: 'take'; catapult: number }
  | { kind: 'refuse'; why: string }
  | { kind: 'pin'; origin?: Point }
  | { kind: 'pick'; tile: Point };

export interface SiegeToolEntry {
  /** A tool without one is started from a panel. */
  button?: { label: string; icon: LucideIcon; key: string };
  /** What the source must offer. */
  needs?: 'order' | 'route';
  /** Left out, it is offered on every map. */
  suits?: (field: Battlefield) => boolean;
  /** It acts on a dragged zone or line, so dragging does not pan. */
  spans?: boolean;
  intentOf: (board: SiegeBoard, pointer: Required<Pointer>) => SiegeIntent | undefined;
}

function orderTool(action: OrderKind, label: string, icon: LucideIcon): SiegeToolEntry {
  return {
    button: { label, icon, key: action[0]! },
    needs: 'order',
    intentOf({ field, group }, { cursor: { x, y, touch, tileSize } }) {
      const tile = landmarkNear(field, { x, y }, touch ? FINGER_PIXELS / tileSize : 0);
      return { kind: 'order', command: { action, group, ...tile } };
    },
  };
}

function pinTeleport({ data, field, origin, skill }: SiegeBoard, cursor: Cursor): SiegeIntent {
  if (!contains(field.bounds, cursor)) return { kind: 'pin' };
  const distance = origin ? distanceBetween(tileOf(origin), tileOf(cursor)) : Infinity;
  if (distance === 0) return { kind: 'pin' };
  // A finger cannot hover, so a tap within reach tries a line and leaves the start pinned.
  const isTrying = cursor.touch && distance <= teleportRange(data, skill);
  return { kind: 'pin', origin: isTrying ? origin : { x: cursor.x, y: cursor.y } };
}

/** The corners of a dragged path, kept on the map. Its end means the landmark beside it, if there is one. */
export function waypointsOf(field: Battlefield, drag: readonly Cursor[]): Point[] {
  const { tileSize } = drag.at(-1)!;
  const { left, bottom, right, top } = field.bounds;
  const path = drag.map(({ x, y }) => ({ x: clamp(x, left, right), y: clamp(y, bottom, top) }));
  const corners = simplified(path, Math.max(FINGER_PIXELS / tileSize, 1), MOST_WAYPOINTS);
  return corners.with(-1, landmarkNear(field, corners.at(-1)!, FINGER_PIXELS / tileSize));
}

/** The chosen catapult, or after a capture the first of the new role's. */
export function catapultInHand(
  board: Pick<SiegeBoard, 'field' | 'part' | 'catapult'>,
): NumberedCatapult | undefined {
  const own = catapultsFor(board.field, board.part);
  return own.find(({ number }) => number === board.catapult) ?? own[0];
}

function aimCatapult(board: SiegeBoard, cursor: Cursor): SiegeIntent {
  const { field, group, part } = board;
  const clicked = catapultsOf(field).find(
    (catapult) => distanceBetween(tileOf(catapult), tileOf(cursor)) <= CATAPULT_TILES,
  );
  if (clicked) {
    const why = roleProblem(field, part, {
      action: 'catapult',
      group,
      catapult: clicked.number,
      zone: 1,
    });
    return why ? { kind: 'refuse', why } : { kind: 'take', catapult: clicked.number };
  }
  const catapult = catapultInHand(board);
  if (!catapult) return { kind: 'refuse', why: 'your side has no catapult on this map' };
  const zone = zoneAt(catapult, cursor);
  return zone
    ? { kind: 'order', command: { action: 'catapult', group, catapult: catapult.number, zone } }
    : { kind: 'refuse', why: 'a catapult fires only at its zones. Click inside one' };
}

const TOOLS = {
  look: {
    button: { label: 'Look', icon: MousePointer2, key: 'l' },
    intentOf: ({ grabbed }) => grabbed && { kind: 'choose', group: grabbed.group },
  },
  attack: orderTool('attack', 'Attack', Sword),
  defend: orderTool('defend', 'Defend', Shield),
  wait: orderTool('wait', 'Wait', Hourglass),
  route: {
    button: { label: 'Route', icon: Waypoints, key: 'r' },
    needs: 'route',
    spans: true,
    intentOf: ({ field }, { drag }) => ({ kind: 'route', waypoints: waypointsOf(field, drag) }),
  },
  catapult: {
    button: { label: 'Catapult', icon: Crosshair, key: 'c' },
    needs: 'order',
    suits: ({ catapults = [] }) => catapults.length > 0,
    intentOf: (board, { cursor }) => aimCatapult(board, cursor),
  },
  stone: {
    button: { label: 'Life stone', icon: Gem, key: 'o' },
    needs: 'order',
    intentOf: ({ group }, { cursor: { x, y } }) => ({
      kind: 'order',
      command: { action: 'life-stone', group, x, y },
    }),
  },
  teleport: {
    button: { label: 'Teleport', icon: Zap, key: 't' },
    intentOf: (board, { cursor }) => pinTeleport(board, cursor),
  },
  pick: { intentOf: (_, { cursor: { x, y } }) => ({ kind: 'pick', tile: { x, y } }) },
} satisfies Record<string, SiegeToolEntry>;

export type SiegeTool = keyof typeof TOOLS;
export const SIEGE_TOOLS: Record<SiegeTool, SiegeToolEntry> = TOOLS;

/** The grabbed marker at its new place, once the drag has left its first tile. */
export function draggedMarker(
  grabbed: MarkerView | undefined,
  { drag = [] }: Pointer,
): MarkerView | undefined {
  if (!grabbed || drag.length < 2) return undefined;
  const [from, to] = [drag[0]!, drag.at(-1)!];
  return { ...grabbed, x: grabbed.x + to.x - from.x, y: grabbed.y + to.y - from.y };
}

export function siegeIntentOf(
  board: SiegeBoard,
  tool: SiegeTool,
  pointer: Required<Pointer>,
): SiegeIntent | undefined {
  const marker = draggedMarker(board.grabbed, pointer);
  if (!marker) return SIEGE_TOOLS[tool].intentOf(board, pointer);
  const { order: action, group, x, y } = marker;
  return { kind: 'order', command: { action, group, x, y } };
}
