import { lowestBy } from '../../lists';
import type { Tile } from '../map/tiles';
import { Order } from '../model/command';
import type { Battle } from '../sim/battle';
import type { BattleGroup } from '../sim/group';
import { coverAt } from '../sim/mechanics/towers';
import { NONE } from '../sim/state';
import { wayAlong, type Front } from './front';
import { sendToPosts } from './posts';

/** A city's garrison keeps together: a city is small, and a garrison that splits is beaten in parts. */
export function leadGarrison(battle: Battle, groups: BattleGroup[], front: Front): void {
  const isContested = battle.state.holder[0] !== NONE;
  const marker = isContested ? battle.arena.spots[0]! : standOf(battle, front);
  sendToPosts(battle, groups, Order.Defend, [{ marker, weight: 1 }]);
}

/** The first place behind the wall at which the most towers cover the attackers' way, or else what they are after. */
export function standOf(battle: Battle, { barriers, breaches, route, objectives }: Front): Tile {
  const gap = barriers[0] ?? breaches.at(-1);
  const way = gap ? wayAlong(battle, route, gap.behind) : [];
  const open = way.filter((tile) => !battle.sight.solid[tile] && coverAt(battle, tile) > 0);
  return lowestBy(open, (tile) => -coverAt(battle, tile)) ?? objectives[0]!;
}
