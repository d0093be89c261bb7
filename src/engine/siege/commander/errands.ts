import { groundAround } from '../sim/arena';
import { distanceBetween, type Rect, contains, pointOf } from '../map/tiles';
import type { Battle } from '../sim/battle';
import { type BattleGroup, playersOf } from '../sim/group';
import type { Front } from './front';
import { Errand } from '../sim/mechanics/errands';
import { hasStone, sendStone } from '../sim/mechanics/life-stones';
import { lowestBy } from '../../lists';
import { mayUseCatapult } from '../sim/mechanics/catapults';

/** How much ground round the rally is searched for a quiet place. */
const STONE_GROUND_TILES = 400;

/** Keeps a life stone down where the attackers respawn at it, or where a player has that job. */
export function keepStoneDown(battle: Battle, led: BattleGroup[], front: Front): void {
  const { arena, state, jobs, allianceOf, switches } = battle;
  const { alliance, attacking } = led[0]!;
  const named = led.find((group) => playersOf(group).some((player) => jobs[player] === 'stone'));
  const isWanted = named !== undefined || (attacking && switches.respawnAtStone);
  if (!isWanted || hasStone(state, alliance) || (attacking && front.barriers.length > 0)) return;
  if (
    state.errand.some(
      (errand, player) => errand === Errand.Stone && allianceOf[player] === alliance,
    )
  )
    return;
  // It takes a minute to work, so it goes as far as it can from where everyone walks.
  const ground = groundAround(arena, [front.rally], STONE_GROUND_TILES);
  const quietest = lowestBy(
    ground,
    (tile) => -Math.min(...front.way.map((step) => distanceBetween(step, tile))),
  );
  sendStone(battle, named ?? led[0]!, quietest ?? front.rally);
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
