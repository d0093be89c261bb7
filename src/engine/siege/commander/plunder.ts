import { grown, tilesIn, type Tile } from '../map/tiles';
import type { ArenaStructure } from '../sim/arena';
import type { Battle } from '../sim/battle';
import { goldLeftToSack, townOf } from '../sim/mechanics/sack';
import { routeFor } from '../sim/route-cache';
import { costAt, STRAIGHT_COST } from '../sim/routes';
import { NONE } from '../sim/state';

/**
 * The buildings to go for in place of the Cornerstone, the dearest first: those that are far easier
 * to get at, if they are enough to sack the town. `prizeCost` is that of the way to the Cornerstone.
 */
export function plunderOf(battle: Battle, camp: Tile, prizeCost: number): ArenaStructure[] {
  const { arena, state } = battle;
  let left = goldLeftToSack(battle);
  if (left === Infinity) return [];
  const fromCamp = routeFor(battle, { goal: camp, strike: NONE, breaks: true, jumps: false });
  const mostCost = prizeCost - arena.data.tactics.alternativeDetour * STRAIGHT_COST;
  const easy = townOf(arena).filter(
    ({ structure: { index, face } }) =>
      state.structureHealth[index]! > 0 &&
      tilesIn(grown(face, 1)).some((tile) => costAt(fromCamp, tile) < mostCost),
  );
  const plunder: ArenaStructure[] = [];
  for (const { structure, gold } of easy.toSorted((a, b) => b.gold - a.gold)) {
    if (left > 0) plunder.push(structure);
    left -= gold;
  }
  return left > 0 ? [] : plunder;
}
