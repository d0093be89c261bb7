import { maximumOf } from '../city/buildings';
import type { BuildingType, CityRules } from '../data/city-schema';
import { groupBy, sumOf } from '../lists';
import type { Dice } from '../search/dice';
import { helpsDefence, isOnSale, type DesignRequest } from './request';
import { Sketch, type Shortage } from './sketch';

/** A building that the list asked for and the city lacks. */
export interface Missing {
  type: BuildingType;
  why: Shortage;
}

export interface Shopping {
  /** What is still to buy, one entry a building, in the order in which it has a claim on the gold. */
  list: BuildingType[];
  /** What the gold that is left may go on. */
  spare: BuildingType[];
  /** Roughly the tiles that all of it takes, with its lanes. */
  area: number;
}

interface Purchase {
  type: BuildingType;
  isListed: boolean;
}

export function shoppingOf(rules: CityRules, { start, wants }: DesignRequest): Shopping {
  const onSale = rules.buildings.filter(isOnSale);
  const listed = onSale.filter(({ id }) => Object.hasOwn(wants, id));
  const spare = onSale.filter((type) => helpsDefence(type) && !listed.includes(type));
  const list = listed
    .flatMap((type) => {
      const kept = start.buildings.filter((building) => building.type === type.id).length;
      return Array.from({ length: wants[type.id]! - kept }, (_, nth) => ({ type, nth }));
    })
    // Types of one size take turns, by pairs, so that a short purse does not go on one alone.
    .toSorted((a, b) => priorityOf(a.type) - priorityOf(b.type) || (a.nth >> 1) - (b.nth >> 1))
    .map(({ type }) => type);
  const area = sumOf([...listed, ...spare], (type) => {
    const asked = listed.includes(type) ? wants[type.id]! : type.role === 'tower' ? Infinity : 1;
    const side = sideOf(type) + 1;
    return Math.min(asked, maximumOf(rules, type, start.cityRank)) * side * side;
  });
  return { list, spare, area };
}

function sideOf({ ranks }: BuildingType): number {
  return Math.max(ranks[0]!.width, ranks[0]!.depth);
}

/** Towers first, and then the rest by size. */
function priorityOf(type: BuildingType): number {
  return type.role === 'tower' ? -100 : -sideOf(type) - Number(helpsDefence(type)) / 2;
}

/** The list has first call on the gold, and what is left goes on defence. Gives them in the order to place them in. */
export function shop(
  sketch: Sketch,
  { list, spare }: Shopping,
  roll: Dice,
): { bought: Purchase[]; missing: Missing[] } {
  // Only its counts and gold are used, so everything goes on one tile.
  const basket = new Sketch(sketch.rules, sketch.plan);
  const bought: Purchase[] = [];
  const missing: Missing[] = [];
  const buy = (type: BuildingType, isListed: boolean): Shortage | undefined => {
    const shortage = basket.shortageFor(type);
    if (shortage) return shortage;
    basket.add({ type: type.id, x: 0, z: 0 });
    bought.push({ type, isListed });
    return undefined;
  };
  for (const type of list) {
    const why = buy(type, true);
    if (why) missing.push({ type, why });
  }
  for (const tower of spare.filter(({ role }) => role === 'tower')) {
    while (!basket.shortageFor(tower)) buy(tower, false);
  }
  // The garrison returns at one barracks only, and one shrine locks as well as two.
  for (const type of roll(spare, spare.toReversed())) {
    if (!basket.sites.some((site) => site.type?.role === type.role)) buy(type, false);
  }
  return { bought: bought.toSorted((a, b) => priorityOf(a.type) - priorityOf(b.type)), missing };
}

const SHORTAGE_WORDS: Record<Shortage, string> = {
  rank: 'The rank allows no more',
  gold: 'No gold is left',
  room: 'There is no room',
};

/** "No gold is left: Forge, 2 × Well", for each cause. */
export function missingInWords(missing: Missing[]): string[] {
  return [...groupBy(missing, ({ why }) => why)].map(([why, lacking]) => {
    const names = [...groupBy(lacking, ({ type }) => type.name)].map(([name, { length }]) =>
      length === 1 ? name : `${length} × ${name}`,
    );
    return `${SHORTAGE_WORDS[why]}: ${names.join(', ')}`;
  });
}
