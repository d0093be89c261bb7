import { triggerKey } from '../../model/trigger';
import { lastBegun, phaseName, phasesOf, type Phase } from '../../phases/phases';
import type { Alliance, ScriptPart } from '../../scenario';
import { momentOf, type Milestones, type PhaseCall } from '../../script-timing';
import { NEVER } from '../../time';
import type { MessageOf } from './messages';

/** The part of its script that an alliance follows, and the second at which each of its phases begins, or NEVER. */
export interface PhaseStarts {
  part: ScriptPart;
  starts: number[];
}

export const NO_PHASE: MessageOf<'phase'> = { type: 'phase' };

const NOTHING_YET: Milestones = { firstCapture: NEVER, fall: () => NEVER, arrival: () => NEVER };
const known = new WeakMap<Alliance['script'], Record<ScriptPart, Phase[]>>();

/** A room's scenario never changes, and its phases are asked for ten times a second. */
function roomPhases(alliance: Alliance, part: ScriptPart): Phase[] {
  if (!known.has(alliance.script)) {
    const [attacking, defending] = [
      phasesOf(alliance, 'attacking'),
      phasesOf(alliance, 'defending'),
    ];
    known.set(alliance.script, { attacking, defending });
  }
  return known.get(alliance.script)![part];
}

export function roomPhaseStarts(
  alliance: Alliance,
  part: ScriptPart,
  milestones = NOTHING_YET,
): PhaseStarts {
  return { part, starts: roomPhases(alliance, part).map(({ when }) => momentOf(milestones, when)) };
}

/** For a call that the simulator has not yet come to. */
export function withCall(
  alliance: Alliance,
  { part, starts }: PhaseStarts,
  call: PhaseCall,
): PhaseStarts {
  const isCalled = ({ when }: Phase): boolean =>
    call.part === part && triggerKey(when) === triggerKey(call.when);
  const index = roomPhases(alliance, part).findIndex(isCalled);
  return {
    part,
    starts: index < 0 ? starts : starts.with(index, Math.min(starts[index]!, call.second)),
  };
}

/** The present phase, and the first after it that has not begun. It is for that alliance alone. */
export function phaseNotice(
  alliance: Alliance,
  { part, starts }: PhaseStarts,
  second: number,
): MessageOf<'phase'> {
  const phases = roomPhases(alliance, part);
  if (phases.length < 2 && !alliance.phases?.[part].length) return NO_PHASE;
  const present = lastBegun(starts, second);
  const next = starts.findIndex((start, index) => index > present && start > second);
  const titleOf = (index: number): { index: number; name: string } => ({
    index,
    name: phaseName(phases[index]!, index),
  });
  const { text, drawing } = phases[present] ?? {};
  return {
    type: 'phase',
    present: present < 0 ? undefined : { ...titleOf(present), count: phases.length, text, drawing },
    next: next < 0 ? undefined : { ...titleOf(next), part, when: phases[next]!.when },
  };
}
