import type { Point } from './map/tiles';
import { KIND_THAT_FELL, triggerKey, type Trigger } from './model/trigger';
import type { ScriptPart } from './scenario';

/** When the things that a script waits for happened, in seconds, or NEVER. A simulated battle and a real one each tell their own. */
export interface Milestones {
  firstCapture: number;
  fall(kind: 'gate' | 'statue', id: number): number;
  /** The group's first arrival at that marker, or with none at any. */
  arrival(group: number, marker?: Point): number;
  /** Those of the part of the script that is asked about. */
  calls?: Pick<PhaseCall, 'when' | 'second'>[];
}

/** A leader has called a phase early: for that part of the alliance's script, its trigger has come true. */
export interface PhaseCall {
  alliance: number;
  part: ScriptPart;
  when: Trigger;
  second: number;
}

/** The second at which the condition came true, or NEVER. */
export function momentOf(milestones: Milestones, when: Trigger): number {
  const call = milestones.calls?.find((one) => triggerKey(one.when) === triggerKey(when));
  return Math.min(uncalledMomentOf(milestones, when), call?.second ?? Infinity);
}

function uncalledMomentOf(milestones: Milestones, when: Trigger): number {
  switch (when.event) {
    case undefined:
      return when.second;
    case 'crown-captured':
      return milestones.firstCapture;
    case 'arrived':
      return milestones.arrival(when.group, when.x === undefined ? undefined : when);
    default:
      return milestones.fall(KIND_THAT_FELL[when.event], when.id);
  }
}

/**
 * The lines that fall due at a second that `isWanted`, in the order in which they run. Each falls due
 * once: when its moment has come and its alliance has first had the role, which it took at `roleBegan`.
 */
export function linesDue<Line extends { when: Trigger }>(
  lines: Line[],
  milestones: Milestones,
  roleBegan: number,
  isWanted: (second: number) => boolean,
): { line: Line; second: number }[] {
  const due = [];
  for (const line of lines) {
    const moment = momentOf(milestones, line.when);
    const second = Math.max(moment, roleBegan);
    if (isWanted(second)) due.push({ line, moment, second });
  }
  return due.toSorted((a, b) => a.moment - b.moment);
}
