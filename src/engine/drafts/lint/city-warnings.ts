import { isUnlocked, maximumOf } from '../../city/buildings';
import { countKey, groupName } from '../../city/counts';
import { landTiles, radiusAt, ranksAfter } from '../../city/land';
import { CORNERSTONE, grownBy } from '../../city/tiles';
import { ringTiles } from '../../city/walls/outline';
import type { BuildingType, CityRules } from '../../data/city-schema';
import { groupBy, sumOf } from '../../lists';
import { formatNumber } from '../../words';
import type { Path } from '../values';
import { warning, type LintFinding } from './finding';

export function cityWarnings(rules: CityRules): LintFinding[] {
  const ranks = ranksAfter(0, rules.cityRanks.length);
  const freeTiles = ranks.map((rank) => landTiles(rules, rank).length - 1);
  return [
    ...fallingRadii(rules),
    ...rules.buildings.flatMap((type) => fallingMaximum(rules, type)),
    ...ranks.flatMap((rank) => tooFewWalls(rules, rank)),
    ...unreachablePlotLimit(rules, freeTiles),
    ...rules.buildings.flatMap((type) => unreachableMaximum(rules, type, freeTiles)),
    ...[...groupBy(rules.buildings, countKey).values()].flatMap((group) =>
      unevenMaxima(rules, group),
    ),
  ];
}

function maximumPath(rules: CityRules, type: BuildingType, cityRank: number): Path {
  return ['buildings.json', rules.buildings.indexOf(type), 'maxByCityRank', cityRank - 1];
}

function areaOf({ ranks }: BuildingType): number {
  return ranks[0]!.width * ranks[0]!.depth;
}

function allowed(rules: CityRules, type: BuildingType, cityRank: number): number {
  return isUnlocked(rules, type, 1, cityRank) ? maximumOf(rules, type, cityRank) : 0;
}

/** The most that these types add up to. A count group gives only as much as its best member. */
function mostOf(types: BuildingType[], amountOf: (type: BuildingType) => number): number {
  const groups = [...groupBy(types, countKey).values()];
  return sumOf(groups, (group) => Math.max(...group.map(amountOf)));
}

function firstFall(figures: number[]): { rank: number; words: string } | undefined {
  const index = figures.findIndex((figure, at) => at > 0 && figure < figures[at - 1]!);
  if (index < 0) return undefined;
  const [from, to] = figures.slice(index - 1).map(formatNumber);
  return { rank: index + 1, words: `falls from ${from} to ${to} at city rank ${index + 1}` };
}

function fallingRadii({ cityRanks }: CityRules): LintFinding[] {
  const fall = firstFall(cityRanks.map(({ radius }) => radius));
  if (!fall) return [];
  const message = `The radius ${fall.words}, so a rank-up can leave buildings outside`;
  return [warning('falling-radius', ['city-ranks.json', fall.rank - 1, 'radius'], message)];
}

function fallingMaximum(rules: CityRules, type: BuildingType): LintFinding[] {
  const fall = firstFall(type.maxByCityRank);
  if (!fall) return [];
  const message = `${type.name}: the maximum ${fall.words}, so a rank-up can leave too many`;
  return [warning('falling-maximum', maximumPath(rules, type, fall.rank), message)];
}

function tooFewWalls(rules: CityRules, cityRank: number): LintFinding[] {
  const barriers = rules.buildings.filter(({ role }) => role === 'wall' || role === 'gate');
  const wall = barriers.find((type) => type.role === 'wall' && allowed(rules, type, cityRank) > 0);
  if (!wall) return [];
  const radius = radiusAt(rules, cityRank);
  const needed = ringTiles(rules, cityRank, grownBy(CORNERSTONE, radius)).length;
  const covered = mostOf(barriers, (type) => allowed(rules, type, cityRank) * areaOf(type));
  if (covered >= needed) return [];
  const message = `A ring round the radius of ${radius} at city rank ${cityRank} takes ${needed} tiles, and all the walls and gates allowed cover ${covered}`;
  return [warning('too-few-walls', maximumPath(rules, wall, cityRank), message)];
}

function unreachablePlotLimit(rules: CityRules, freeTiles: number[]): LintFinding[] {
  const most = Math.max(
    ...freeTiles.map((free, index) => {
      const byMaxima = mostOf(rules.buildings, (type) => allowed(rules, type, index + 1));
      return Math.min(free, byMaxima);
    }),
  );
  const limit = rules.land.buildingLimit;
  if (most >= limit) return [];
  const message = `The limit of ${formatNumber(limit)} buildings can never be hit: the maxima and the land allow ${formatNumber(most)} at most`;
  return [warning('unreachable-limit', ['land.json', 'buildingLimit'], message)];
}

function unreachableMaximum(
  rules: CityRules,
  type: BuildingType,
  freeTiles: number[],
): LintFinding[] {
  const room = freeTiles.map((free) =>
    Math.min(Math.floor(free / areaOf(type)), rules.land.buildingLimit),
  );
  const index = room.findIndex((most, at) => type.maxByCityRank[at]! > most);
  const locked = type.maxByCityRank.slice(0, type.ranks[0]!.cityRank - 1).findIndex(Boolean);
  if (index < 0 && locked < 0) return [];
  const [rank, cause] =
    locked < 0
      ? [index + 1, `the plot holds ${formatNumber(room[index]!)} at most`]
      : [locked + 1, `it unlocks at city rank ${type.ranks[0]!.cityRank}`];
  const message = `${type.name}: the maximum of ${formatNumber(maximumOf(rules, type, rank))} at city rank ${rank} can never be hit, since ${cause}`;
  return [warning('unreachable-limit', maximumPath(rules, type, rank), message)];
}

function unevenMaxima(rules: CityRules, group: BuildingType[]): LintFinding[] {
  for (const rank of ranksAfter(0, rules.cityRanks.length)) {
    const members = group.filter((type) => allowed(rules, type, rank) > 0);
    const odd = members.find(
      (type) => allowed(rules, type, rank) !== allowed(rules, members[0]!, rank),
    );
    if (!odd) continue;
    const maxima = members.map((type) => `${type.name} ${allowed(rules, type, rank)}`).join(', ');
    const message = `${groupName(rules, odd)} share the ${odd.countGroup} count but have different maxima (at city rank ${rank}: ${maxima}), so the order of building matters`;
    return [warning('uneven-count-group', maximumPath(rules, odd, rank), message)];
  }
  return [];
}
