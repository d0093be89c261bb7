import { atRank, footprint, isUnlocked, maximumOf } from '../../city/buildings';
import { countKey, worstExcess } from '../../city/counts';
import { hallRankNeeded } from '../../city/hall';
import { landTiles, ranksAfter, rectInRadius } from '../../city/land';
import type { Plan } from '../../city/plan';
import { CORNERSTONE, grownBy, tileKey, tilesOf } from '../../city/tiles';
import { verdictOf } from '../../city/verdict';
import { shortestRing } from '../../city/walls/ring';
import type { BuildingType, CityRules } from '../../data/city-schema';
import { checksum } from '../../documents/checksum';
import { emptyCity } from './rank-gold';

const TRIES_FOR_A_SPOT = 30;
const MOST_OF_A_TYPE = 50;

/** Gives a whole number from 0 to below `sides`. */
type Die = (sides: number) => number;

/** The cities numbered from 1 to `count`, without those that come out illegal. */
export function generatedCities(rules: CityRules, count: number): Plan[] {
  return ranksAfter(0, count).flatMap((number) => generatedCity(rules, number) ?? []);
}

/**
 * The city of that number, always the same under the same rules. Numbers go round the ranks and
 * plots; cities differ in how full and how compact they are, and in whether they have a wall.
 * Gives nothing where these rules make it illegal.
 */
export function generatedCity(rules: CityRules, number: number): Plan | undefined {
  const roll = dieFor(number);
  const cityRank = ((number - 1) % rules.cityRanks.length) + 1;
  const plot = rules.plots[roll(rules.plots.length)]!.id;
  const plan = { ...emptyCity(rules, `Generated city ${number}`, cityRank), plot };
  const isWalled = roll(3) > 0;
  const place = builderOf(rules, plan, Math.max(roll(4), Number(isWalled)), roll);

  const hall = rules.buildings.find(({ role }) => role === 'hall');
  const hallRanks = ranksAfter(0, hall?.ranks.length ?? 0).filter(
    (rank) => rank >= hallRankNeeded(rules, cityRank) && isUnlocked(rules, hall!, rank, cityRank),
  );
  const hallRank = hallRanks[roll(hallRanks.length)];
  // A city cannot do without its Hall, so that is tried for longer, and up to the edge.
  if (hallRank) place(hall!, hallRank, 20 * TRIES_FOR_A_SPOT);

  const fullness = 30 + roll(71);
  for (const type of rules.buildings) {
    const isPlacedApart = ['hall', 'wall', 'gate'].includes(type.role);
    if (isPlacedApart || !isUnlocked(rules, type, 1, cityRank)) continue;
    const most = Math.min(maximumOf(rules, type, cityRank), MOST_OF_A_TYPE);
    for (let count = 0; count < most; count++) {
      if (roll(100) < fullness) place(type, 1, TRIES_FOR_A_SPOT);
    }
  }
  const ring = isWalled ? shortestRing(rules, plan) : undefined;
  const city = ring?.fits ? ring.plan : plan;
  return verdictOf(rules, city).legal ? city : undefined;
}

function dieFor(seed: number): Die {
  let state = checksum(new TextEncoder().encode(`city ${seed}`));
  return (sides) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

/** Adds buildings to the plan on free spots, `border` tiles or more from the edge of the land. */
function builderOf(
  rules: CityRules,
  { cityRank, buildings }: Plan,
  border: number,
  roll: Die,
): (type: BuildingType, rank: number, tries: number) => void {
  const land = landTiles(rules, cityRank);
  const taken = new Set([tileKey(CORNERSTONE)]);
  const standing = new Map<string, number[]>();
  return (type, rank, tries) => {
    const maxima = [...(standing.get(countKey(type)) ?? []), maximumOf(rules, type, cityRank)];
    if (worstExcess(maxima) || buildings.length >= rules.land.buildingLimit) return;
    for (let tried = 0; tried < tries; tried++) {
      const building = atRank({ type: type.id, ...land[roll(land.length)]! }, rank);
      const rect = footprint(rules, building);
      const kept = tried < TRIES_FOR_A_SPOT ? border : 0;
      if (!rectInRadius(rules, cityRank, grownBy(rect, kept))) continue;
      const keys = tilesOf(rect).map(tileKey);
      if (keys.some((key) => taken.has(key))) continue;
      for (const key of keys) taken.add(key);
      standing.set(countKey(type), maxima);
      buildings.push(building);
      return;
    }
  };
}
