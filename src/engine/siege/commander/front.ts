import type { Arena, ArenaStructure } from '../sim/arena';
import { lowestBy } from '../../lists';
import { NONE } from '../sim/state';
import type { Battle } from '../sim/battle';
import { isLocked } from '../sim/mechanics/statues';
import { plunderOf } from './plunder';
import { routeFor } from '../sim/route-cache';
import { costAt, moveAt, obstacleAt, STRAIGHT_COST, UNREACHABLE, type Route } from '../sim/routes';
import { boundsOf, centreOf, DIRECTION_STEP, distanceBetween, type Tile } from '../map/tiles';

/** A gate or a wall on the attackers' way, and the ground on each side of it. */
export interface Gateway {
  marker: Tile;
  before: Tile;
  behind: Tile;
}

/** Where the fight is, for the built-in commander. */
export interface Front {
  /** What the attackers need next: a town to sack, the nearest statues that lock the crown, else the crown. */
  objectives: Tile[];
  /** The gates or walls worth breaking now, the best first. Empty if the way is open. */
  barriers: Gateway[];
  /** Those that are broken or open on the way there, the outermost first. */
  breaches: Gateway[];
  locked: boolean;
  /** The attackers' way to the first objective, and a place on it to gather, short of the fight. */
  route: Route;
  way: Tile[];
  rally: Tile;
}

export function frontOf(battle: Battle): Front {
  return (battle.front ??= readFront(battle, middleOf(battle.arena.attackerSpawn)));
}

export function readFront(battle: Battle, camp: Tile): Front {
  const { arena, layout } = battle;
  const { rallyDistance, alternativeDetour } = arena.data.tactics;
  const targets = targetsFrom(battle, camp);
  const locked = targets.length > 0;
  const objectives = locked ? targets.map(({ face }) => centreOf(face)) : arena.spots.slice(-1);
  const route = attackersRoute(battle, arena.spots.at(-1)!, targets[0]);

  const way = wayAlong(battle, route, camp);
  const rally =
    way.find((tile) => costAt(route, tile) <= rallyDistance * STRAIGHT_COST) ?? way.at(-1)!;
  const gaps = structuresAlong(arena, way).filter(({ kind }) => kind === 'gate' || kind === 'wall');
  const firstBar = gaps.findIndex(({ index }) => layout.bars[index]);
  const breaches = (firstBar < 0 ? gaps : gaps.slice(0, firstBar)).map((gap) =>
    gatewayAt(battle, route, gap, way),
  );

  const first = arena.structures[obstacleAt(route, camp)];
  if (!first || first === targets[0])
    return { objectives, barriers: [], breaches, locked, route, way, rally };
  const others = arena.gates.flatMap((gate) => {
    if (gate === first || !layout.bars[gate.index]) return [];
    const toGate = attackersRoute(battle, centreOf(gate.face), gate);
    const detour = costAt(toGate, camp) + costAt(route, centreOf(gate.face)) - costAt(route, camp);
    const isAlternative =
      obstacleAt(toGate, camp) === gate.index && detour <= alternativeDetour * STRAIGHT_COST;
    return isAlternative ? [gatewayAt(battle, route, gate, wayAlong(battle, toGate, camp))] : [];
  });
  return {
    objectives,
    barriers: [gatewayAt(battle, route, first, way), ...others],
    breaches,
    locked,
    route,
    way,
    rally,
  };
}

/** What must be broken before the crown, or in its place. */
function targetsFrom(battle: Battle, camp: Tile): ArenaStructure[] {
  const { field, spots } = battle.arena;
  const statues = isLocked(battle) ? nearestStatues(battle, camp) : [];
  if (!field.isCity) return statues;
  const costs = [undefined, ...statues].map((statue) =>
    costAt(attackersRoute(battle, spots.at(-1)!, statue), camp),
  );
  const plunder = plunderOf(battle, camp, Math.max(...costs));
  return plunder.length > 0 ? plunder : statues;
}

/** All that the attackers' cheapest way to the crown passes through, standing or not. */
export function structuresOnTheWay(map: Pick<Battle, 'arena' | 'layout'>): ArenaStructure[] {
  const { arena } = map;
  const route = attackersRoute(map, arena.spots.at(-1)!, undefined);
  return structuresAlong(arena, wayAlong(map, route, middleOf(arena.attackerSpawn)));
}

function structuresAlong({ structures, structureAt }: Arena, way: Tile[]): ArenaStructure[] {
  return [...new Set(way.flatMap((tile) => structures[structureAt[tile]!] ?? []))];
}

function gatewayAt(
  battle: Battle,
  route: Route,
  { index, face }: ArenaStructure,
  approach: Tile[],
): Gateway {
  const { structureAt, data } = battle.arena;
  const { behindGateDistance } = data.tactics;
  const marker = centreOf(face);
  const entry = approach.findIndex((tile) => structureAt[tile] === index);
  const beyond = wayAlong(battle, route, approach[entry] ?? marker).filter(
    (tile) => structureAt[tile] !== index,
  );
  return {
    marker,
    before: approach[Math.max(entry - behindGateDistance, 0)]!,
    behind: beyond[behindGateDistance] ?? beyond.at(-1) ?? marker,
  };
}

/** One of the tiles themselves, since the centre of their bounds may be rock. */
function middleOf(tiles: Tile[]): Tile {
  const centre = centreOf(boundsOf(tiles));
  return lowestBy(tiles, (tile) => distanceBetween(tile, centre))!;
}

export function attackersRoute(
  battle: Pick<Battle, 'arena' | 'layout'>,
  goal: Tile,
  strike: ArenaStructure | undefined,
): Route {
  return routeFor(battle, {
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

/** The tiles of the route from there on, but through no warp. */
export function wayAlong({ arena }: Pick<Battle, 'arena'>, route: Route, from: Tile): Tile[] {
  const way = [from];
  for (
    let tile = from;
    costAt(route, tile) > 0 && costAt(route, tile) < UNREACHABLE;
    way.push(tile)
  ) {
    tile += DIRECTION_STEP[moveAt(route, tile)]!;
    if (arena.warpAt[tile] !== NONE) break;
  }
  return way;
}
