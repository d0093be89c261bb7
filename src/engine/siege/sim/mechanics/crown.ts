import { isAttacking, Side } from '../../sides';
import type { Battlefield } from '../../map/battlefield';
import { distanceBetween, isOnMap, tileAt, xOf, yOf } from '../../map/tiles';
import type { Scenario } from '../../scenario';
import { NEVER, secondOf } from '../../time';
import { ALLIANCE_COUNT, defenderOf, Leader, NONE, tickOf, type State } from '../state';
import { record, type Battle } from '../battle';
import { headsOn, seatedOn } from '../crowd';
import { refreshGroups } from '../destinations';
import { lift } from '../placing';
import { randomBelow } from '../random';
import { enter, spawnOf } from './respawn';
import type { CrownView } from '../../model/view';

export const CROWN_COLUMNS = {
  /** The player on each switch, and last on the crown. */
  holder: [Int16Array, 'spots', NONE],
  crownProgress: [Int32Array, 1],
  captures: [Int32Array, ALLIANCE_COUNT],
  /** These three are seconds of the battle. */
  firstCapture: [Int32Array, 1, NEVER],
  firstAttacked: [Int32Array, ALLIANCE_COUNT, NEVER],
  firstDefended: [Int32Array, ALLIANCE_COUNT, NEVER],
} as const;

/** A city has no switches to refuse: there, a shrine always locks the Cornerstone. */
export function doStatuesLock({ statuesLock }: Scenario, { switches }: Battlefield): boolean {
  return statuesLock || switches.length === 0;
}

export function isLocked({ arena, scenario, state }: Battle): boolean {
  return (
    doStatuesLock(scenario, arena.field) &&
    arena.statues.some(({ index }) => state.structureHealth[index]! > 0)
  );
}

/** Once a second: who holds the switches and the crown, and whether that has gone on long enough. */
export function checkCrown(battle: Battle): void {
  const { arena, state, allianceOf } = battle;
  const locked = isLocked(battle);
  let heldBy = NONE;
  for (let spot = 0; spot < arena.spots.length; spot++) {
    const holder = locked ? NONE : holderOf(battle, spot);
    state.holder[spot] = holder;
    const alliance = holder === NONE ? NONE : allianceOf[holder]!;
    heldBy = spot === 0 || alliance === heldBy ? alliance : NONE;
  }
  if (heldBy === NONE) return;
  if (++state.crownProgress[0]! >= arena.data.siege.captureSeconds) capture(battle, heldBy);
}

function holderOf(battle: Battle, spot: number): number {
  const { arena, state, crowd } = battle;
  const { holdWithin } = arena.data.siege;
  const centre = arena.spots[spot]!;
  const last = state.holder[spot]!;
  const stays =
    last !== NONE &&
    state.health[last]! > 0 &&
    distanceBetween(state.tile[last]!, centre) <= holdWithin;
  if (stays) return last;

  // Everyone in range has the same chance of being first to the spot.
  let holder = NONE;
  let seen = 0;
  for (let y = yOf(centre) - holdWithin; y <= yOf(centre) + holdWithin; y++) {
    for (let x = xOf(centre) - holdWithin; x <= xOf(centre) + holdWithin; x++) {
      if (!isOnMap(x, y) || headsOn(crowd, tileAt(x, y)) === 0) continue;
      for (let seat = 0; seat < crowd.capacity; seat++) {
        const player = seatedOn(crowd, tileAt(x, y), seat);
        if (player !== NONE && mayHold(battle, player, spot) && randomBelow(state, ++seen) === 0)
          holder = player;
      }
    }
  }
  return holder;
}

function mayHold({ arena, state, allianceOf }: Battle, player: number, spot: number): boolean {
  const side = state.side[allianceOf[player]!]!;
  return spot === arena.spots.length - 1 ? isAttacking(side) : side !== Side.None;
}

function capture(battle: Battle, captor: number): void {
  const { state } = battle;
  const loser = defenderOf(state);
  takeSide(state, loser, state.side[captor]!);
  takeSide(state, captor, Side.Defence);
  state.owner.fill(captor);
  state.captures[captor]!++;
  state.crownProgress[0] = 0;
  state.firstCapture[0] = Math.min(state.firstCapture[0]!, secondOf(tickOf(state)));
  state.holder.fill(NONE);
  record(battle, { kind: 'crown-captured', alliance: captor });

  for (const { index, alliance } of battle.groups) {
    if (alliance !== captor && alliance !== loser) continue;
    // Orders given for the old role make no sense in the new one.
    state.queuedLeader[index] = Leader.Nobody;
    if (state.leader[index] === Leader.Person) state.leader[index] = Leader.BuiltIn;
  }
  refreshGroups(battle);
  sendAttackersHome(battle);
}

export function takeSide(state: State, alliance: number, side: number): void {
  state.side[alliance] = side;
  const firstTimes = side === Side.Defence ? state.firstDefended : state.firstAttacked;
  firstTimes[alliance] = Math.min(firstTimes[alliance]!, secondOf(tickOf(state)));
}

function sendAttackersHome(battle: Battle): void {
  const { state } = battle;
  for (let player = 0; player < state.health.length; player++) {
    const group = battle.groups[battle.groupOf[player]!]!;
    if (!group.attacking || state.health[player] === 0) continue;
    lift(battle, player);
    enter(battle, player, spawnOf(battle, group.alliance), state.health[player]);
  }
}

export function crownView(battle: Battle): CrownView {
  const { state, allianceOf } = battle;
  return {
    progressSeconds: state.crownProgress[0]!,
    locked: isLocked(battle),
    holders: Array.from(state.holder, (player) =>
      player === NONE ? undefined : allianceOf[player],
    ),
  };
}
