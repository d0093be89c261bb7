import { aimCatapults, keepStoneDown } from './errands';
import { leadAttack } from './attack';
import { leadDefence } from './defence';
import { leadGarrison } from './garrison';
import { afterSecondBreach } from './second-breach';
import { shareSpots } from './posts';
import { sumOf } from '../../lists';
import type { Battle } from '../sim/battle';
import { frontOf } from './front';
import type { BattleGroup } from '../sim/group';
import { ALLIANCE_COUNT, BYSTANDERS, groupIndex, Leader } from '../sim/state';
import { Order } from '../model/command';
import { ledByBuiltIn, placeMarker } from '../sim/mechanics/markers';
import { NEVER } from '../time';

export const COMMANDER_COLUMNS = {
  /** When it began to gather its attackers; NEVER while they press on. */
  musterTick: [Int32Array, ALLIANCE_COUNT, NEVER],
  assaultEndTick: [Int32Array, ALLIANCE_COUNT],
  /** The latest second at which anything happened that a script can wait for. */
  triggerSecond: [Int32Array, 1],
  /** A random number that decides which second gate it attacks. */
  flankChoice: [Int32Array, ALLIANCE_COUNT],
} as const;

/** The built-in commander: shares the groups that nobody leads among the places that matter now. */
export function leadAlliance(battle: Battle, alliance: number): void {
  aimCatapults(battle, alliance);
  // In an order of their own, so that how the scenario lists them changes nothing.
  const groups = ledByBuiltIn(battle, alliance).toSorted(
    (a, b) => b.size - a.size || mixOf(battle, a) - mixOf(battle, b),
  );
  if (groups.length === 0) return;
  const front = frontOf(battle);
  if (groups[0]!.attacking) leadAttack(battle, afterSecondBreach(battle, groups, front), front);
  else if (battle.arena.field.isCity && !battle.scenario.alliances[alliance]!.defenceStyle)
    leadGarrison(battle, groups, front);
  else leadDefence(battle, groups, front);
  const { zones, spots } = battle.arena;
  shareSpots(battle, groups, (tile) => zones[tile] === zones[spots[0]!]);
  keepStoneDown(battle, groups, front);
}

/** A number that tells groups of one size apart by who is in them. */
function mixOf({ fighters }: Battle, { first, size }: BattleGroup): number {
  return sumOf(
    fighters.slice(first, first + size),
    ({ maxHealth, maxDamage }) => maxHealth + maxDamage,
  );
}

/** Onlookers drift to where the fighting is. */
export function leadBystanders(battle: Battle): void {
  const group = battle.groups[groupIndex(BYSTANDERS, 1)]!;
  if (group.size === 0) return;
  const { barriers, objectives } = frontOf(battle);
  placeMarker(battle, group, Leader.Person, Order.Wait, barriers[0]?.marker ?? objectives[0]!);
}
