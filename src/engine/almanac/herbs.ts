import type { HerbSite } from '../data/almanac-schema';
import { groupBy } from '../lists';
import { holdsWords } from './matching';

export type HerbIndex = 'herb' | 'tile';

/** Sites under each herb or tile, from A to Z. Words that fit no heading are tried on both names. */
export function herbSitesBy(
  sites: readonly HerbSite[],
  index: HerbIndex,
  words = '',
): [heading: string, sites: HerbSite[]][] {
  const byHeading = sites.filter((site) => holdsWords(site[index], words));
  const found = byHeading.length
    ? byHeading
    : sites.filter((site) => holdsWords(`${site.herb} ${site.tile} ${conditionsOf(site)}`, words));
  return [...groupBy(found, (site) => site[index])].sort(([a], [b]) => a.localeCompare(b, 'en'));
}

/** "desert, summer, 18:00 to 06:00". Empty for a herb that is always there. */
export function conditionsOf({ climate, season, fromHour, toHour }: HerbSite): string {
  const hours = [fromHour, toHour].map((hour) => `${String(hour).padStart(2, '0')}:00`);
  return [climate, season, fromHour !== null && hours.join(' to ')].filter(Boolean).join(', ');
}
