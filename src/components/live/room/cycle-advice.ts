import type { Report } from '../../../engine/siege/model/report';
import type { CycleState } from '../../../engine/siege/net/live/cycle';
import type { MessageOf } from '../../../engine/siege/net/live/messages';

const NO_ATTACKER = 'No guild was selected, so this week has no battle.';

const ADVICE: Record<CycleState, string> = {
  'idle-1': 'Registration comes next.',
  'register-guild': 'A commander who wants to attack registers the guild now.',
  'idle-2': 'Registration has closed. Marks are taken next.',
  'register-mark': 'A registered guild needs at least one mark to be selected.',
  'idle-3': 'No more marks are taken. The attackers are selected next.',
  notify: 'The attackers have been selected.',
  ready: 'The battle comes next. The owner can still buy repairs and upgrades.',
  start: 'The battle is fought now.',
  end: 'Registration opens again next.',
  'end-cycle': 'Registration opens again next.',
};

/** What the week's state means for those in the room. */
export function adviceFor({ state, selected }: MessageOf<'cycle'>): string {
  const needsAttackers = state === 'notify' || state === 'ready' || state === 'start';
  return needsAttackers && selected.length === 0 ? NO_ATTACKER : ADVICE[state];
}

/** A battle's report stays on show into the next week, whose advice takes priority. */
export function wordsAfter(
  { alliances, winner }: Report,
  cycle?: MessageOf<'cycle'>,
): { headline: string; advice: string } {
  const name = alliances[winner ?? -1]?.name ?? 'Nobody';
  return cycle && cycle.state !== 'start' && cycle.state !== 'end'
    ? { headline: `${cycle.name}.`, advice: `${adviceFor(cycle)} ${name} won the last battle.` }
    : { headline: `${name} wins.`, advice: 'The replay shows every side.' };
}
