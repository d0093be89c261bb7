import {
  findType,
  footprint,
  isBarrier,
  rectsOf,
  totalPriceOf,
  type Site,
} from '../city/buildings';
import { findPlot, landTiles, radiusAt } from '../city/land';
import type { PlacedBuilding } from '../city/plan';
import {
  CORNERSTONE,
  grownBy,
  overlaps,
  planBoundsOf,
  type PlanRect,
  type PlanTile,
} from '../city/tiles';
import type { GateSide } from '../city/walls/gates';
import { walkIn } from '../city/walls/seal';
import { groupBy } from '../lists';
import { Axis } from './axis';
import { mendedGaps } from './gaps';
import { ringAround, wallTypesOf, type Gatehouse } from './enclosure';
import { grownHall } from './hall-spots';
import type { Sketch } from './sketch';

/** Where a town can go, once its wall stands. */
export interface Grounds {
  axis: Axis;
  /** Where the main street leaves the town: behind the gatehouse, or at the edge of the land. */
  entrance: { out: number; aside: number };
  /** The tiles within the wall. */
  inside: PlanTile[];
}

export interface RingShape {
  /** The least room for the town, in tiles from the Cornerstone. */
  front: number;
  back: number;
  flank: number;
  /** Off the axis, to get round a kept building. */
  aside: number;
  gatehouse: Gatehouse;
}

/** The main street runs to a kept gate, or else to the road. */
export function axisOf({ rules, sites, plan }: Sketch): Axis {
  const gate = keptGate(sites)?.rect;
  if (!gate) return new Axis(findPlot(rules, plan.plot)!.gateSide);
  const across = gate.width < gate.depth ? 'x' : 'z';
  return new Axis(`${gate[across] < 0 ? '-' : '+'}${across}` satisfies GateSide);
}

function keptGate(sites: Site[]): Site | undefined {
  return sites.find(({ type }) => type?.role === 'gate');
}

/** Builds the wall where the rank has one. Nothing, if a wall of that shape cannot be had. */
export function enclose(sketch: Sketch, shape: RingShape): Grounds | undefined {
  const { rules, cityRank } = sketch;
  const axis = axisOf(sketch);
  const land = landTiles(rules, cityRank);
  const types = wallTypesOf(rules, cityRank, axis.side);
  if (!types) return { axis, entrance: { out: radiusAt(rules, cityRank), aside: 0 }, inside: land };

  const gate = keptGate(sketch.sites)?.rect;
  const middle = gate && { x: gate.x + (gate.width >> 1), z: gate.z + (gate.depth >> 1) };
  let entrance = middle && { out: axis.outOf(middle), aside: axis.asideOf(middle) };
  let pieces = entrance && mendedGaps(sketch, types.wall);
  const hall = grownHall(rules, sketch.plan);
  const hallRoom = hall ? [footprint(rules, hall)] : [];
  if (!entrance || !pieces) {
    const aside = entrance?.aside ?? shape.aside;
    const within = (tiles: number): number => Math.min(tiles, radiusAt(rules, cityRank));
    const front = entrance ? entrance.out - 1 : within(shape.front);
    const needed = [
      axis.rect([0, 0], [aside - 2, aside + 2]),
      grownBy(CORNERSTONE, 1),
      ...hallRoom,
    ];
    const wished = axis.rect(
      [-within(shape.back), front],
      [-within(shape.flank), within(shape.flank)],
    );
    const box = boxOf(sketch, needed, wished);
    const ring = ringAround(sketch, types, box, axis, aside, shape.gatehouse);
    pieces = ring.pieces;
    entrance = { out: ring.out - shape.gatehouse.depth, aside };
  }

  const spared = [grownBy(CORNERSTONE, 1), ...hallRoom];
  if (!canBuild(sketch, pieces, spared)) return undefined;
  for (const piece of pieces) sketch.add(piece);
  const walk = walkIn(rules, sketch.plan.buildings);
  const inside = land.filter((tile) => walk.stepsTo({ ...tile, width: 1, depth: 1 }) === Infinity);
  return { axis, entrance, inside };
}

/** What the ring goes round. On each side where a kept wall lies beyond the town, the ring follows that. */
function boxOf({ rules, sites }: Sketch, needed: PlanRect[], wished: PlanRect): PlanRect {
  const townSites = sites.filter(({ building }) => !isBarrier(rules, building));
  const town = planBoundsOf([...needed, ...rectsOf(townSites)]);
  const walled = grownBy(planBoundsOf([town, ...rectsOf(sites)]), -1);
  const roomy = planBoundsOf([town, wished]);
  const edge = (outwards: (rect: PlanRect) => number): number =>
    outwards(outwards(walled) >= outwards(town) ? walled : roomy);
  const [x, z] = [-edge((rect) => -rect.x), -edge((rect) => -rect.z)];
  const width = edge((rect) => rect.x + rect.width) - x;
  return { x, z, width, depth: edge((rect) => rect.z + rect.depth) - z };
}

function canBuild(sketch: Sketch, pieces: PlacedBuilding[], spared: PlanRect[]): boolean {
  const { rules } = sketch;
  const byType = [...groupBy(pieces, ({ type }) => findType(rules, type)!)];
  return (
    totalPriceOf(rules, pieces) <= sketch.goldLeft &&
    byType.every(([type, { length }]) => !sketch.shortageFor(type, length)) &&
    !pieces.some((piece) => spared.some((rect) => overlaps(rect, footprint(rules, piece))))
  );
}
