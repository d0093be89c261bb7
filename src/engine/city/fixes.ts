import type { CityRules } from '../data/city-schema';
import { countOf, formatNumber } from '../words';
import { footprints, rankOf } from './buildings';
import { shifted, touchedBy, type Edit } from './edit';
import { freeLandTest } from './free-land';
import { landTiles, ranksAfter } from './land';
import { neededHall } from './needed-hall';
import { givesWayTo, outcomeOfEdit, type EditOutcome } from './outcome';
import type { PlacedBuilding, Plan } from './plan';
import type { ProblemCode } from './problem';
import { squaredDistance } from './tiles';
import { goldOf, verdictOf } from './verdict';

/** A way out of a refusal. It holds the finished plan, so taking it cannot be refused in turn. */
export interface Fix extends Omit<EditOutcome, 'problems'> {
  /** The nearest spot, the lowest city rank, or only a higher budget. */
  kind: 'spot' | 'city-rank' | 'budget';
  /** Names all that the fix changes beside the edit, and what that costs. */
  message: string;
}

const ABOUT_THE_SPOT = new Set<ProblemCode>(['outside-radius', 'overlap']);
const ABOUT_THE_RANK = new Set<ProblemCode>(['outside-radius', 'locked', 'too-many']);

/** The fixes for a refused edit of this plan, the cheapest first. */
export function fixesFor(rules: CityRules, plan: Plan, refused: EditOutcome): Fix[] {
  if (refused.problems.length === 0) return [];
  const codes = refused.problems.map(({ code }) => code).filter((code) => code !== 'over-budget');
  if (codes.length === 0) {
    const budget = goldOf(rules, refused.result);
    const message = `Fits a budget of ${formatNumber(budget)} gold`;
    return [{ ...refused, kind: 'budget', message, result: { ...refused.result, budget } }];
  }
  const unbudgeted = { ...plan, budget: undefined };
  return [
    codes.every((code) => ABOUT_THE_SPOT.has(code)) && nearestSpot(rules, unbudgeted, refused),
    codes.every((code) => ABOUT_THE_RANK.has(code)) && lowestRank(rules, unbudgeted, refused),
  ].flatMap((fix) => (fix ? withBudget(rules, plan, fix) : []));
}

/** The plan's own budget, or a higher one where the fix would spend past it. */
function withBudget(rules: CityRules, plan: Plan, fix: Fix): Fix {
  const gold = goldOf(rules, fix.result);
  if (plan.budget === undefined || gold <= plan.budget || gold <= goldOf(rules, plan)) {
    return { ...fix, result: { ...fix.result, budget: plan.budget } };
  }
  const message = `${fix.message}. The budget becomes ${formatNumber(gold)}`;
  return { ...fix, message, result: { ...fix.result, budget: gold } };
}

function lowestRank(rules: CityRules, plan: Plan, refused: EditOutcome): Fix | undefined {
  for (const cityRank of ranksAfter(plan.cityRank, rules.cityRanks.length)) {
    const raised = outcomeOfEdit(rules, { ...plan, cityRank }, refused.edit);
    const fix = raised.problems.length === 0 && withNeededHall(rules, raised);
    if (!fix || breaksAnotherRule(rules, plan, fix.result)) continue;
    const gold = formatNumber(goldOf(rules, fix.result) - goldOf(rules, refused.result));
    const message = `Fits at city rank ${cityRank}${fix.hallWords}, for ${gold} gold`;
    return {
      edit: refused.edit,
      result: fix.result,
      placed: fix.placed,
      kind: 'city-rank',
      message,
    };
  }
  return undefined;
}

function withNeededHall(
  rules: CityRules,
  { result, placed }: EditOutcome,
): { result: Plan; placed: PlacedBuilding[]; hallWords: string } | undefined {
  const change = neededHall(rules, result);
  if (!change) return { result, placed, hallWords: '' };
  const { from, to } = change;
  if (!to) return undefined;
  const move = from ? directions(to.x - from.x, to.z - from.z) : '';
  // Never move a Hall that this very edit placed.
  if (move && placed.includes(from!)) return undefined;
  const swap = (buildings: PlacedBuilding[]): PlacedBuilding[] =>
    buildings.map((building) => (building === from ? to : building));
  return {
    result: { ...result, buildings: from ? swap(result.buildings) : [...result.buildings, to] },
    placed: swap(placed),
    hallWords: from
      ? ` with the Hall at rank ${rankOf(to)}${move && ` and moved ${move}`}`
      : ` with a new rank ${rankOf(to)} Hall`,
  };
}

/** A designer's data may allow less at a higher city rank. */
function breaksAnotherRule(rules: CityRules, before: Plan, after: Plan): boolean {
  const { problems } = verdictOf(rules, after);
  if (problems.length === 0) return false;
  const known = new Set(verdictOf(rules, before).problems.map(({ code }) => code));
  return problems.some(({ code }) => !known.has(code));
}

function nearestSpot(rules: CityRules, plan: Plan, { edit, placed }: EditOutcome): Fix | undefined {
  const touched = touchedBy(plan, edit);
  const buildings = plan.buildings.filter(
    (there, index) =>
      !touched.has(index) && !placed.every((coming) => givesWayTo(rules, there, coming)),
  );
  const isFree = freeLandTest(rules, { ...plan, buildings });
  const moving = footprints(rules, placed);

  const anchor = moving[0]!;
  const nearestFirst = landTiles(rules, plan.cityRank).sort(
    (a, b) => squaredDistance(a, anchor) - squaredDistance(b, anchor),
  );
  for (const tile of nearestFirst) {
    const [dx, dz] = [tile.x - anchor.x, tile.z - anchor.z];
    if (!moving.every((rect) => isFree({ ...rect, x: rect.x + dx, z: rect.z + dz }))) continue;
    const { problems, ...moved } = outcomeOfEdit(rules, plan, shiftedEdit(edit, dx, dz));
    if (problems.length === 0)
      return { ...moved, kind: 'spot', message: `Fits ${directions(dx, dz)}` };
    // New buildings that overlap each other do so on every spot.
    if (problems.some(({ code }) => code === 'overlap')) break;
  }
  return undefined;
}

function shiftedEdit(edit: Edit, dx: number, dz: number): Edit {
  const shift = (building: PlacedBuilding): PlacedBuilding => shifted(building, dx, dz);
  switch (edit.kind) {
    case 'build':
      return { ...edit, buildings: edit.buildings.map(shift) };
    case 'move':
      return { ...edit, dx: edit.dx + dx, dz: edit.dz + dz };
    case 'turn':
    case 'rerank':
      return { ...edit, to: edit.to.map(shift) };
  }
}

function directions(dx: number, dz: number): string {
  const across = `${countOf(Math.abs(dx), 'tile')} to the ${dx < 0 ? 'left' : 'right'}`;
  const along = `${countOf(Math.abs(dz), 'tile')} ${dz < 0 ? 'up' : 'down'}`;
  return [dx && across, dz && along].filter(Boolean).join(' and ');
}
