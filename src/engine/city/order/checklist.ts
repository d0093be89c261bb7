import type { Day } from '../../calendar';
import type { CityRules, Plot } from '../../data/city-schema';
import { sumOf } from '../../lists';
import { countOf, formatNumber } from '../../words';
import { findType, footprint } from '../buildings';
import { isAboutABuilding } from '../game';
import { findPlot, worldTile } from '../land';
import { permissionRefusal } from '../permissions';
import type { Plan, Progress } from '../plan';
import { dueDays, dueInWords, goldOn, type DueDay } from '../progress/income';
import { CORNERSTONE, formatTile, squaredDistance, tilesOf, type PlanTile } from '../tiles';
import { buildingOf, type BuildStep } from './crew';
import { affordableSteps, type BuildOrder } from './order';
import { comesInRuns } from './runs';

/** A line of the checklist: one step, or a straight run of walls. */
export interface ChecklistRow {
  steps: BuildStep[];
  action: BuildStep['action'];
  /** "Build Forge", "Build Wall × 9". */
  text: string;
  /** In world coordinates: "13, 128 to 13, 136". Empty for a step without a place. */
  world: string;
  gold: number;
  cityRank: number;
  /** Left out once the row is done. */
  toDo?: ToDo;
}

interface ToDo {
  /** The running total of what is left, with this row. */
  spent: number;
  /** How many steps are taken once this row is: the number to give `cityAfter`. */
  stepsDone: number;
  /** False from the first row that the gold in hand does not cover in full. */
  affordable: boolean;
  /** The day on which the whole row can be paid for. Left out without an income. */
  due?: DueDay;
  /** Why the chosen character may not take it. */
  forbidden?: string;
}

export type RowToDo = Required<ChecklistRow>;

export function checklistRowsOf(
  rules: CityRules,
  plan: Plan,
  order: BuildOrder,
  progress: Progress,
  today: Day,
): RowToDo[] {
  const { roster, builder } = progress;
  const affordable = affordableSteps(order, goldOn(progress, today) ?? Infinity);
  const days = dueDays(order.steps, progress, today);
  let stepsDone = 0;
  return plainRowsOf(rules, plan, order.steps).map((row) => {
    stepsDone += row.steps.length;
    const toDo = {
      spent: row.steps.at(-1)!.spent,
      stepsDone,
      affordable: stepsDone <= affordable,
      due: days?.[stepsDone - 1],
      forbidden:
        roster && builder ? permissionRefusal(rules, roster, builder, row.action) : undefined,
    };
    return Object.assign(row, { toDo });
  });
}

/** Rows that only describe the steps, without `toDo`. Steps already done need no more. */
export function plainRowsOf(
  rules: CityRules,
  plan: Plan,
  steps: readonly BuildStep[],
): ChecklistRow[] {
  const plot = findPlot(rules, plan.plot)!;
  return joinRuns(rules, steps).map((run) => {
    const last = run.at(-1)!;
    return {
      steps: run,
      action: last.action,
      text: describe(rules, plan, plot, last) + (run.length > 1 ? ` × ${run.length}` : ''),
      world: worldSpan(plot, run),
      gold: sumOf(run, ({ gold }) => gold),
      cityRank: last.cityRank,
    };
  });
}

function joinRuns(rules: CityRules, steps: readonly BuildStep[]): BuildStep[][] {
  const runs: BuildStep[][] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run && extendsRun(rules, run, step)) run.push(step);
    else runs.push([step]);
  }
  return runs;
}

function extendsRun(rules: CityRules, run: readonly BuildStep[], step: BuildStep): boolean {
  const [first, last] = [run[0]!, run.at(-1)!];
  if (!(isAboutABuilding(first) && isAboutABuilding(last) && isAboutABuilding(step))) return false;
  return (
    step.action === last.action &&
    step.type === last.type &&
    comesInRuns(rules, step.type!) &&
    squaredDistance(step, last) === 1 &&
    (step.x === first.x || step.z === first.z)
  );
}

function describe(rules: CityRules, { guild }: Plan, plot: Plot, step: BuildStep): string {
  const name = `${step.temporary ? 'temporary ' : ''}${findType(rules, step.type ?? '')?.name}`;
  switch (step.action) {
    case 'charter':
      return guild ? `Found ${guild.name} [${guild.tag}]` : 'Found a guild';
    case 'plant':
      return `Plant the Cornerstone in ${plot.zone}`;
    case 'rank-up':
      return `Raise the city to rank ${step.cityRank}`;
    case 'build':
      return `Build ${name}`;
    case 'upgrade':
      return `Upgrade ${name} to rank ${step.rank}`;
    case 'demolish':
      return `Demolish ${name}`;
    case 'wait':
      return `Wait ${countOf(step.seconds, 'second')} for the rubble to clear`;
  }
}

function worldSpan(plot: Plot, run: readonly BuildStep[]): string {
  const [first, last] = [run[0]!, run.at(-1)!];
  const placeOf = (tile: PlanTile): string => formatTile(worldTile(plot, tile));
  if (first.action === 'plant') return placeOf(CORNERSTONE);
  if (!isAboutABuilding(first) || !isAboutABuilding(last)) return '';
  return first === last ? placeOf(first) : `${placeOf(first)} to ${placeOf(last)}`;
}

/** The tiles to light up, counted from the Cornerstone. */
export function tilesOfRow(rules: CityRules, { steps }: ChecklistRow): PlanTile[] {
  return steps.flatMap((step) => {
    if (step.action === 'plant') return tilesOf(CORNERSTONE);
    const building = buildingOf(step);
    return building ? tilesOf(footprint(rules, building)) : [];
  });
}

/** When the city gets this rank. Undefined if it has it already, or has no income. */
export function rankDue(rows: readonly ChecklistRow[], cityRank: number): DueDay | undefined {
  const reaching = cityRank === 1 ? 'plant' : 'rank-up';
  return rows.find((row) => row.cityRank === cityRank && row.action === reaching)?.toDo?.due;
}

function dueClause(due: DueDay | undefined): string {
  return due === undefined ? '' : `, due ${dueInWords(due)}`;
}

/** What is left to do, as lines of plain text, for the clipboard and the terminal. */
export function checklistLines(plan: Plan, rows: readonly RowToDo[]): string[] {
  if (rows.length === 0) return [`${plan.name}: nothing is left to build`];
  const { spent, due } = rows.at(-1)!.toDo;
  const end = due === undefined ? '' : ` The last step is due ${dueInWords(due)}.`;
  const lines = [
    `${plan.name}: ${formatNumber(spent)} gold to go.${end}`,
    'Places are world coordinates. For a building, that is its corner with the lowest x and z.',
  ];
  rows.forEach((row, index) => {
    const before = rows[index - 1];
    if (!row.toDo.affordable && before?.toDo.affordable !== false)
      lines.push('--- The gold in hand runs out here ---');
    if (row.cityRank !== before?.cityRank)
      lines.push('', `City rank ${row.cityRank}${dueClause(rankDue(rows, row.cityRank))}`);
    const place = row.world && ` at ${row.world}`;
    const price =
      row.gold < 0 ? `${formatNumber(-row.gold)} gold back` : `${formatNumber(row.gold)} gold`;
    const cost = row.gold === 0 ? '' : `: ${price} (total ${formatNumber(row.toDo.spent)})`;
    const mark = row.toDo.forbidden ? ` ! ${row.toDo.forbidden}` : '';
    lines.push(`[ ] ${row.text}${place}${cost}${dueClause(row.toDo.due)}${mark}`);
  });
  return lines;
}
