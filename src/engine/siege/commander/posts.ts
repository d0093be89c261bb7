import type { Battle } from '../sim/battle';
import type { BattleGroup } from '../sim/group';
import type { Tile } from '../map/tiles';
import { Leader, NONE } from '../sim/state';
import { allot } from './allot';
import { queueOrder } from '../sim/mechanics/markers';
import { enemyTilesNear } from '../sim/scan';
import { FURTHEST_SIGHT } from '../../data/fighter-schema';
import { Errand } from '../sim/mechanics/errands';

/** A place that wants players, and how badly. */
export interface Post {
  marker: Tile;
  weight: number;
}

/** More for a place with enemies near. */
export function threatAt({ arena, crowd }: Battle, alliance: number, tile: Tile): number {
  return Math.ceil(
    enemyTilesNear(crowd, tile, alliance, FURTHEST_SIGHT) / arena.data.tactics.enemyTilesPerWeight,
  );
}

/** Shares the groups among the posts by headcount, and orders those that must move. */
export function sendToPosts(
  battle: Battle,
  groups: BattleGroup[],
  order: number,
  posts: Post[],
): void {
  const { state } = battle;
  const units = groups.map(({ index, size }) => {
    const isSettled = state.leader[index] === Leader.BuiltIn && state.order[index] === order;
    return {
      size,
      post: isSettled ? posts.findIndex(({ marker }) => marker === state.marker[index]) : NONE,
    };
  });
  allot(
    units,
    posts.map(({ weight }) => weight),
  ).forEach((post, turn) => {
    const group = groups[turn]!;
    state.queuedLeader[group.index] = Leader.Nobody;
    if (posts[post]!.marker !== posts[units[turn]!.post]?.marker)
      queueOrder(battle, group, Leader.BuiltIn, order, posts[post]!.marker);
  });
}

/**
 * Shares the throne room's players among the switches and the crown, more to where the enemy is.
 * Those who are there are shared first and by themselves, so that no spot waits for someone on the road.
 */
export function shareSpots(
  battle: Battle,
  groups: BattleGroup[],
  isThere: (tile: Tile) => boolean,
): void {
  const { arena, state } = battle;
  const split = groups.filter(({ index }) => state.split[index]);
  if (split.length === 0 || arena.spots.length === 1) return;
  const { alliance } = split[0]!;
  // A defender cannot hold the crown, but can push off whoever does.
  const { spots } = arena;
  const weights = spots.map((spot) => 1 + threatAt(battle, alliance, spot));
  const [present, coming]: [number[], number[]] = [[], []];
  for (const { first, size } of split) {
    for (let player = first; player < first + size; player++) {
      if (state.errand[player] !== Errand.None) continue;
      if (state.holder[state.spotOf[player]!] === player) present.unshift(player);
      else
        (state.health[player]! > 0 && isThere(state.tile[player]!) ? present : coming).push(player);
    }
  }
  for (const players of [present, coming]) {
    const units = players.map((player) => ({
      size: 1,
      post: state.spotOf[player]!,
    }));
    allot(units, weights, 1).forEach((spot, turn) => (state.spotOf[players[turn]!] = spot));
  }
}
