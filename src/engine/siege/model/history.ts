import type { BattleEvent } from './event';

/** What a stretch of a battle brought. */
export interface History {
  events: BattleEvent[];
  /** The living of each alliance, every STRENGTH_SAMPLE_SECONDS. */
  strengths: number[][];
}

export const NO_HISTORY: History = { events: [], strengths: [] };

export function joinHistory(before: History, after: History): History {
  return {
    events: [...before.events, ...after.events],
    strengths: [...before.strengths, ...after.strengths],
  };
}
