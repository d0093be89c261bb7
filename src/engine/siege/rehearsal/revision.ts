import { isSame } from '../../same';
import { SCRIPT_PARTS, type Scenario, type ScriptLine } from '../scenario';

export function hasSameArena(a: Scenario, b: Scenario): boolean {
  return isSame([a.map, a.structures], [b.map, b.structures]);
}

/** Whether two scenarios differ in nothing but scripts, names and crests. */
export function hasSameOpening(a: Scenario, b: Scenario): boolean {
  const openingOf = (scenario: Scenario): object => ({
    ...scenario,
    name: '',
    alliances: scenario.alliances.map(({ groups }) =>
      groups.map((group) => ({ ...group, name: '' })),
    ),
  });
  return isSame(openingOf(a), openingOf(b));
}

/** The lines of either scenario that were added, removed, changed or moved. */
export function changedLines(a: Scenario, b: Scenario): ScriptLine[] {
  return a.alliances.flatMap(({ script }, alliance) =>
    SCRIPT_PARTS.flatMap((part) =>
      withoutCommonEnds(script[part], b.alliances[alliance]!.script[part]),
    ),
  );
}

function withoutCommonEnds(a: ScriptLine[], b: ScriptLine[]): ScriptLine[] {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && isSame(a[head], b[head])) head++;
  let tail = 0;
  while (head + tail < shorter && isSame(a.at(-1 - tail), b.at(-1 - tail))) tail++;
  return [...a.slice(head, a.length - tail), ...b.slice(head, b.length - tail)];
}
