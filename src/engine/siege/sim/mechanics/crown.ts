import { isLocked } from './statues';
import { playersWithin } from '../scan';
import type { Players } from '../players';
import { groupsOf } from '../group';
import { endErrands } from './errands';
import { roomAtHome } from './respawn';
import { moveTo } from '../placing';
import { Activity, ALLIANCE_COUNT, defenderOf, Leader, NONE, tickOf, type State } from '../state';
import { isAttacking, Side } from '../../sides';
import { distanceBetween } from '../../map/tiles';
import { NEVER, secondOf } from '../../time';
import { record, type Battle } from '../battle';
import { refreshGroups } from '../destinations';
import { randomBelow } from '../random';
import type { CrownView } from '../../model/view';

export const CROWN_COLUMNS = {
  /** The player on each switch, and last on the crown. */
  holder: [Int16Array, 'spots', NONE],
  crownProgress: [Int32Array, 1],
  /** In all, with the switches and the crown in hand, and as the castle's owner. */
  crownSeconds: [Int32Array, ALLIANCE_COUNT],
  ownerSeconds: [Int32Array, ALLIANCE_COUNT],
  captures: [Int32Array, ALLIANCE_COUNT],
  /** These three are seconds of the battle. */
  firstCapture: [Int32Array, 1, NEVER],
  firstAttacked: [Int32Array, ALLIANCE_COUNT, NEVER],
  firstDefended: [Int32Array, ALLIANCE_COUNT, NEVER],
} as const;

/** Once a second: who holds the switches and the crown, and whether that has gone on long enough. */
export function checkCrown(battle: Battle): void {
  const { arena, state, allianceOf } = battle;
  const locked = isLocked(battle);
  state.ownerSeconds[defenderOf(state)]!++;
  let heldBy = NONE;
  for (let spot = 0; spot < arena.spots.length; spot++) {
    const holder = locked ? NONE : holderOf(battle, spot);
    state.holder[spot] = holder;
    const alliance = holder === NONE ? NONE : allianceOf[holder]!;
    heldBy = spot === 0 || alliance === heldBy ? alliance : NONE;
  }
  if (heldBy === NONE && battle.switches.interruptionClears) state.crownProgress[0] = 0;
  if (heldBy === NONE) return;
  state.crownSeconds[heldBy]!++;
  if (++state.crownProgress[0]! >= arena.data.siege.captureSeconds) capture(battle, heldBy);
}

function holderOf(battle: Battle, spot: number): number {
  const { arena, state } = battle;
  const last = state.holder[spot]!;
  if (last !== NONE && state.health[last]! > 0 && isOnSpot(battle, last, spot)) return last;

  // Everyone in range has the same chance of being first to the spot.
  const candidates = playersWithin(battle, arena.spots[spot]!, arena.data.siege.holdWithin).filter(
    (player) => mayHold(battle, player, spot),
  );
  return candidates.length === 0 ? NONE : candidates[randomBelow(state, candidates.length)]!;
}

export function isOnSpot({ arena, state }: Battle, player: number, spot: number): boolean {
  return distanceBetween(state.tile[player]!, arena.spots[spot]!) <= arena.data.siege.holdWithin;
}

export function isHeldBy({ state, allianceOf }: Battle, spot: number, alliance: number): boolean {
  const holder = state.holder[spot]!;
  return holder !== NONE && allianceOf[holder] === alliance;
}

export function mayHold(
  { arena, state, allianceOf, switches, masters }: Battle,
  player: number,
  spot: number,
): boolean {
  const alliance = allianceOf[player]!;
  const side = state.side[alliance]!;
  if (spot < arena.spots.length - 1) return side !== Side.None;
  return isAttacking(side) && (!switches.masterTakesCrown || masters[alliance] === player);
}

/** The player with the crown as a job, or else the sturdiest lord, or else the sturdiest of all. */
export function masterOf({ jobs, fighters, allianceOf }: Players, alliance: number): number {
  const rank = (player: number): number =>
    jobs[player] === 'crown' ? 2 : Number(fighters[player]!.summons);
  const players = [...allianceOf.keys()].filter((player) => allianceOf[player] === alliance);
  return (
    players.toSorted(
      (a, b) => rank(b) - rank(a) || fighters[b]!.maxHealth - fighters[a]!.maxHealth,
    )[0] ?? NONE
  );
}

export function capture(battle: Battle, captor: number): void {
  const { state } = battle;
  const loser = defenderOf(state);
  takeSide(state, loser, state.side[captor]!);
  takeSide(state, captor, Side.Defence);
  state.owner.fill(captor);
  state.captures[captor]!++;
  state.crownProgress[0] = 0;
  state.firstCapture[0] = Math.min(state.firstCapture[0]!, secondOf(tickOf(state)));
  state.holder.fill(NONE);
  state.stones[0] = 0;
  state.triggerSecond[0] = secondOf(tickOf(state));
  record(battle, { kind: 'crown-captured', alliance: captor });

  // Orders given for the old role make no sense in the new one.
  const swapped = [...groupsOf(battle, captor), ...groupsOf(battle, loser)];
  endErrands(battle, swapped, () => true);
  for (const { index } of swapped) {
    state.hasCatapultOrder[index] = 0;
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
    const home = roomAtHome(battle, player);
    if (home !== NONE) moveTo(battle, player, home);
    state.activity[player] = Activity.Resting;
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
