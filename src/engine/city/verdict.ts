import type { CityRules } from '../data/city-schema';
import { formatNumber } from '../words';
import { priceOf, rankOf, sitesOf, type Site } from './buildings';
import { charterProblems } from './charter';
import { countProblems, plotLimitProblems } from './counts';
import { hallMove, hallRankNeeded, mainHall, type HallMove } from './hall';
import { hallRoom } from './hall-growth';
import { findPlot, rankUpGold } from './land';
import type { City, Plan } from './plan';
import { finding, READINGS, type CityNote, type Problem } from './problem';
import { lockProblems, overlapProblems, radiusProblems, unknownProblems } from './site-rules';

export interface GoldBreakdown {
  /** Charter, Cornerstone and city ranks. */
  founding: number;
  /** With what a temporary Hall loses. */
  hall: number;
  town: number;
  defence: number;
}

export interface Verdict {
  legal: boolean;
  /** The net cost from nothing. */
  gold: number;
  breakdown: GoldBreakdown;
  problems: Problem[];
  notes: CityNote[];
}

/** Every problem of a finished city, at once. Any plan that the schema admits gets one. */
export function verdictOf(rules: CityRules, plan: Plan): Verdict {
  const sites = sitesOf(rules, plan.buildings);
  const totals = totalsOf(rules, plan, sites);
  const problems = [
    ...landProblems(rules, plan),
    ...(plan.guild ? charterProblems(rules, plan.guild) : []),
    ...unknownProblems(rules, sites),
    ...lockProblems(rules, plan.cityRank, sites),
    ...radiusProblems(rules, plan.cityRank, sites),
    ...overlapProblems(rules, sites),
    ...totals.problems,
  ];
  const growth = hallRoom(rules, plan, sites)?.note;
  const notes = growth ? [...totals.notes, growth] : totals.notes;
  return { ...totals, legal: problems.length === 0, problems, notes };
}

/** The part of a verdict that weighs the city as a whole: counts, the Hall's rank and gold. */
export function totalsOf(
  rules: CityRules,
  plan: Plan,
  sites: readonly Site[],
): Omit<Verdict, 'legal'> {
  const hall = mainHall(sites);
  const move = hall && hallMove(rules, hall.building, plan.cityRank);
  const { gold, breakdown } = costOf(rules, plan.cityRank, sites, move);
  const problems = [
    ...countProblems(rules, plan.cityRank, sites),
    ...plotLimitProblems(rules, sites.length),
    ...hallProblems(rules, plan.cityRank, hall, move),
    ...budgetProblems(gold, plan.budget ?? Infinity, move),
  ];
  return { gold, breakdown, problems, notes: move?.possible ? [moveNote(hall!, move)] : [] };
}

/** A verdict's gold, without the search for problems. */
export function goldOf(rules: CityRules, { cityRank, buildings }: City): number {
  const sites = sitesOf(rules, buildings);
  const hall = mainHall(sites);
  return costOf(rules, cityRank, sites, hall && hallMove(rules, hall.building, cityRank)).gold;
}

function costOf(
  rules: CityRules,
  cityRank: number,
  sites: readonly Site[],
  move?: HallMove,
): Pick<Verdict, 'gold' | 'breakdown'> {
  const breakdown = {
    founding: rules.charter.gold + rules.land.cornerstoneGold + rankUpGold(rules, 1, cityRank),
    hall: move?.loss ?? 0,
    town: 0,
    defence: 0,
  };
  for (const { type, building } of sites) {
    if (type) breakdown[type.category] += priceOf(rules, building);
  }
  const gold = breakdown.founding + breakdown.hall + breakdown.town + breakdown.defence;
  return { gold, breakdown };
}

function landProblems(rules: CityRules, { plot, cityRank }: Plan): Problem[] {
  const problems: Problem[] = [];
  if (!findPlot(rules, plot)) {
    const known = rules.plots.map(({ id }) => id).join(', ');
    const message = `The game data has no plot "${plot.slice(0, 40)}"; it has ${known}`;
    problems.push(finding('unknown-plot', message));
  }
  if (cityRank > rules.cityRanks.length) {
    const message = `The game data has no city rank ${cityRank}; it stops at ${rules.cityRanks.length}`;
    problems.push(finding('unknown-city-rank', message));
  }
  return problems;
}

function hallProblems(rules: CityRules, cityRank: number, hall?: Site, move?: HallMove): Problem[] {
  const needed = hallRankNeeded(rules, cityRank);
  const has = hall ? rankOf(hall.building) : 0;
  const short = has < needed;
  if (!short && move?.possible !== false) return [];
  const message = short
    ? `City rank ${cityRank} needs a Hall of rank ${needed}, and the plan has ${hall ? `rank ${has}` : 'none'}`
    : `City rank ${cityRank} cannot be reached: the Hall that it needs fits nowhere at the ranks before`;
  const problem = finding('hall-rank', message, hall ? [hall] : []);
  return [{ ...problem, excess: { of: 'hall', by: Math.max(0, needed - has) } }];
}

function budgetProblems(gold: number, budget: number, move?: HallMove): Problem[] {
  const by = gold - budget;
  if (by <= 0) return [];
  const message = `The city costs ${formatNumber(gold)} gold, ${formatNumber(by)} over the budget of ${formatNumber(budget)}`;
  const problem: Problem = { ...finding('over-budget', message), excess: { of: 'budget', by } };
  if (move && by <= move.loss) problem.ourReading = READINGS.hallMove;
  return [problem];
}

function moveNote(hall: Site, { atCityRank, hallRank, loss }: HallMove): CityNote {
  const message = `The Hall's spot is out of reach until city rank ${atCityRank}, so a temporary rank ${hallRank} Hall must stand nearer in. Moving loses ${formatNumber(loss)} gold`;
  return finding('hall-must-move', message, [hall]);
}
