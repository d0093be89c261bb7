import type { OddsQuestion } from '../../engine/siege/advice/paired';
import { isSame } from '../../engine/same';
import { hasSameBattle } from '../../engine/siege/rehearsal/revision';

/** Why the battles behind a result cannot be fought again, if they cannot. */
export function whyOtherBattles(asked: OddsQuestion, now: OddsQuestion): string | undefined {
  if (asked.ours !== now.ours) return `This is for ${asked.scenario.alliances[asked.ours]!.name}.`;
  if (asked.data !== now.data) return 'The game data has changed since.';
  return hasSameBattle(asked.scenario, now.scenario)
    ? undefined
    : 'The scenario has changed since.';
}

/** Why a result no longer answers the question, if it does not. */
export function whyOutdated(asked: OddsQuestion, now: OddsQuestion): string | undefined {
  const { min, max } = asked.range;
  const otherRange = `This is for an enemy at ${min} to ${max} %.`;
  return whyOtherBattles(asked, now) ?? (isSame(asked.range, now.range) ? undefined : otherRange);
}
