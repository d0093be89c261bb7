import { isUnlocked, isWallTile } from '../city/buildings';
import type { PlacedBuilding } from '../city/plan';
import { covers, tileKey, tilesOf, type PlanRect, type PlanTile } from '../city/tiles';
import { suitsSide, type GateSide } from '../city/walls/gates';
import { ringTiles } from '../city/walls/outline';
import type { BuildingType, CityRules } from '../data/city-schema';
import type { Axis } from './axis';
import type { Sketch } from './sketch';

export interface WallTypes {
  wall: BuildingType;
  gate: BuildingType;
}

/** A walled passage that leads in from the ring. */
export interface Gatehouse {
  /** In tiles. At 0 the gate stands in the ring, and there is no passage. */
  depth: number;
  /** A gate at the passage's inner end, at both its ends, or in the ring with a narrow way behind it. */
  kind: 'recessed' | 'double' | 'narrow';
}

/** Nothing where the rank has no walls. */
export function wallTypesOf(
  rules: CityRules,
  cityRank: number,
  side: GateSide,
): WallTypes | undefined {
  const unlocked = rules.buildings.filter((type) => isUnlocked(rules, type, 1, cityRank));
  const wall = unlocked.find(isWallTile);
  const gate = unlocked.find((type) => type.role === 'gate' && suitsSide(type, side));
  return wall && gate && { wall, gate };
}

export interface Ring {
  pieces: PlacedBuilding[];
  /** How far out the ring crosses the main street. */
  out: number;
}

/** The ring round a box, with its gatehouse `aside` tiles off the axis. Kept walls and gates serve where they stand. */
export function ringAround(
  sketch: Sketch,
  { wall, gate }: WallTypes,
  box: PlanRect,
  axis: Axis,
  aside: number,
  { depth, kind }: Gatehouse,
): Ring {
  const course = ringTiles(sketch.rules, sketch.cityRank, box);
  const out = Math.max(
    ...course.filter((tile) => axis.asideOf(tile) === aside).map((tile) => axis.outOf(tile)),
  );
  const length = gate.ranks[0]!.width * gate.ranks[0]!.depth;
  const left = aside - (length >> 1);
  const right = left + length - 1;
  const across = (at: number): PlanRect => axis.rect([at, at], [left, right]);
  const inner = out - depth;
  const gateLines =
    depth === 0 || kind === 'narrow' ? [out] : kind === 'double' ? [out, inner] : [inner];
  const flanks = kind === 'narrow' ? [aside - 1, aside + 1] : [left - 1, right + 1];
  const passage =
    depth === 0 ? [] : flanks.flatMap((at) => tilesOf(axis.rect([inner, out - 1], [at, at])));
  // Or attackers would slip round the narrow way, diagonally from the gate's ends.
  const shoulders =
    depth > 0 && kind === 'narrow' ? [left - 1, right + 1].map((at) => axis.tile(out - 1, at)) : [];
  const walls = [...course.filter((tile) => !covers(across(out), tile)), ...passage, ...shoulders];
  const isFree = (tile: PlanTile): boolean => sketch.isFree(tile);
  const gates = gateLines.map(across).filter((rect) => tilesOf(rect).every(isFree));
  const pieces = [
    ...gates.map(({ x, z }) => ({ type: gate.id, x, z })),
    ...[...new Map(walls.map((tile) => [tileKey(tile), tile])).values()]
      .filter(isFree)
      .map((tile) => ({ type: wall.id, ...tile })),
  ];
  return { pieces, out };
}
