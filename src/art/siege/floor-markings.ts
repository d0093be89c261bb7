import type { Battlefield } from '../../engine/siege/map/battlefield';
import { contains, grown, type Point, type Rect } from '../../engine/siege/map/tiles';
import { GOLD } from '../parts';
import { around, disc, fill, polygon, stroke, UNIT, type Shape } from '../shapes';
import { areaPath, middleOf } from './space';

const CARPET = '#6e2a31';
const CARPET_LENGTH = 20;
const INLAY = '#d8c9a3';

/** Flat ornament, which says what a place is and never looks like something in the way. */
export function floorMarkings(field: Battlefield): Shape[] {
  if (field.isCity) return [];
  const { x, y } = field.crown;
  const carpet = areaPath({ left: x - 1, right: x + 1, bottom: y - CARPET_LENGTH, top: y });
  const isInThroneRoom = field.warps.some(({ to }) => contains(grown(to, 4), field.crown));
  const statues = field.structures.filter(({ kind }) => kind === 'statue');
  return [
    ...(isInThroneRoom ? [fill(carpet, CARPET), stroke(carpet, `${GOLD}90`, 3)] : []),
    ...[...statues, ...field.switches].flatMap((spot) => medallion(spot, 2.5)),
    ...medallion(field.crown, 3.3),
    ...[field.attackerSpawn, field.defenderSpawn].map(cornerMarks),
  ];
}

function medallion(spot: Point, tiles: number): Shape[] {
  const [x, y] = middleOf(spot);
  const radius = tiles * UNIT;
  const star = [0, 1 / 8].map((turn) => polygon(...around(x, y, radius - 8, 4, turn).flat()));
  return [
    fill(disc(x, y, radius), '#00000022'),
    stroke(disc(x, y, radius), `${INLAY}55`, 4),
    stroke(star, `${INLAY}38`, 2.5),
  ];
}

function cornerMarks({ left, bottom, right, top }: Rect): Shape {
  const marks = [-1, 1].flatMap((across) =>
    [-1, 1].map((down) => {
      const x = (across < 0 ? left : right + 1) * UNIT;
      const y = -(down < 0 ? top + 1 : bottom) * UNIT;
      return `M${x - across * 2 * UNIT} ${y}H${x}V${y - down * 2 * UNIT}`;
    }),
  );
  return stroke(marks, `${INLAY}50`, 4);
}
