import { neededHall } from '../city/needed-hall';
import { goldOf, verdictOf } from '../city/verdict';
import { shortestRing } from '../city/walls/ring';
import type { CityRules } from '../data/city-schema';
import { formatNumber } from '../words';
import { CityDesigner } from './layout';
import { highestHallRank, type DesignRequest } from './request';

/** What is wrong with a request, as far as that can be told before any city is laid out. */
export function faultOf(rules: CityRules, { start, hallRank }: DesignRequest): string | undefined {
  const { cityRank } = start;
  const problem = verdictOf(rules, { ...start, budget: undefined }).problems.find(
    ({ code }) => code !== 'hall-rank',
  );
  if (problem?.code === 'unknown-plot' || problem?.code === 'unknown-city-rank')
    return problem.message;
  if (problem) return `What is kept breaks a rule at city rank ${cityRank}. ${problem.message}`;

  if (hallRank !== undefined && hallRank > highestHallRank(rules, cityRank))
    return `City rank ${cityRank} allows no Hall of rank ${hallRank}`;
  return undefined;
}

/** Why none of the first `tries` cities could be laid out. */
export function whyNoDesign(rules: CityRules, request: DesignRequest, tries: number): string {
  const { start } = request;
  const designer = new CityDesigner(rules, request);
  const prices = Array.from({ length: tries }, (_, nth) => designer.barest(nth) ?? [])
    .flat()
    .map((plan) => goldOf(rules, plan));
  if (prices.length > 0) {
    const least = formatNumber(Math.min(...prices));
    return `The budget is too small. The barest rank ${start.cityRank} city that we can design costs ${least} gold`;
  }
  const hall = neededHall(rules, start);
  if (hall && (!hall.to || (hall.from && (hall.from.x !== hall.to.x || hall.from.z !== hall.to.z))))
    return `What is kept leaves no room for the Hall that city rank ${start.cityRank} needs`;
  const ring = shortestRing(rules, start);
  if (!ring.fits && ring.buildings.length > 0) return ring.message;
  return 'What is kept leaves no room for a Hall and a sealed wall with a way in. Keep fewer buildings';
}
