import { isAttacking, Side } from '../kills';
import { distanceBetween, nearestTileOf, nearestTileWhere, type Tile } from '../map/tiles';
import { Order } from '../orders';
import { NONE, type Arena, type Fixture } from './arena';
import type { Battle } from './battle';
import { routeFor } from './route-cache';
import type { Leg, Squad } from './squad';
import { Leader } from './state';

/** "On or beside". */
const BESIDE = 1;

/** Reads the squad's marker again, after it has moved, a structure has fallen or the sides have swapped. */
export function refreshSquad(battle: Battle, squad: Squad): void {
  const { state, arena } = battle;
  squad.order = state.order[squad.index]!;
  squad.attacking = isAttacking(state.side[squad.alliance]!);
  const markers = state.split[squad.index] ? arena.spots : [state.marker[squad.index]!];
  const isIdle = squad.group.size === 0 || state.leader[squad.index] === Leader.Nobody;
  squad.legs = isIdle ? [] : markers.map((marker) => legTo(battle, squad, marker));
}

export function refreshSquads(battle: Battle): void {
  for (const squad of battle.squads) refreshSquad(battle, squad);
}

function legTo(battle: Battle, squad: Squad, marker: Tile): Leg {
  const { arena, state } = battle;
  const isActive = squad.order !== Order.Wait;
  const spot = isActive ? spotBeside(arena, marker) : NONE;
  const strike =
    isActive && squad.attacking && spot === NONE ? fixtureToStrike(battle, squad, marker) : NONE;
  const goal = arena.spots[spot] ?? standingRoomNear(battle, marker);
  const breaks = state.side[squad.alliance] !== Side.Defence;
  const walk = routeFor(arena, state.fixtureHealth, { goal, strike, breaks, jumps: false });
  const jumps = squad.teleporterPercent > 0;
  const jump = jumps ? routeFor(arena, state.fixtureHealth, { goal, strike, breaks, jumps }) : walk;
  return { walk, jump, strike, spot };
}

function spotBeside({ spots }: Arena, marker: Tile): number {
  return spots.findIndex((spot) => distanceBetween(spot, marker) <= BESIDE);
}

/** A statue is struck under Attack or Defend, a gate under Attack; other buildings only if marked squarely. */
function fixtureToStrike({ arena, state }: Battle, { order }: Squad, marker: Tile): number {
  const stands = ({ index }: Fixture): boolean => state.fixtureHealth[index]! > 0;
  const isBeside = (fixture: Fixture): boolean =>
    stands(fixture) && distanceBetween(nearestTileOf(fixture.face, marker), marker) <= BESIDE;
  const under = arena.fixtures[arena.fixtureAt[marker]!];
  if (order === Order.Attack && under && stands(under)) return under.index;
  const candidates = order === Order.Attack ? [...arena.statues, ...arena.gates] : arena.statues;
  return candidates.find(isBeside)?.index ?? NONE;
}

/** A marker may lie in a wall, on a roof or on a warp. One on a gate stays there, to be neared from either side. */
function standingRoomNear({ arena, state }: Battle, marker: Tile): Tile {
  return nearestTileWhere(marker, (tile) => {
    const fixture = arena.fixtures[arena.fixtureAt[tile]!];
    const isBuiltOn = fixture && !fixture.isGate && state.fixtureHealth[fixture.index]! > 0;
    return arena.walkable[tile] === 1 && arena.warpAt[tile] === NONE && !isBuiltOn;
  });
}
