import { distanceBetween, tileOf, type Point } from '../../engine/siege/map/tiles';
import { boxAround, overlap, type ScreenBox } from './screen-boxes';

const CROWDED_WITHIN = 2;
const LOWEST_RISE = 32;
/** The room that one head needs beside the next. */
export const HEAD_ROOM = 29;
/** In radians. A wider fan would cover the health bar under its target. */
const WIDEST_FAN = 2.3;

/** In degrees, the least first. */
const TURNS = [0, 45, -45, 90, -90, 135, -135, 180];
/** Where the order's glyph sits, from the middle of a pin's head. All of a pin is in CSS pixels. */
export const BADGE = { x: 10, y: -11, radius: 8 };

/** A pin leans about its tip by so many degrees, and the middle of its head is `rise` from the tip. */
export interface PinPose {
  lean: number;
  rise: number;
}

/** With its tip at 0, 0. */
export function pinPath(rise: number): string {
  const [neck, chin] = [17 - rise, 10.4 - rise];
  return `M0 0Q-1 ${neck} -7.8 ${chin}A13 13 0 1 1 7.8 ${chin}Q1 ${neck} 0 0Z`;
}

/** Spreads the pins that share a spot, so that none hides another. */
export function fanOut(pins: readonly Point[]): PinPose[] {
  const leaders = pins.map((pin) =>
    pins.findIndex((other) => distanceBetween(tileOf(pin), tileOf(other)) <= CROWDED_WITHIN),
  );
  return leaders.map((leader, index) => {
    const place = leaders.slice(0, index).filter((other) => other === leader).length;
    const gaps = leaders.filter((other) => other === leader).length - 1;
    const rise = Math.max(LOWEST_RISE, (gaps * HEAD_ROOM) / WIDEST_FAN);
    return { lean: (((place - gaps / 2) * HEAD_ROOM) / rise) * (180 / Math.PI), rise };
  });
}

/** The nearest pose in which the head is clear of these boxes, or the same one. The tip is at 0, 0. */
export function poseClearOf(pose: PinPose, taken: readonly ScreenBox[]): PinPose {
  const poses = [0, 1, 2].flatMap((longer) =>
    TURNS.map((turn) => ({ lean: pose.lean + turn, rise: pose.rise + longer * HEAD_ROOM })),
  );
  return poses.find((one) => !taken.some((box) => overlap(headOf(one), box))) ?? pose;
}

export function headOf({ lean, rise }: PinPose): ScreenBox {
  const radians = (lean * Math.PI) / 180;
  return boxAround({ x: rise * Math.sin(radians), y: -rise * Math.cos(radians) }, HEAD_ROOM - 4);
}

export interface PinHead<Pin> {
  pin: Pin;
  /** From the pin's tip to the middle of its head, with y downwards. */
  offset: Point;
}

/** The pin whose head is at a point of the map. */
export function pinAt<Pin extends Point>(
  heads: readonly PinHead<Pin>[],
  at: Point,
  tileSize: number,
): Pin | undefined {
  return heads.findLast(({ pin, offset }) => {
    const across = (at.x - pin.x - 0.5) * tileSize - offset.x;
    const up = (at.y - pin.y - 0.5) * tileSize + offset.y;
    return Math.hypot(across, up) <= HEAD_ROOM / 2;
  })?.pin;
}
