import type { CityRules } from '../data/city-schema';
import { countOf, formatNumber } from '../words';
import { footprint } from './buildings';
import { applyEdit, checkEdit, shifted, touchedBy, type Edit } from './edit';
import { landTiles, rankUpGold, ranksAfter, rectInRadius } from './land';
import type { Plan } from './plan';
import type { Problem, ProblemCode } from './problem';
import { CORNERSTONE, squaredDistance, tileKey, tilesOf, type Rect } from './tiles';
import { goldOf } from './verdict';

/** A way out of a refusal. */
export type Fix =
  /** The same edit on the nearest spot where it is allowed. */
  | { kind: 'spot'; message: string; edit: Edit; dx: number; dz: number }
  /** The lowest city rank that allows the edit, and what the rank-ups cost. */
  | { kind: 'city-rank'; message: string; cityRank: number; gold: number }
  /** The budget that covers the edit. */
  | { kind: 'budget'; message: string; budget: number };

const ABOUT_THE_SPOT = new Set<ProblemCode>(['outside-radius', 'overlap']);
const ABOUT_THE_RANK = new Set<ProblemCode>(['outside-radius', 'locked', 'too-many']);

/** The fixes for an edit that `checkEdit` refused with these problems, the cheapest first. */
export function fixesFor(
  rules: CityRules,
  plan: Plan,
  edit: Edit,
  problems: readonly Problem[],
): Fix[] {
  if (problems.length === 0) return [];
  const codes = problems.map(({ code }) => code);
  const rest = codes.filter((code) => code !== 'over-budget');
  if (rest.length === 0) {
    const budget = goldOf(rules, applyEdit(plan, edit));
    return [{ kind: 'budget', budget, message: `Fits a budget of ${formatNumber(budget)} gold` }];
  }
  return [
    codes.every((code) => ABOUT_THE_SPOT.has(code)) ? nearestSpot(rules, plan, edit) : undefined,
    rest.every((code) => ABOUT_THE_RANK.has(code)) ? lowestRank(rules, plan, edit) : undefined,
  ].filter((fix) => fix !== undefined);
}

function lowestRank(rules: CityRules, plan: Plan, edit: Edit): Fix | undefined {
  const cityRank = ranksAfter(plan.cityRank, rules.cityRanks.length).find(
    (rank) => checkEdit(rules, { ...plan, cityRank: rank, budget: undefined }, edit).length === 0,
  );
  if (!cityRank) return undefined;
  const gold = rankUpGold(rules, plan.cityRank, cityRank);
  const message = `Fits at city rank ${cityRank}, for ${formatNumber(gold)} gold`;
  return { kind: 'city-rank', cityRank, gold, message };
}

function nearestSpot(rules: CityRules, plan: Plan, edit: Edit): Fix | undefined {
  const touched = touchedBy(plan, edit);
  const rects = applyEdit(plan, edit).buildings.map((building) => footprint(rules, building));
  const moving = rects.filter((_, index) => touched.has(index));
  const staying = [CORNERSTONE, ...rects.filter((_, index) => !touched.has(index))];
  const taken = new Set(staying.flatMap(tilesOf).map(tileKey));
  const isFree = (rect: Rect): boolean =>
    rectInRadius(rules, plan.cityRank, rect) &&
    !tilesOf(rect).some((tile) => taken.has(tileKey(tile)));

  const anchor = moving[0]!;
  const nearestFirst = landTiles(rules, plan.cityRank).sort(
    (a, b) => squaredDistance(a, anchor) - squaredDistance(b, anchor),
  );
  for (const tile of nearestFirst) {
    const [dx, dz] = [tile.x - anchor.x, tile.z - anchor.z];
    if (!moving.every((rect) => isFree({ ...rect, x: rect.x + dx, z: rect.z + dz }))) continue;
    const moved = shiftedEdit(edit, dx, dz);
    const left = checkEdit(rules, plan, moved);
    if (left.length === 0) {
      return { kind: 'spot', edit: moved, dx, dz, message: `Fits ${directions(dx, dz)}` };
    }
    // New buildings that overlap each other do so on every spot.
    if (left.some(({ code }) => code === 'overlap')) break;
  }
  return undefined;
}

function shiftedEdit(edit: Edit, dx: number, dz: number): Edit {
  if (edit.kind === 'move') return { ...edit, dx: edit.dx + dx, dz: edit.dz + dz };
  if (edit.kind === 'change') return { ...edit, to: shifted(edit.to, dx, dz) };
  return { ...edit, buildings: edit.buildings.map((building) => shifted(building, dx, dz)) };
}

function directions(dx: number, dz: number): string {
  const across = `${countOf(Math.abs(dx), 'tile')} to the ${dx < 0 ? 'left' : 'right'}`;
  const along = `${countOf(Math.abs(dz), 'tile')} ${dz < 0 ? 'up' : 'down'}`;
  return [dx && across, dz && along].filter(Boolean).join(' and ');
}
