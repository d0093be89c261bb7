import type { MarkerView, SiegeView } from '../../engine/siege/model/view';
import type { Command, GateCommand } from '../../engine/siege/model/command';
import type { Scenario, ScriptLine } from '../../engine/siege/scenario';
import { partFor } from '../../engine/siege/script-lines';

function subjectOf(command: Command): string {
  return 'gate' in command ? `gate ${command.gate}` : `group ${command.group}`;
}

function isTimedFor({ when }: ScriptLine, second: number): boolean {
  return 'second' in when && when.second === second;
}

/** Adds a timed line, in place of an earlier one for the same group or gate and second. */
export function withCommand(lines: ScriptLine[], second: number, command: Command): ScriptLine[] {
  const added = { when: { second }, ...command };
  const earlier = lines.findLastIndex(
    (line) => isTimedFor(line, second) && subjectOf(line) === subjectOf(command),
  );
  return earlier < 0 ? [...lines, added] : lines.with(earlier, added);
}

/** A view, and what the simulator knows of that moment even where the view does not tell it. */
export interface Moment {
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
  { view, defender, queued }: Moment,
): MarkerView[] {
  return alliances.flatMap(({ script }, alliance) => {
    const waiting = queued.filter((marker) => marker.alliance === alliance);
    const byGroup = new Map(waiting.map((marker) => [marker.group, marker]));
    for (const line of script[partFor(alliance, defender)]) {
      if ('gate' in line || !isTimedFor(line, Math.ceil(view.second))) continue;
      const { group, action } = line;
      if (action === 'release') byGroup.delete(group);
      else byGroup.set(group, { alliance, group, order: action, x: line.x, y: line.y });
    }
    return [...byGroup.values()];
  });
}

/** The defender's orders for gates at the view's next whole second. */
export function pendingGateOrders(
  { alliances }: Pick<Scenario, 'alliances'>,
  { view, defender }: Moment,
): GateCommand[] {
  return (alliances[defender]?.script.defending ?? []).flatMap((line) =>
    'gate' in line && isTimedFor(line, Math.ceil(view.second)) ? [line] : [],
  );
}
