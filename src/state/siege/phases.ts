import { useMemo } from 'react';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { partsOf } from '../../engine/siege/model/command';
import { followMarker, indexOfPhase, type PhaseAddress } from '../../engine/siege/phases/edits';
import { lastBegun, phasesOf, type Phase, type Scripted } from '../../engine/siege/phases/phases';
import { phaseStarts } from '../../engine/siege/phases/starts';
import type { ScriptLine, ScriptPart } from '../../engine/siege/scenario';
import type { MapOrder } from '../../feed/local/local-source';
import type { SiegeSource } from '../../feed/source';
import { useSiegeEditor } from './editor';
import { useFrameOf, useStatus } from './use-source';
import { withCommand, withRoute } from '../../engine/siege/script-edits';

export function openPhase(phase: PhaseAddress | undefined): void {
  useSiegeEditor.setState({ phase });
}

/** The phase that takes the orders and the drawing. An undo may have taken it away. */
export function openPhaseOf(
  alliance: Scripted,
  address = useSiegeEditor.getState().phase,
): (Phase & PhaseAddress & { index: number }) | undefined {
  if (!address) return undefined;
  const phases = phasesOf(alliance, address.part);
  const index = indexOfPhase(phases, address.when);
  return index < 0 ? undefined : { ...phases[index]!, part: address.part, index };
}

export function useOpenPhase(alliance: Scripted): ReturnType<typeof openPhaseOf> {
  const address = useSiegeEditor(({ phase }) => phase);
  return useMemo(() => address && openPhaseOf(alliance, address), [alliance, address]);
}

/** Writes an order into a phase, in place of the group's last. A later phase that waited for that one's end waits for this one's. */
export function addOrderToScript(
  alliance: Scripted,
  { part, when }: PhaseAddress,
  order: MapOrder,
  field: Battlefield,
): void {
  const ownLines = (): ScriptLine[] => openPhaseOf(alliance, { part, when })?.lines ?? [];
  const markersOf = (group?: number): ScriptLine[] =>
    ownLines().filter((line) => partsOf(line).marker && partsOf(line).group === group);
  switch (order.kind) {
    case 'route': {
      const { group, waypoints } = order;
      const action = part === 'defending' ? 'defend' : 'attack';
      const route = { action, group, waypoints } as const;
      const oldEnd = markersOf(group).at(-1);
      alliance.script[part] = withRoute(alliance.script[part], when, route, field, ownLines());
      return followMarker(alliance, part, oldEnd, markersOf(group).at(-1));
    }
    case 'command': {
      const { command } = order;
      const [replaced] = markersOf(partsOf(command).group);
      alliance.script[part] = withCommand(alliance.script[part], when, command);
      return followMarker(alliance, part, replaced, { when, ...command });
    }
  }
}

/** A part of a script as phases, with when each begins in the source's battle and which is the present one. */
export function usePhases(
  source: SiegeSource,
  scripted: Scripted,
  alliance: number,
  part: ScriptPart,
): { phases: Phase[]; starts: number[]; present: number } {
  const moments = useStatus(source, 'moments');
  const phases = useMemo(() => phasesOf(scripted, part), [scripted, part]);
  const starts = phaseStarts(phases, moments, alliance, part);
  const present = useFrameOf(source, (frame) => lastBegun(starts, frame?.second ?? 0));
  return { phases, starts, present };
}
