import { lowestBy } from '../../lists';
import { NONE } from '../sim/state';
import type { ArenaStructure } from '../sim/arena';
import type { Battle } from '../sim/battle';
import { isLocked } from '../sim/mechanics/crown';
import { routeFor } from '../sim/route-cache';
import { costAt, moveAt, obstacleAt, STRAIGHT_COST, UNREACHABLE, type Route } from '../sim/routes';
import { boundsOf, centreOf, DIRECTION_STEP, distanceBetween, type Tile } from '../map/tiles';

/** Where the fight is, for the built-in commander. */
export interface Front {
  /** What the attackers need next: the nearest statues that lock the crown, else switches and crown. */
  objectives: Tile[];
  /** The gates or walls worth breaking now, each with the ground behind it. Empty if the way is open. */
  barriers: { marker: Tile; behind: Tile }[];
  locked: boolean;
  /** The attackers' way to the first objective, and a place on it to gather, short of the fight. */
  route: Route;
  rally: Tile;
}

export function frontOf(battle: Battle): Front {
  return (battle.front ??= readFront(battle));
}

function readFront(battle: Battle): Front {
  const { arena, state } = battle;
  const camp = middleOf(arena.attackerSpawn);
  const { rallyDistance, alternativeDetour, behindGateDistance } = arena.data.tactics;
  const locked = isLocked(battle);
  const statues = locked ? nearestStatues(battle, camp) : [];
  const objectives = locked ? statues.map(({ face }) => centreOf(face)) : arena.spots;
  const route = attackersRoute(battle, arena.spots.at(-1)!, statues[0]);

  const rally = walkUntil(
    battle,
    route,
    camp,
    (tile) => costAt(route, tile) <= rallyDistance * STRAIGHT_COST,
  );
  const first = arena.structures[obstacleAt(route, camp)];
  if (!first || first === statues[0]) return { objectives, barriers: [], locked, route, rally };
  const isAlternative = (gate: ArenaStructure): boolean => {
    if (gate === first || state.structureHealth[gate.index] === 0) return false;
    const toGate = attackersRoute(battle, centreOf(gate.face), gate);
    const detour = costAt(toGate, camp) + costAt(route, centreOf(gate.face)) - costAt(route, camp);
    return obstacleAt(toGate, camp) === gate.index && detour <= alternativeDetour * STRAIGHT_COST;
  };
  const barriers = [first, ...arena.gates.filter(isAlternative)].map(({ index, face }) => {
    const marker = centreOf(face);
    const inside = walkUntil(battle, route, marker, (tile) => arena.structureAt[tile] !== index);
    const cost = costAt(route, inside) - behindGateDistance * STRAIGHT_COST;
    return {
      marker,
      behind: walkUntil(battle, route, inside, (tile) => costAt(route, tile) <= cost),
    };
  });
  return { objectives, barriers, locked, route, rally };
}

/** One of the tiles themselves, since the centre of their bounds may be rock. */
function middleOf(tiles: Tile[]): Tile {
  const centre = centreOf(boundsOf(tiles));
  return lowestBy(tiles, (tile) => distanceBetween(tile, centre))!;
}

function attackersRoute(
  { arena, state }: Battle,
  goal: Tile,
  strike: ArenaStructure | undefined,
): Route {
  return routeFor(arena, state.structureHealth, {
    goal,
    strike: strike?.index ?? NONE,
    breaks: true,
    jumps: false,
  });
}

function nearestStatues(battle: Battle, camp: Tile): ArenaStructure[] {
  const ranked = battle.arena.statues
    .filter(({ index }) => battle.state.structureHealth[index]! > 0)
    .map((statue) => ({
      statue,
      cost: costAt(attackersRoute(battle, centreOf(statue.face), statue), camp),
    }))
    .toSorted((a, b) => a.cost - b.cost);
  const detourCost = battle.arena.data.tactics.alternativeDetour * STRAIGHT_COST;
  return ranked
    .filter(({ cost }) => cost <= ranked[0]!.cost + detourCost)
    .map(({ statue }) => statue);
}

/** Follows the route, but through no warp. */
function walkUntil(
  { arena }: Battle,
  route: Route,
  from: Tile,
  isThere: (tile: Tile) => boolean,
): Tile {
  let tile = from;
  while (!isThere(tile) && costAt(route, tile) > 0 && costAt(route, tile) < UNREACHABLE) {
    const next = tile + DIRECTION_STEP[moveAt(route, tile)]!;
    if (arena.warpAt[next] !== NONE) break;
    tile = next;
  }
  return tile;
}
