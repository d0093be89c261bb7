import { distanceBetween, tileOf, type Point } from '../../engine/siege/map/tiles';

const CROWDED_WITHIN = 2;
const DEGREES_APART = 54;

/** How far to lean each pin about its tip, in degrees, so that pins on one spot hide none of the others. */
export function fanOut(pins: readonly Point[]): number[] {
  const leaders = pins.map((pin) =>
    pins.findIndex((other) => distanceBetween(tileOf(pin), tileOf(other)) <= CROWDED_WITHIN),
  );
  return leaders.map((leader, index) => {
    const place = leaders.slice(0, index).filter((other) => other === leader).length;
    const count = leaders.filter((other) => other === leader).length;
    return (place - (count - 1) / 2) * Math.min(DEGREES_APART, 360 / count);
  });
}
