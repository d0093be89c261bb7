import type { BuildingType, CityRules } from '../data/city-schema';
import { groupBy } from '../lists';
import { formatNumber } from '../words';
import { maximumOf, type Site } from './buildings';
import { finding, READINGS, type Problem } from './problem';

/** Types with the same key are counted together. A type outside any group is a group of one. */
export function countKey(type: BuildingType): string {
  return type.countGroup === null ? `type ${type.id}` : `group ${type.countGroup}`;
}

export function sharesCount(type: BuildingType, other: BuildingType | undefined): boolean {
  return type === other || (type.countGroup !== null && type.countGroup === other?.countGroup);
}

export function countedWith(type: BuildingType, sites: readonly Site[]): number {
  let count = 0;
  for (const site of sites) if (sharesCount(type, site.type)) count++;
  return count;
}

export function groupName(rules: CityRules, type: BuildingType): string {
  return rules.countGroups.find(({ id }) => id === type.countGroup)?.name ?? type.name;
}

/**
 * Builds buildings with these maxima, lowest first, into a group where `standing` already stand.
 * Gives the maximum that is passed by the most, or nothing when all fit.
 */
export function worstExcess(
  maxima: readonly number[],
  standing = 0,
): { maximum: number; by: number } | undefined {
  let worst;
  for (const [earlier, maximum] of maxima.toSorted((a, b) => a - b).entries()) {
    const by = standing + earlier + 1 - maximum;
    if (by > 0 && by >= (worst?.by ?? 0)) worst = { maximum, by };
  }
  return worst;
}

export function countProblems(
  rules: CityRules,
  cityRank: number,
  sites: readonly Site[],
): Problem[] {
  const maximumAt = ({ type }: Site): number => (type ? maximumOf(rules, type, cityRank) : 0);
  const counted = sites.filter((site) => maximumAt(site) > 0);
  return [...groupBy(counted, ({ type }) => countKey(type!))].flatMap(([key, group]) => {
    const excess = worstExcess(group.map(maximumAt));
    if (!excess) return [];
    const over = group.filter((site) => maximumAt(site) <= excess.maximum);
    const byType = [...groupBy(over, ({ type }) => type!)];
    const names = byType.map(([type]) => type.name).join(' + ');
    const sharing = byType.length > 1 ? ` (${groupName(rules, over[0]!.type!)} share a count)` : '';
    const message = `${names}: ${formatNumber(over.length)} placed, and city rank ${cityRank} allows ${formatNumber(excess.maximum)}${sharing}`;
    const problem: Problem = finding('too-many', message, over);
    problem.excess = { of: key, by: excess.by };
    // Counted each against its own maximum, these types would all fit.
    const fitAlone = byType.every(([, same]) => same.length <= maximumAt(same[0]!));
    const maximaDiffer = over.some((site) => maximumAt(site) !== excess.maximum);
    if (fitAlone && maximaDiffer) problem.ourReading = READINGS.countGroup;
    return [problem];
  });
}

export function plotLimitProblems(rules: CityRules, count: number): Problem[] {
  const limit = rules.land.buildingLimit;
  if (count <= limit) return [];
  const message = `${formatNumber(count)} buildings, and a plot holds at most ${formatNumber(limit)}`;
  return [{ ...finding('plot-full', message), excess: { of: 'plot', by: count - limit } }];
}
