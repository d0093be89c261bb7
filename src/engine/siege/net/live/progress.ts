import { SIMULATOR_VERSION } from '../../simulator-version';
import { nextState, resumeCycle, type Cycle } from './cycle';
import type { RoomRules } from './room-rules';
import {
  isBattleDue,
  isFighting,
  isInterrupted,
  nextLineup,
  type RoomBattle,
  type RoomState,
} from './room-state';
import { RefusedRequest } from './requests';

export function withBattleBegun(rules: RoomRules, state: RoomState): RoomState {
  const { castle, spent, cycle } = state;
  const start = { lineup: nextLineup(rules, state), castle, spent, since: cycle?.since };
  return { ...state, battle: { ...start, simulator: SIMULATOR_VERSION, speed: 1, paused: false } };
}

export function withPace(
  state: RoomState,
  pace: Partial<Pick<RoomBattle, 'speed' | 'paused' | 'lastTick'>>,
): RoomState {
  if (!isFighting(state)) throw new RefusedRequest('No battle is being fought');
  return { ...state, battle: { ...state.battle!, ...pace } };
}

/**
 * `again` puts the castle and its owner back as they were, and refunds the work that this undoes.
 * With `next` the winner defends what is left.
 */
export function withNextBattle(state: RoomState, how: 'again' | 'next'): RoomState {
  const { battle, cycle } = state;
  if (isInterrupted(state)) return withoutBattle(state);
  if (cycle) throw new RefusedRequest('The weekly cycle brings the next battle');
  if (!battle?.ending) throw new RefusedRequest('The battle is not over');
  const next = withoutBattle(state);
  const { lineup, castle, spent } = battle;
  return how === 'next' ? next : { ...next, owner: lineup[0]!, castle, spent };
}

export function withStateSkipped(state: RoomState, now: number): RoomState {
  const { cycle } = state;
  if (!cycle) throw new RefusedRequest('This room does not follow the weekly cycle');
  return { ...state, cycle: { ...cycle, skippedMs: Math.max(cycle.until - now, cycle.skippedMs) } };
}

export function withCycleResumed({ data }: RoomRules, state: RoomState, now: number): RoomState {
  const { cycle } = state;
  return cycle ? { ...state, cycle: resumeCycle(data, cycle, now + cycle.skippedMs) } : state;
}

/** The next thing that the calendar does to a weekly room, or the same state if it does nothing yet. */
export function withCycleFollowed(
  rules: RoomRules,
  state: RoomState,
  now: number,
  moment: { tick?: number; hasRoomForBattle: boolean },
): RoomState {
  const { cycle, battle } = state;
  if (!cycle) return state;
  const hasRunOut = now + cycle.skippedMs >= cycle.until;
  const isThisWeeks = battle?.since === cycle.since;
  if (isFighting(state)) {
    // The cycle waits for the battle's result, which names the owner.
    const isLeftAlone = battle!.lastTick !== undefined || (isThisWeeks && !hasRunOut);
    return isLeftAlone ? state : withPace(state, { lastTick: moment.tick });
  }
  if (battle && !isThisWeeks && isBattleAhead(cycle)) return withoutBattle(state);
  if (hasRunOut) return { ...state, cycle: nextState(rules.data, cycle) };
  return isBattleDue(rules, state) && moment.hasRoomForBattle
    ? withBattleBegun(rules, state)
    : state;
}

/** Until then, the last battle's report and replay stay on show. */
function isBattleAhead({ state }: Cycle): boolean {
  return state === 'notify' || state === 'ready' || state === 'start';
}

function withoutBattle(state: RoomState): RoomState {
  return { ...state, round: state.round + 1, battle: undefined };
}
