import type { PhaseNote } from '../model/phase';
import { triggerKey, triggerPartsOf } from '../model/trigger';
import type { ScriptPart } from '../scenario';
import { partFor } from '../script-lines';
import { NEVER } from '../time';

/** When the things that phases wait for happened, as far as a battle has been computed. */
export interface PastMoments {
  captures: { second: number; alliance: number }[];
  /** For each alliance: the second at which it first had each role, and that of each event by `triggerKey`. */
  alliances: { roleBegan: Record<ScriptPart, number>; events: Record<string, number> }[];
}

/** The second at which each phase begins. NEVER if its moment does not come, or finds the alliance in its other role. */
export function phaseStarts(
  phases: PhaseNote[],
  moments: PastMoments | undefined,
  alliance: number,
  part: ScriptPart,
): number[] {
  const known = moments?.alliances[alliance];
  return phases.map(({ when }) => {
    const moment = triggerPartsOf(when).second ?? known?.events[triggerKey(when)] ?? NEVER;
    const start = Math.max(moment, known?.roleBegan[part] ?? 0);
    const defender = moments?.captures.findLast(({ second }) => second <= start)?.alliance ?? 0;
    return partFor(alliance, defender) === part ? start : NEVER;
  });
}
