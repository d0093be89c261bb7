import { lowestBy } from '../../lists';
import { centreOf, MAP_SIZE, type Tile } from '../map/tiles';
import { Order } from '../model/command';
import type { Battle } from '../sim/battle';
import { playersOf, type BattleGroup } from '../sim/group';
import { coverAt } from '../sim/mechanics/towers';
import { costAt, STRAIGHT_COST } from '../sim/routes';
import { Activity, NONE } from '../sim/state';
import { attackersRoute, type Front } from './front';
import { sendToPosts } from './posts';

/** An assault is jammed once this share of its players can neither move nor strike. */
const JAMMED_SHARE = 1 / 4;

/**
 * While an assault on a city is jammed, sends a group to break the wall somewhere else, and leaves it
 * there until that falls. Gives the groups that go on with the assault.
 */
export function afterSecondBreach(
  battle: Battle,
  groups: BattleGroup[],
  front: Front,
): BattleGroup[] {
  const { arena, state } = battle;
  if (!arena.field.isCity) return groups;
  const isAway = ({ index, destinations }: BattleGroup): boolean =>
    arena.structures[destinations[0]?.strike ?? NONE]?.kind === 'wall' &&
    state.marker[index] !== front.barriers[0]?.marker;
  const assault = groups.filter((group, rank) => rank === 0 || !isAway(group));
  const players = assault.flatMap(playersOf);
  const idle = players.filter(
    (player) => state.health[player]! > 0 && state.activity[player] === Activity.HeldUp,
  );
  if (assault.length < 2 || idle.length < JAMMED_SHARE * players.length) return assault;
  const taken = groups.map(({ index }) => state.marker[index]);
  const marker = shortcutOf(battle, front, taken);
  if (marker === undefined) return assault;
  sendToPosts(battle, assault.slice(-1), Order.Attack, [{ marker, weight: 1 }]);
  return assault.slice(0, -1);
}

/** Of the walls that cut the way short, the one under the fewest towers, and then the nearest to the goal. */
function shortcutOf(
  battle: Battle,
  { route, barriers, breaches, rally }: Front,
  taken: (Tile | undefined)[],
): Tile | undefined {
  const { arena, sight } = battle;
  const worthwhile = arena.data.tactics.behindGateDistance * STRAIGHT_COST;
  const fromJam = attackersRoute(battle, (barriers[0] ?? breaches[0])?.before ?? rally, undefined);
  const crossings = arena.structures
    .filter(({ kind, face }) => kind === 'wall' && sight.solid[centreOf(face)])
    .map(({ face }) => centreOf(face))
    .filter((wall) => !taken.includes(wall))
    .flatMap((wall) =>
      [1, -1, MAP_SIZE, -MAP_SIZE].map((step) => ({
        wall,
        outer: wall + step,
        inner: wall - step,
      })),
    )
    .filter(({ outer, inner }) => !sight.solid[outer] && !sight.solid[inner])
    .filter(({ outer, inner }) => costAt(route, outer) - costAt(route, inner) >= worthwhile)
    // Or they would go for its inner face, through the same jam.
    .filter(({ outer, inner }) => costAt(fromJam, inner) - costAt(fromJam, outer) >= worthwhile);
  const best = lowestBy(
    crossings,
    ({ outer, inner }) => coverAt(battle, outer) * 1e5 + costAt(route, inner),
  );
  return best?.wall;
}
