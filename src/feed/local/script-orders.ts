import type { MarkerView, SiegeView } from '../../engine/runner/view';
import type { Command } from '../../engine/siege/orders';
import type { Scenario, ScriptLine, ScriptPart } from '../../engine/siege/scenario';

export function partFor(alliance: number, defender: number): ScriptPart {
  return alliance === defender ? 'defending' : 'attacking';
}

function subjectOf(command: Command): string {
  return 'gate' in command ? `gate ${command.gate}` : `group ${command.group}`;
}

/** Adds a timed line, in place of an earlier one for the same group or gate and second. */
export function withCommand(lines: ScriptLine[], second: number, command: Command): ScriptLine[] {
  const added = { when: { second }, ...command };
  const earlier = lines.findLastIndex(
    (line) =>
      'second' in line.when &&
      line.when.second === second &&
      subjectOf(line) === subjectOf(command),
  );
  return earlier < 0 ? [...lines, added] : lines.with(earlier, added);
}

/**
 * The timed orders that are due by the view's next whole second and are not on the map yet. Orders
 * due together go out in turn, so one may be as much as `queueSeconds` late.
 */
export function pendingMarkers(
  { alliances }: Pick<Scenario, 'alliances'>,
  view: Pick<SiegeView, 'second' | 'markers'>,
  defender: number,
  queueSeconds: number,
): MarkerView[] {
  return alliances.flatMap(({ script }, alliance) => {
    const latest = new Map<number, { second: number; line: ScriptLine }>();
    for (const line of script[partFor(alliance, defender)]) {
      if ('gate' in line || !('second' in line.when)) continue;
      const { second } = line.when;
      const earliest = latest.get(line.group)?.second ?? view.second - queueSeconds;
      if (second >= earliest && second <= Math.ceil(view.second)) {
        latest.set(line.group, { second, line });
      }
    }
    return [...latest.values()].flatMap(({ line }) => {
      if (!('x' in line)) return [];
      const { group, action: order, x, y } = line;
      const shown = view.markers.find((it) => it.alliance === alliance && it.group === group);
      const isOut = shown?.order === order && shown.x === x && shown.y === y && !shown.builtIn;
      return isOut ? [] : [{ alliance, group, order, x, y }];
    });
  });
}
