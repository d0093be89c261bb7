import { isUnlocked } from '../../city/buildings';
import { hallRankNeeded } from '../../city/hall';
import { ranksAfter, rectInRadius } from '../../city/land';
import type { BuildingType, CityRules } from '../../data/city-schema';
import { goldToReachRanks } from '../impact/rank-gold';
import { error, type LintFinding } from './finding';

export function cityErrors(rules: CityRules): LintFinding[] {
  return [
    ...emptyRanges(rules),
    ...missingPermissions(rules),
    ...unreachableRank(rules),
    ...rules.buildings.flatMap((type, row) => unplaceable(rules, type, row)),
  ];
}

function emptyRanges({ charter }: CityRules): LintFinding[] {
  return (['name', 'tag'] as const).flatMap((field) => {
    const { min, max } = charter[`${field}Length`];
    const message = `No guild ${field} can have at least ${min} and at most ${max} characters`;
    return min > max ? [error('invalid', ['charter.json', `${field}Length`, 'min'], message)] : [];
  });
}

function* missingPermissions({
  permissions: { roles },
  cityRanks,
}: CityRules): Generator<LintFinding> {
  const path = (field: string): (string | number)[] => ['permissions.json', 'roles', 0, field];
  if (!roles.some(({ plant }) => plant)) {
    yield error('unreachable-rank', path('plant'), 'No role may plant, so no city can begin');
  }
  if (cityRanks.length > 1 && !roles.some(({ raiseCityRank }) => raiseCityRank)) {
    const message = 'No role may raise the city rank, so rank 2 cannot be reached';
    yield error('unreachable-rank', path('raiseCityRank'), message);
  }
  if (roles.every(({ build }) => build === 'no')) {
    yield error('unplaceable-building', path('build'), 'No role may build');
  }
}

/** The ranks after it are out of reach for the same cause, so only the first is reported. */
function unreachableRank(rules: CityRules): LintFinding[] {
  const rank = goldToReachRanks(rules).indexOf(undefined) + 1;
  if (rank === 0) return [];
  const needed = hallRankNeeded(rules, rank);
  const halls = rules.buildings.filter(({ role, ranks }) => role === 'hall' && ranks[needed - 1]);
  const cause =
    halls.length === 0
      ? 'which no building has'
      : halls.some((hall) => isUnlocked(rules, hall, needed, rank - 1))
        ? 'for which the city has no room'
        : `which cannot be built at city rank ${rank - 1}`;
  const message = `City rank ${rank} cannot be reached: it needs a Hall of rank ${needed}, ${cause}`;
  return [error('unreachable-rank', ['city-ranks.json', rank - 1, 'hallRank'], message)];
}

function unplaceable(rules: CityRules, type: BuildingType, row: number): LintFinding[] {
  const refuse = (steps: (string | number)[], message: string): LintFinding[] => [
    error('unplaceable-building', ['buildings.json', row, ...steps], message),
  ];
  const cityRanks = ranksAfter(0, rules.cityRanks.length);
  for (const [index, size] of type.ranks.entries()) {
    const never = `${type.name}${index > 0 ? ` rank ${index + 1}` : ''} can never be placed`;
    const unlocking = cityRanks.filter((rank) => isUnlocked(rules, type, index + 1, rank));
    if (size.cityRank > cityRanks.length) {
      const cause = `it needs city rank ${size.cityRank}, and the last is ${cityRanks.length}`;
      return refuse(['ranks', index, 'cityRank'], `${never}: ${cause}`);
    }
    if (unlocking.length === 0) {
      const cause = `its maximum is 0 from city rank ${size.cityRank} on`;
      return refuse(['maxByCityRank', cityRanks.length - 1], `${never}: ${cause}`);
    }
    if (!unlocking.some((rank) => fitsLand(rules, rank, size))) {
      const cause = `${size.width}×${size.depth} tiles do not fit between the Cornerstone and the radius`;
      return refuse(['ranks', index, 'width'], `${never}: ${cause}`);
    }
  }
  return [];
}

/** The land is convex and symmetrical, so no spot is better than squarely beside the Cornerstone. */
function fitsLand(rules: CityRules, cityRank: number, size: BuildingType['ranks'][0]): boolean {
  const { width, depth } = size;
  return [
    { x: 1, z: -(depth >> 1), width, depth },
    { x: -(width >> 1), z: 1, width, depth },
  ].some((rect) => rectInRadius(rules, cityRank, rect));
}
