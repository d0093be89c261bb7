import type { BuildingType, CityRules } from '../data/city-schema';
import { groupBy, sumOf } from '../lists';
import { clamp } from '../numbers';
import { atRank, isUnlocked, maximumOf, unlockingRank } from './buildings';
import { countKey, groupName, worstExcess } from './counts';
import { hallRankNeeded } from './hall';
import type { City, PlacedBuilding } from './plan';

export interface PaletteEntry {
  type: BuildingType;
  placed: number;
  maximum: number;
  /** The count that it shares with other types; `maximum` is the highest of theirs. */
  group?: { id: string; name: string; placed: number; maximum: number };
  locked: boolean;
  /** The city rank that unlocks it, while it is locked. */
  needsCityRank?: number;
  /** One more would be too many. */
  full: boolean;
}

/** One entry for each building type, in the data's order. */
export function paletteOf(rules: CityRules, { cityRank, buildings }: City): PaletteEntry[] {
  const byType = groupBy(buildings, ({ type }) => type);
  const placedOf = ({ id }: BuildingType): number => byType.get(id)?.length ?? 0;
  const maximumAt = (type: BuildingType): number => maximumOf(rules, type, cityRank);
  const groups = groupBy(rules.buildings, countKey);

  return rules.buildings.map((type) => {
    const members = groups.get(countKey(type))!;
    const maxima = members
      .flatMap((member) => Array<number>(placedOf(member)).fill(maximumAt(member)))
      .filter((maximum) => maximum > 0);
    const locked = !isUnlocked(rules, type, 1, cityRank);
    const entry: PaletteEntry = {
      type,
      placed: placedOf(type),
      maximum: maximumAt(type),
      locked,
      needsCityRank: locked ? unlockingRank(rules, type, 1, cityRank) : undefined,
      full: (worstExcess([...maxima, maximumAt(type)])?.by ?? 0) > (worstExcess(maxima)?.by ?? 0),
    };
    if (type.countGroup !== null) {
      entry.group = {
        id: type.countGroup,
        name: groupName(rules, type),
        placed: sumOf(members, placedOf),
        maximum: Math.max(...members.map(maximumAt)),
      };
    }
    return entry;
  });
}

/** One of this type, to be placed. A Hall comes at the rank that the city's rank needs. */
export function newBuilding(
  rules: CityRules,
  type: BuildingType,
  cityRank: number,
): PlacedBuilding {
  const needed = type.role === 'hall' ? hallRankNeeded(rules, cityRank) : 1;
  return atRank({ type: type.id, x: 0, z: 0 }, clamp(needed, 1, type.ranks.length));
}
