import type { MarkerView, SiegeView } from '../../engine/siege/model/view';
import { partsOf, type Command, type GateCommand } from '../../engine/siege/model/command';
import type { Scenario, ScriptLine } from '../../engine/siege/scenario';
import { partFor } from '../../engine/siege/script-lines';
import { triggerKey, triggerPartsOf, type Trigger } from '../../engine/siege/model/trigger';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { tileOf } from '../../engine/siege/map/tiles';
import {
  legsFrom,
  routeLines,
  waitsFor,
  type GroupMarker,
  type WaypointRoute,
} from '../../engine/siege/waypoints';

function subjectOf(command: Command): string {
  const { sets, group, gate } = partsOf(command);
  // An alliance has one life stone, whoever carries it.
  return sets === 'life-stone' ? sets : `${sets} ${group ?? gate}`;
}

function isTimedFor({ when }: ScriptLine, second: number): boolean {
  return triggerPartsOf(when).second === second;
}

/** The line that a new command for the same group or gate and trigger replaces. */
function replacedBy(lines: ScriptLine[], when: Trigger, command: Command): ScriptLine | undefined {
  return lines.findLast(
    (line) => triggerKey(line.when) === triggerKey(when) && subjectOf(line) === subjectOf(command),
  );
}

/** The marker that this line alone gives its group, so that nothing arrives there without it. */
function ownMarker(lines: ScriptLine[], line: ScriptLine | undefined): GroupMarker | undefined {
  const marker = line && partsOf(line).marker;
  const isShared = (other: ScriptLine): boolean => {
    const theirs = other === line ? undefined : partsOf(other).marker;
    return theirs?.group === marker!.group && tileOf(theirs) === tileOf(marker!);
  };
  return marker && !lines.some(isShared) ? marker : undefined;
}

/** Adds a line, or replaces one. What waited for the old marker then waits for the new. */
export function withCommand(lines: ScriptLine[], when: Trigger, command: Command): ScriptLine[] {
  const added = { when, ...command };
  const earlier = replacedBy(lines, when, command);
  if (!earlier) return [...lines, added];
  const [from, to] = [ownMarker(lines, earlier), partsOf(command).marker];
  return lines.map((line): ScriptLine => {
    if (line === earlier) return added;
    if (!from || !to || !waitsFor(line, from)) return line;
    return { ...line, when: { event: 'arrived', group: to.group, x: to.x, y: to.y } };
  });
}

/** Adds a route, in place of the group's order or whole route for that trigger, as far as that lies in `phase`. */
export function withRoute(
  lines: ScriptLine[],
  when: Trigger,
  route: WaypointRoute,
  field: Battlefield,
  phase = lines,
): ScriptLine[] {
  const { action, group, waypoints } = route;
  const earlier = replacedBy(lines, when, { action, group, ...waypoints[0]! });
  const from = ownMarker(lines, earlier);
  const gone = new Set([earlier, ...(from ? legsFrom(phase, from) : [])]);
  const kept = lines.filter((line) => !gone.has(line));
  return [...kept, ...routeLines(kept, when, route, field)];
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
