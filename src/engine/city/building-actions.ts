import type { CityRules } from '../data/city-schema';
import { countOf } from '../words';
import { atRank, maximumOf, priceOf, rankOf, refundOf, siteOf, type Site } from './buildings';
import { countedWith, groupName, plotLimitProblems, worstExcess } from './counts';
import type { ActionEffect, Refusal, Rubble, StandingCity } from './game';
import type { PlacedBuilding } from './plan';
import { lockProblems, overlapProblems, radiusProblems, unknownProblems } from './site-rules';
import { CORNERSTONE, formatTile, overlaps, type PlanTile } from './tiles';

export function siteAt({ sites }: StandingCity, { x, z }: PlanTile): Site | undefined {
  // Several times quicker than `findLast`, and a build order asks this twice for every step.
  for (let index = sites.length - 1; index >= 0; index--) {
    const { rect } = sites[index]!;
    if (rect.x === x && rect.z === z) return sites[index];
  }
  return undefined;
}

export function build(
  rules: CityRules,
  city: StandingCity,
  now: number,
  building: PlacedBuilding,
): ActionEffect | Refusal {
  const site = siteOf(rules, building, city.sites.length);
  return (
    siteRefusal(rules, city, site, city.sites) ??
    countRefusal(rules, city, site) ??
    plotLimitProblems(rules, city.sites.length + 1)[0] ??
    rubbleRefusal(city, now, site) ?? {
      allowed: true,
      change: { city: { ...city, sites: [...city.sites, site] } },
      gold: priceOf(rules, building),
    }
  );
}

export function upgrade(
  rules: CityRules,
  city: StandingCity,
  now: number,
  at: PlanTile,
): ActionEffect | Refusal {
  const old = siteAt(city, at);
  if (!old) return noBuilding(at);
  const site = siteOf(rules, atRank(old.building, rankOf(old.building) + 1), old.index);
  return (
    siteRefusal(rules, city, site, city.sites.toSpliced(old.index, 1)) ??
    rubbleRefusal(city, now, site) ?? {
      allowed: true,
      change: { city: { ...city, sites: city.sites.with(old.index, site) } },
      gold: priceOf(rules, site.building) - priceOf(rules, old.building),
    }
  );
}

export function demolish(
  rules: CityRules,
  city: StandingCity,
  now: number,
  at: PlanTile,
): ActionEffect | Refusal {
  const old = siteAt(city, at);
  if (!old) return noBuilding(at);
  const sites = city.sites.toSpliced(old.index, 1).map((site, index) => ({ ...site, index }));
  const rubble = [...city.rubble, ...rubbleOf(old, now)];
  // Subtracted, as negating no refund would give −0.
  return {
    allowed: true,
    change: { city: { ...city, sites, rubble } },
    gold: 0 - refundOf(rules, old.building),
  };
}

/** What a building leaves when it is demolished at this second. */
export function rubbleOf({ type, building, rect }: Site, now: number): Rubble[] {
  return type?.rubbleSeconds ? [{ ...rect, building, until: now + type.rubbleSeconds }] : [];
}

function noBuilding(at: PlanTile): Refusal {
  return { code: 'no-building', message: `No building has its corner on ${formatTile(at)}` };
}

function siteRefusal(
  rules: CityRules,
  { cityRank }: StandingCity,
  site: Site,
  others: readonly Site[],
): Refusal | undefined {
  // A loop, since a build order goes through the city for every step.
  const under: Site[] = [];
  for (const other of others) if (overlaps(other.rect, site.rect)) under.push(other);
  const isClear = under.length === 0 && !overlaps(CORNERSTONE, site.rect);
  return (
    unknownProblems(rules, [site])[0] ??
    lockProblems(rules, cityRank, [site])[0] ??
    radiusProblems(rules, cityRank, [site])[0] ??
    (isClear ? undefined : overlapProblems(rules, [...under, site])[0])
  );
}

function countRefusal(rules: CityRules, city: StandingCity, site: Site): Refusal | undefined {
  const type = site.type!;
  const maximum = maximumOf(rules, type, city.cityRank);
  const standing = countedWith(type, city.sites);
  if (!worstExcess([maximum], standing)) return undefined;
  const message = `${groupName(rules, type)}: ${standing} stand, and ${type.name} needs fewer than ${maximum} at city rank ${city.cityRank}`;
  return { code: 'too-many', message };
}

function rubbleRefusal(city: StandingCity, now: number, site: Site): Refusal | undefined {
  const under = city.rubble.filter((rubble) => overlaps(rubble, site.rect));
  if (under.length === 0) return undefined;
  const seconds = Math.max(...under.map(({ until }) => until)) - now;
  return {
    code: 'rubble',
    seconds,
    message: `Rubble lies there for ${countOf(seconds, 'more second')}`,
  };
}
