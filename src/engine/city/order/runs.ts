import type { CityRules } from '../../data/city-schema';
import { groupBy, lowestBy } from '../../lists';
import { findType } from '../buildings';
import type { PlacedBuilding } from '../plan';
import { squaredDistance, tileKey, type PlanTile } from '../tiles';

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
  const runFrom = ({ x, z }: PlanTile, dx: number, dz: number): T[] => {
    const at = (step: number): T | undefined =>
      left.get(tileKey({ x: x + dx * step, z: z + dz * step }));
    const run: T[] = [];
    if (at(-1)) return run;
    for (let tile = at(0); tile; tile = at(run.length)) run.push(tile);
    return run;
  };
  const runs: T[][] = [];
  while (left.size > 0) {
    const all = [...left.values()].flatMap((tile) => [runFrom(tile, 1, 0), runFrom(tile, 0, 1)]);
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
  let here = runs[0]![0]!;
  const toStart = (run: T[]): number => squaredDistance(here, run[0]!);
  const toEnd = (run: T[]): number => squaredDistance(here, run[run.length - 1]!);
  const toNearerEnd = (run: T[]): number => Math.min(toStart(run), toEnd(run));
  while (left.length > 0) {
    const next = lowestBy(left, toNearerEnd)!;
    left.splice(left.indexOf(next), 1);
    walk.push(...(toEnd(next) < toStart(next) ? next.toReversed() : next));
    here = walk.at(-1)!;
  }
  return walk;
}
