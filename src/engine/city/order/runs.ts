import type { CityRules } from '../../data/city-schema';
import { groupBy } from '../../lists';
import { findType } from '../buildings';
import type { PlacedBuilding } from '../plan';
import { squaredDistance, tileKey, type PlanTile } from '../tiles';

/** What a step adds to a tile's key. */
const EAST = tileKey({ x: 1, z: 0 });
const SOUTH = tileKey({ x: 0, z: 1 });

export function comesInRuns(rules: CityRules, type: string): boolean {
  return findType(rules, type)?.role === 'wall';
}

/** The same buildings type by type, with walls in straight runs that follow one another. */
export function inWalkingOrder(
  rules: CityRules,
  buildings: readonly PlacedBuilding[],
): PlacedBuilding[] {
  return [...groupBy(buildings, ({ type }) => type)].flatMap(([type, same]) =>
    comesInRuns(rules, type) ? endToEnd(straightRuns(same)) : same,
  );
}

/** Takes the longest run that is left, again and again. */
function straightRuns<T extends PlanTile>(tiles: readonly T[]): T[][] {
  const left = new Map(tiles.map((tile) => [tileKey(tile), tile]));
  const runFrom = (key: number, stride: number): T[] => {
    const run: T[] = [];
    if (left.has(key - stride)) return run;
    for (let at = key; left.has(at); at += stride) run.push(left.get(at)!);
    return run;
  };
  const runs: T[][] = [];
  while (left.size > 0) {
    const all = [...left.keys()].flatMap((key) => [runFrom(key, EAST), runFrom(key, SOUTH)]);
    // Taking a run only shortens others, so every whole run of the greatest length can go now.
    const longest = Math.max(...all.map(({ length }) => length));
    for (const run of all) {
      if (run.length < longest || !run.every((tile) => left.has(tileKey(tile)))) continue;
      for (const tile of run) left.delete(tileKey(tile));
      runs.push(run);
    }
  }
  return runs;
}

/** Each run starts at the end nearest to where the last one stopped. */
function endToEnd<T extends PlanTile>(runs: T[][]): T[] {
  const left = [...runs];
  const walk: T[] = [];
  while (left.length > 0) {
    const here = walk.at(-1) ?? left[0]![0]!;
    const run = left.splice(indexOfNearest(left, here), 1)[0]!;
    const isBackwards = squaredDistance(here, run.at(-1)!) < squaredDistance(here, run[0]!);
    walk.push(...(isBackwards ? run.toReversed() : run));
  }
  return walk;
}

/** Not `lowestBy`: scattered walls make ten thousand comparisons at every edit. */
function indexOfNearest(runs: readonly PlanTile[][], here: PlanTile): number {
  let nearest = 0;
  let least = Infinity;
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    const distance = Math.min(
      squaredDistance(here, run[0]!),
      squaredDistance(here, run[run.length - 1]!),
    );
    if (distance >= least) continue;
    nearest = index;
    least = distance;
  }
  return nearest;
}
