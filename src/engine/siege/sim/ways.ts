import { lowestBy } from '../../lists';
import { DIRECTION_STEP, distanceBetween, tileOf, type Point, type Tile } from '../map/tiles';
import type { SiegeView } from '../model/view';
import type { Battle } from './battle';
import { isBarredFrom } from './destinations';
import { groupsOf, type BattleGroup } from './group';
import { Errand } from './mechanics/errands';
import { routeFor } from './route-cache';
import { costAt, JUMP, moveAt, STRAIGHT_COST, UNREACHABLE, type Route } from './routes';
import { NONE } from './state';

/** A group that is this many tiles from its place, or fewer, has arrived. */
const ARRIVED_WITHIN = 6;

/**
 * Adds each group's way to its marker. It is apart from the full view, since a replay of that goes to
 * every alliance. It changes nothing in the battle.
 */
export function withWays(battle: Battle, view: SiegeView): SiegeView {
  const alliances = view.alliances?.map(({ side, groups }, alliance) => ({
    side,
    groups: groups.map((group, slot) => ({
      ...group,
      way: group.knot && wayOf(battle, groupsOf(battle, alliance)[slot]!, group.knot),
    })),
  }));
  return { ...view, alliances };
}

/** That of the player nearest to the middle of the group's knot. */
function wayOf(battle: Battle, group: BattleGroup, knot: Point): Tile[][] | undefined {
  const { state, fighters } = battle;
  const { destinations } = group;
  const player = followerNearest(battle, group, tileOf(knot));
  if (player === NONE) return undefined;
  const destination = destinations[destinations.length === 1 ? 0 : state.spotOf[player]!];
  if (!destination) return undefined;

  const from = state.tile[player]!;
  const goesOver =
    (fighters[player]!.teleports || state.escorted[player] === 1) &&
    isBarredFrom(destination, from);
  const route = goesOver
    ? routeFor(battle, { ...destination.question, jumps: true })
    : destination.walk;
  const cost = costAt(route, from);
  const hasArrived = cost <= destination.restCost + ARRIVED_WITHIN * STRAIGHT_COST;
  return hasArrived || cost === UNREACHABLE ? undefined : legsAlong(battle, route, from);
}

/** Of the living who have no errand, or NONE. */
function followerNearest({ state }: Battle, { first, size }: BattleGroup, tile: Tile): number {
  let nearest = NONE;
  let least = Infinity;
  for (let player = first; player < first + size; player++) {
    if (state.health[player] === 0 || state.errand[player] !== Errand.None) continue;
    const distance = distanceBetween(state.tile[player]!, tile);
    if (distance < least) [nearest, least] = [player, distance];
  }
  return nearest;
}

/** The corners of a route. A warp ends one leg, and the next begins where it lands. */
function legsAlong({ arena }: Battle, route: Route, from: Tile): Tile[][] {
  const legs = [[from]];
  let heading = NONE;
  for (let tile = from; costAt(route, tile) > 0;) {
    const move = moveAt(route, tile);
    const warp = arena.warpAt[tile]!;
    const next =
      warp === NONE
        ? nextTile(route, tile, move, move >= JUMP ? arena.data.siege.teleportRange : 1)
        : lowestBy([...arena.warpLandings[warp]!], (landing) => costAt(route, landing))!;
    if (costAt(route, next) >= costAt(route, tile)) break;
    const leg = legs.at(-1)!;
    if (warp !== NONE) legs.push([next]);
    else if (move === heading) leg[leg.length - 1] = next;
    else leg.push(next);
    heading = warp === NONE ? move : NONE;
    tile = next;
  }
  return legs;
}

/** One step on, or the first tile beyond a wall that is nearer to the goal. */
function nextTile(route: Route, from: Tile, move: number, range: number): Tile {
  for (let length = 1; length <= range; length++) {
    const tile = from + length * DIRECTION_STEP[move & 7]!;
    if (costAt(route, tile) < costAt(route, from)) return tile;
  }
  return from;
}
