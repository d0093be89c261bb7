import { groupBy } from '../../lists';
import type { PhaseNote } from '../model/phase';
import { triggerKey, triggerPartsOf } from '../model/trigger';
import type { Alliance, ScriptLine, ScriptPart } from '../scenario';
import { arrivalAfter, inReadingOrder } from '../script-lines';

/** A way to read a script. The simulator knows only the lines. */
export interface Phase extends PhaseNote {
  /** Those with its trigger, then the further legs of the routes that they begin. */
  lines: ScriptLine[];
}

export type Scripted = Pick<Alliance, 'script' | 'phases'>;

/** Every line is in one phase. Lines whose trigger has no note make a phase without a name. */
export function phasesOf({ script, phases: notes }: Scripted, part: ScriptPart): Phase[] {
  const phases = (notes?.[part] ?? []).map((note): Phase => ({ ...note, lines: [] }));
  const byTrigger = new Map(phases.toReversed().map((phase) => [triggerKey(phase.when), phase]));
  const legs = legsByTrigger(script[part], byTrigger);
  const takeLegs = ({ lines }: Phase): void => {
    // The list grows as it is walked, so a route is followed to its end.
    for (const line of lines) {
      const arrival = arrivalAfter(line);
      if (!arrival) continue;
      lines.push(...(legs.get(triggerKey(arrival)) ?? []));
      legs.delete(triggerKey(arrival));
    }
  };
  const phaseFor = ({ when }: ScriptLine): Phase => {
    const phase = byTrigger.get(triggerKey(when)) ?? { when, lines: [] };
    if (!byTrigger.has(triggerKey(when))) phases.splice(placeFor(phases, phase), 0, phase);
    byTrigger.set(triggerKey(when), phase);
    return phase;
  };

  for (const [, line] of inReadingOrder(script[part])) {
    if (!legs.has(triggerKey(line.when))) phaseFor(line).lines.push(line);
  }
  phases.forEach(takeLegs);
  // Any legs left wait for each other in a cycle, so no route leads to them.
  for (const line of [...legs.values()].flat()) phaseFor(line).lines.push(line);
  return inClockOrder(phases.filter((phase) => phase.lines.length > 0 || !isBlank(phase)));
}

/** Such a note only holds its lines' place in the order, and goes with the last of them. */
export function isBlank({ name, text, drawing }: PhaseNote): boolean {
  return (name ?? text ?? drawing) === undefined;
}

export function phaseName({ name }: PhaseNote, index: number): string {
  return name?.trim() || `Phase ${index + 1}`;
}

/** The index of the latest of these starts to have come, or -1. Of two that come together, the later in the list. */
export function lastBegun(starts: number[], second: number): number {
  return starts.lastIndexOf(Math.max(...starts.filter((start) => start <= second)));
}

/** The lines that wait for an arrival which another line brings about, and which no note names. */
function legsByTrigger(lines: ScriptLine[], noted: Map<string, Phase>): Map<string, ScriptLine[]> {
  const arrivals = new Set(lines.flatMap((line) => arrivalAfter(line) ?? []).map(triggerKey));
  const legs = groupBy(lines, ({ when }) => triggerKey(when));
  return new Map([...legs].filter(([key]) => arrivals.has(key) && !noted.has(key)));
}

function secondOf({ when }: PhaseNote): number | undefined {
  return triggerPartsOf(when).second;
}

/** Where a new phase goes in the list: before the first that is timed later, or else last. The opening comes first. */
export function placeFor(phases: PhaseNote[], phase: PhaseNote): number {
  const second = secondOf(phase) ?? Infinity;
  const later = second === 0 ? 0 : phases.findIndex((other) => (secondOf(other) ?? -1) > second);
  return later < 0 ? phases.length : later;
}

/** The timed phases change places among themselves, and the others stay. */
function inClockOrder(phases: Phase[]): Phase[] {
  const timed = phases
    .filter((phase) => secondOf(phase) !== undefined)
    .toSorted((a, b) => secondOf(a)! - secondOf(b)!);
  return phases.map((phase) => (secondOf(phase) === undefined ? phase : timed.shift()!));
}
