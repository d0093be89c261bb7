import type { CityRules } from '../data/city-schema';
import { groupBy } from '../lists';
import { formatNumber } from '../words';
import { isUnlocked, nameAndPlace, nameOf, rankOf, unlockingRank, type Site } from './buildings';
import { inRadius, radiusAt, rectInRadius } from './land';
import { finding, READINGS, type Problem } from './problem';
import {
  CORNERSTONE,
  formatTile,
  grownBy,
  overlaps,
  tileKey,
  tilesOf,
  type PlanTile,
} from './tiles';

/** Buildings of one type and rank share a problem, so that 85 walls are one row. */
function alike(sites: readonly Site[]): Site[][] {
  if (sites.length === 0) return [];
  return [...groupBy(sites, ({ building }) => `${rankOf(building)} ${building.type}`).values()];
}

function subject(rules: CityRules, sites: readonly Site[]): string {
  const { building } = sites[0]!;
  return sites.length === 1
    ? nameAndPlace(rules, building)
    : `${nameOf(rules, building)} × ${formatNumber(sites.length)}`;
}

function isKnown({ type, building }: Site): boolean {
  return type !== undefined && rankOf(building) <= type.ranks.length;
}

export function unknownProblems(rules: CityRules, sites: readonly Site[]): Problem[] {
  return alike(sites.filter((site) => !isKnown(site))).map((group) => {
    const { type } = group[0]!;
    const cause = type
      ? `the game data stops at rank ${type.ranks.length}`
      : 'the game data has no such building';
    return finding('unknown-building', `${subject(rules, group)}: ${cause}`, group);
  });
}

export function lockProblems(
  rules: CityRules,
  cityRank: number,
  sites: readonly Site[],
): Problem[] {
  const locked = sites.filter(
    (site) => isKnown(site) && !isUnlocked(rules, site.type!, rankOf(site.building), cityRank),
  );
  return alike(locked).map((group) => {
    const { type, building } = group[0]!;
    const needed = unlockingRank(rules, type!, rankOf(building), cityRank);
    const cause = needed
      ? `needs city rank ${needed}, and the city is rank ${cityRank}`
      : `cannot be built at city rank ${cityRank} or above`;
    return finding('locked', `${subject(rules, group)} ${cause}`, group);
  });
}

export function radiusProblems(
  rules: CityRules,
  cityRank: number,
  sites: readonly Site[],
): Problem[] {
  return alike(sites.filter(({ rect }) => !rectInRadius(rules, cityRank, rect))).map((group) => {
    const radius = radiusAt(rules, cityRank);
    const message = `${subject(rules, group)} reaches outside the radius of ${radius} tiles at city rank ${cityRank}`;
    const problem: Problem = finding('outside-radius', message, group);
    problem.tiles = problem.tiles.filter((tile) => !inRadius(rules, cityRank, tile));
    // The most lenient reading asks only for one tile within a square.
    const square = grownBy(CORNERSTONE, radius);
    if (group.every(({ rect }) => overlaps(rect, square))) problem.ourReading = READINGS.radius;
    return problem;
  });
}

/**
 * One problem for each building that lies on tiles already claimed, so a heap of n gives n problems,
 * not n². It lists the claimants first. `counts` says whether a pair's overlap matters; its claimant
 * is null for the Cornerstone.
 */
export function overlapProblems(
  rules: CityRules,
  sites: readonly Site[],
  counts: (site: Site, claimant: Site | null) => boolean = () => true,
): Problem[] {
  const claimants = new Map<number, Site | null>([[tileKey(CORNERSTONE), null]]);
  const problems: Problem[] = [];
  for (const site of sites) {
    const tiles: PlanTile[] = [];
    for (const tile of tilesOf(site.rect)) {
      const claimant = claimants.get(tileKey(tile));
      if (claimant === undefined) claimants.set(tileKey(tile), site);
      else if (counts(site, claimant)) tiles.push(tile);
    }
    if (tiles.length === 0) continue;
    const under = [...new Set(tiles.map((tile) => claimants.get(tileKey(tile))))];
    const buildings = under.filter((other) => !!other).map(({ index }) => index);
    const first = under[0] ? nameOf(rules, under[0].building) : 'Cornerstone';
    const more = under.length > 1 ? `, and ${under.length - 1} more` : '';
    problems.push({
      code: 'overlap',
      message: `${nameOf(rules, site.building)} overlaps the ${first} on ${formatTile(tiles[0]!)}${more}`,
      buildings: [...buildings, site.index],
      tiles,
      ...(buildings.length === 0 && { ourReading: READINGS.cornerstone }),
    });
  }
  return problems;
}
