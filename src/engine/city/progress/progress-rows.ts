import type { CityRules } from '../../data/city-schema';
import { rankOf, spotOf } from '../buildings';
import { plainRowsOf, type ChecklistRow, type RowToDo } from '../order/checklist';
import { buildingOf, Crew, startingGame, type BuildStep } from '../order/crew';
import { buildOrder } from '../order/order';
import type { Plan, Standing } from '../plan';

/**
 * The rows still to do from `standing`, among ticked rows for what stands. All keep the place that
 * they have in the order from nothing, so that the list holds still as it is ticked.
 */
export function progressRows(
  rules: CityRules,
  plan: Plan,
  toDo: RowToDo[],
  standing: Standing | undefined,
): ChecklistRow[] {
  if (!standing) return toDo;
  const whole = buildOrder(rules, plan, { priority: plan.progress?.priority });
  if (!whole.reachable) return toDo;

  const toDoKeys = new Set(toDo.flatMap(({ steps }) => steps.map(({ key }) => key)));
  const places = new Map(whole.steps.map(({ key }, index) => [key, index]));
  const isDone = doneTest(standing);
  const done = [
    ...demolitions(rules, plan, standing).filter(({ key }) => !places.has(key)),
    ...whole.steps.filter(isDone),
  ].filter(({ key }) => !toDoKeys.has(key));

  const placeOf = ({ steps }: ChecklistRow): number => places.get(steps[0]!.key) ?? -1;
  const placed = plainRowsOf(rules, plan, done).map((row) => ({ row, place: placeOf(row) }));
  // What is left must stay in its own order, which is the one that the game accepts.
  let place = -1;
  toDo.forEach((row, index) => {
    place = Math.max(row.cityRank === toDo[index - 1]?.cityRank ? place : -1, placeOf(row));
    placed.push({ row, place });
  });
  return placed
    .sort((a, b) => a.row.cityRank - b.row.cityRank || a.place - b.place)
    .map(({ row }) => row);
}

function doneTest({
  planted,
  cityRank,
  buildings,
  rubble = [],
}: Standing): (step: BuildStep) => boolean {
  const ranks = new Map(buildings.map((building) => [spotOf(building), rankOf(building)]));
  const razed = new Map(rubble.map((building) => [spotOf(building), rankOf(building)]));
  return (step) => {
    const building = buildingOf(step);
    if (building) {
      const spot = spotOf(building);
      if (step.action === 'demolish') return razed.has(spot);
      return ((step.temporary && razed.get(spot)) || ranks.get(spot) || 0) >= rankOf(building);
    }
    if (step.action === 'charter') return true;
    return step.action !== 'wait' && planted !== false && step.cityRank <= cityRank;
  };
}

/** The steps that left the rubble. */
function demolitions(
  rules: CityRules,
  plan: Plan,
  { cityRank, rubble = [] }: Standing,
): BuildStep[] {
  const crew = new Crew(rules, plan, startingGame(rules, plan, { cityRank, buildings: rubble }));
  for (const { x, z } of rubble) crew.attempt({ action: 'demolish', x, z });
  return crew.steps;
}
