import { MOST_PHASES, type PhaseNote } from '../model/phase';
import { triggerKey, triggerPartsOf, type Trigger } from '../model/trigger';
import type { ScriptLine, ScriptPart } from '../scenario';
import { arrivalAfter } from '../script-lines';
import { isBlank, phasesOf, placeFor, type Phase, type Scripted } from './phases';

// Each of these changes the alliance in place, so pass it the Immer draft of an edit.

/** Names a phase, for as long as its trigger stays the same. */
export interface PhaseAddress {
  part: ScriptPart;
  when: Trigger;
}

export function indexOfPhase(phases: PhaseNote[], when: Trigger | undefined): number {
  return phases.findIndex((phase) => when && triggerKey(phase.when) === triggerKey(when));
}

export function addPhase(alliance: Scripted, part: ScriptPart, note: PhaseNote): void {
  const phases = phasesOf(alliance, part);
  keepNotes(alliance, part, phases.toSpliced(placeFor(phases, note), 0, { ...note, lines: [] }));
}

export function describePhase(
  alliance: Scripted,
  { part, when }: PhaseAddress,
  change: Partial<Omit<PhaseNote, 'when'>>,
): void {
  const phases = phasesOf(alliance, part);
  Object.assign(phases[indexOfPhase(phases, when)]!, change);
  keepNotes(alliance, part, phases);
}

/** With its orders. */
export function removePhase(alliance: Scripted, { part, when }: PhaseAddress): void {
  const phases = phasesOf(alliance, part);
  const { lines } = phases.splice(indexOfPhase(phases, when), 1)[0]!;
  alliance.script[part] = alliance.script[part].filter((line) => !lines.includes(line));
  keepNotes(alliance, part, phases);
}

export function retriggerPhase(alliance: Scripted, address: PhaseAddress, to: Trigger): void {
  const phases = phasesOf(alliance, address.part);
  retrigger(phases[indexOfPhase(phases, address.when)]!, to);
  keepNotes(alliance, address.part, phases);
}

/** Changes places with its neighbour. Two timed phases change times too. Gives its trigger afterwards. */
export function movePhase(alliance: Scripted, { part, when }: PhaseAddress, by: 1 | -1): Trigger {
  const phases = phasesOf(alliance, part);
  const index = indexOfPhase(phases, when);
  const [moved, other] = [phases[index]!, phases[index + by]!];
  const [own, theirs] = [moved, other].map((phase) => triggerPartsOf(phase.when).second);
  const isRetimed = own !== undefined && theirs !== undefined;
  if (isRetimed) {
    retrigger(moved, { second: theirs });
    retrigger(other, { second: own });
  }
  keepNotes(alliance, part, phases.with(index, other).with(index + by, moved));
  return isRetimed ? { second: theirs } : when;
}

/** Once no line gives the marker of `from`, all that waited for an arrival there waits at that of `to`. */
export function followMarker(
  alliance: Scripted,
  part: ScriptPart,
  from: ScriptLine | undefined,
  to: ScriptLine | undefined,
): void {
  const [before, after] = [from && arrivalAfter(from), to && arrivalAfter(to)];
  if (!before || !after) return;
  const isOld = (when?: Trigger): boolean => !!when && triggerKey(when) === triggerKey(before);
  if (alliance.script[part].some((line) => isOld(arrivalAfter(line)))) return;
  const followed = <Waiting extends { when: Trigger }>(it: Waiting): Waiting =>
    isOld(it.when) ? { ...it, when: after } : it;
  alliance.script[part] = alliance.script[part].map(followed);
  if (alliance.phases) alliance.phases[part] = alliance.phases[part].map(followed);
}

export function changeLine(
  alliance: Scripted,
  part: ScriptPart,
  index: number,
  line: ScriptLine,
): void {
  followMarker(alliance, part, alliance.script[part].splice(index, 1, line)[0], line);
}

function retrigger(phase: Phase, to: Trigger): void {
  const from = triggerKey(phase.when);
  for (const line of phase.lines) if (triggerKey(line.when) === from) line.when = to;
  phase.when = to;
}

/** A blank note only holds its phase's place, so a script with very many phases does without. */
function keepNotes(alliance: Scripted, part: ScriptPart, phases: Phase[]): void {
  const kept = phases.length > MOST_PHASES ? phases.filter((phase) => !isBlank(phase)) : phases;
  alliance.phases ??= { attacking: [], defending: [] };
  alliance.phases[part] = kept.map(({ lines: _lines, ...note }) => note);
}
