import { partsOf, type Command } from './model/command';
import type { ScriptLine } from './scenario';
import { triggerKey, type Trigger } from './model/trigger';
import type { Battlefield } from './map/battlefield';
import { tileOf } from './map/tiles';
import { legsFrom, routeLines, waitsFor, type GroupMarker, type WaypointRoute } from './waypoints';

function subjectOf(command: Command): string {
  const { sets, group, gate } = partsOf(command);
  // An alliance has one life stone, whoever carries it.
  return sets === 'life-stone' ? sets : `${sets} ${group ?? gate}`;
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
