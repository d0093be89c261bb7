import { isUnlocked, isWallTile, maximumOf, sitesOf } from '../city/buildings';
import { sharesCount } from '../city/counts';
import type { Plan } from '../city/plan';
import type { BuildingType, CityRules } from '../data/city-schema';

/** How many of each type the finished city should have, those that are kept included. */
export type ShoppingList = Record<string, number>;

export interface DesignRequest {
  /** Gives the name, plot, rank and budget. Its buildings are kept where they stand. */
  start: Plan;
  wants: ShoppingList;
  /** Left out, the lowest that the city's rank allows. */
  hallRank?: number;
  seed: number;
}

/** Whether a shopping list may name it. The Hall, walls and gates come with every design. */
export function isOnSale(type: BuildingType): boolean {
  return type.role !== 'hall' && type.role !== 'gate' && !isWallTile(type);
}

/** What is bought with the gold that is left, unless the list gives its number. */
export function helpsDefence({ role }: BuildingType): boolean {
  return role === 'tower' || role === 'barracks' || role === 'shrine';
}

/** Half of what the rank allows. */
export function usualList(rules: CityRules, cityRank: number): ShoppingList {
  const town = rules.buildings.filter((type) => isOnSale(type) && !helpsDefence(type));
  return Object.fromEntries(
    town.map((type) => {
      const sharers = town.filter((other) => sharesCount(type, other)).length;
      return [type.id, Math.ceil(maximumOf(rules, type, cityRank) / 2 / sharers)];
    }),
  );
}

/** The town that a plan has now. */
export function listOfPlan(rules: CityRules, { buildings }: Plan): ShoppingList {
  const list: ShoppingList = {};
  for (const { type } of sitesOf(rules, buildings)) {
    if (type && isOnSale(type)) list[type.id] = (list[type.id] ?? 0) + 1;
  }
  return list;
}

/** 0 where the city rank allows no Hall. */
export function highestHallRank(rules: CityRules, cityRank: number): number {
  const hall = rules.buildings.find(({ role }) => role === 'hall');
  return hall?.ranks.filter((_, below) => isUnlocked(rules, hall, below + 1, cityRank)).length ?? 0;
}
