import type { MarkerView, SiegeView } from '../../engine/siege/model/view';
import { partsOf, type GateCommand } from '../../engine/siege/model/command';
import type { Scenario, ScriptLine } from '../../engine/siege/scenario';
import { partFor } from '../../engine/siege/script-lines';
import { triggerPartsOf } from '../../engine/siege/model/trigger';

function isTimedFor({ when }: ScriptLine, second: number): boolean {
  return triggerPartsOf(when).second === second;
}

/** A view, and what the simulator knows of that moment even where the view does not tell it. */
export interface SimulatedMoment {
  view: SiegeView;
  defender: number;
  queued: MarkerView[];
}

/**
 * The orders that wait in the queue, and those that join it at the view's next whole second. These
 * are read from the script, so that a click shows before the simulator has answered.
 */
export function pendingMarkers(
  { alliances }: Pick<Scenario, 'alliances'>,
  { view, defender, queued }: SimulatedMoment,
): MarkerView[] {
  return alliances.flatMap(({ script }, alliance) => {
    const waiting = queued.filter((marker) => marker.alliance === alliance);
    const byGroup = new Map(waiting.map((marker) => [marker.group, marker]));
    for (const line of script[partFor(alliance, defender)]) {
      if (!isTimedFor(line, Math.ceil(view.second))) continue;
      const { marker } = partsOf(line);
      if (marker) byGroup.set(marker.group, { alliance, ...marker });
      if (line.action === 'release') byGroup.delete(line.group);
    }
    return [...byGroup.values()];
  });
}

/** The defender's orders for gates at the view's next whole second. */
export function pendingGateOrders(
  { alliances }: Pick<Scenario, 'alliances'>,
  { view, defender }: SimulatedMoment,
): GateCommand[] {
  return (alliances[defender]?.script.defending ?? []).flatMap((line) =>
    (line.action === 'open' || line.action === 'close') && isTimedFor(line, Math.ceil(view.second))
      ? [line]
      : [],
  );
}
