import type { ArenaStructure } from '../sim/arena';
import { layoutWhere } from '../sim/mechanics/structures';
import type { Battle } from '../sim/battle';
import type { Layout } from '../sim/routes';
import { defenderOf, tickOf } from '../sim/state';
import { doStatuesLock } from '../sim/mechanics/statues';
import { secondOf } from '../time';
import { sumOf } from '../../lists';
import { structuresOnTheWay } from '../commander/front';

/** How the score is made up. They add up to 1. */
const WEIGHTS = { way: 0.15, crown: 0.15, owned: 0.5, won: 0.2 };

/**
 * How well each alliance did, from 0 to 1, in a way that tells two losses apart: the way to the crown
 * broken, the crown held, the time as owner, and the win. The first defender scores what it kept from the rest.
 */
export function progressOf(battle: Battle): number[] {
  const { arena, state, scenario } = battle;
  const seconds = Math.max(secondOf(tickOf(state)), 1);
  const broken = shareOfWayBroken(battle);
  const assaults = scenario.alliances.map((_, alliance) => {
    const crown = Math.min(state.crownSeconds[alliance]! / arena.data.siege.captureSeconds, 1);
    // Whoever got to the crown found a way, if only over the walls.
    return WEIGHTS.way * Math.max(broken, crown) + WEIGHTS.crown * crown;
  });
  assaults[0] = WEIGHTS.way + WEIGHTS.crown - Math.max(...assaults.slice(1));
  return assaults.map(
    (assault, alliance) =>
      assault +
      (WEIGHTS.owned * state.ownerSeconds[alliance]!) / seconds +
      WEIGHTS.won * Number(alliance === defenderOf(state)),
  );
}

function shareOfWayBroken(battle: Battle): number {
  const { arena, state, switches } = battle;
  const locks = doStatuesLock(switches, arena.field) ? arena.statues : [];
  const toBreak = (layout: Layout, healthOf: (structure: ArenaStructure) => number): number =>
    sumOf(
      [...new Set([...structuresOnTheWay({ arena, layout }), ...locks])],
      (one) => (one.toughness * healthOf(one)) / one.maxHealth,
    );
  const opening = layoutWhere(battle, ({ destroyed }) => !destroyed);
  const before = toBreak(opening, ({ destroyed, maxHealth }) => (destroyed ? 0 : maxHealth));
  const left = toBreak(battle.layout, ({ index }) =>
    state.gateHeldOpen[index] ? 0 : state.structureHealth[index]!,
  );
  return before === 0 ? 1 : Math.max(1 - left / before, 0);
}
