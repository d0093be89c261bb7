import type { Battle } from '../sim/battle';
import { type BattleGroup, playersOf } from '../sim/group';
import type { Front } from './front';
import { type Rect, contains, pointOf } from '../map/tiles';
import { Errand } from '../sim/mechanics/errands';
import { hasStone, sendStone } from '../sim/mechanics/life-stones';
import { lowestBy } from '../../lists';
import { mayUseCatapult } from '../sim/mechanics/catapults';

/** Keeps a life stone down: the attackers' at their rally once the way is open, the defenders' by a switch. */
export function keepStoneDown(battle: Battle, led: BattleGroup[], front: Front): void {
  const { arena, state, jobs, allianceOf } = battle;
  const { alliance, attacking } = led[0]!;
  if (hasStone(state, alliance) || (attacking && front.barriers.length > 0)) return;
  if (
    state.errand.some(
      (errand, player) => errand === Errand.Stone && allianceOf[player] === alliance,
    )
  )
    return;
  const named = led.find((group) => playersOf(group).some((player) => jobs[player] === 'stone'));
  // A lone player has better things to do.
  const group = named ?? led.find(({ size }) => size >= arena.data.combat.partySize);
  if (group) sendStone(battle, group, attacking ? front.rally : arena.spots[0]!);
}

/** Those whose job is a catapult work one each, at the zone with most enemies, until a person orders otherwise. */
export function aimCatapults(battle: Battle, alliance: number): void {
  const { arena, state, jobs, allianceOf, groupOf } = battle;
  if (!jobs.includes('catapult')) return;
  const catapults = arena.field.catapults ?? [];
  const ours = [...catapults.keys()].filter((catapult) =>
    mayUseCatapult(battle, catapult, state.side[alliance]!),
  );
  const crew = [...jobs.keys()].filter(
    (player) =>
      jobs[player] === 'catapult' &&
      allianceOf[player] === alliance &&
      !state.hasCatapultOrder[groupOf[player]!],
  );
  const enemiesIn = (zone: Rect): number =>
    state.tile.filter(
      (tile, player) =>
        allianceOf[player] !== alliance &&
        state.health[player]! > 0 &&
        contains(zone, pointOf(tile)),
    ).length;
  crew.slice(0, ours.length).forEach((player, turn) => {
    const { zones } = catapults[ours[turn]!]!;
    state.errand[player] = Errand.Catapult + ours[turn]!;
    state.zone[player] = zones.indexOf(lowestBy(zones, (zone) => -enemiesIn(zone))!);
  });
}
