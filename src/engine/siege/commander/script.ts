import { tileOf } from '../map/tiles';
import { NONE, groupIndex, defenderOf } from '../sim/state';
import { arrivalOf } from '../sim/mechanics/arrivals';
import type { Battle } from '../sim/battle';
import { findStructure } from '../map/battlefield';
import type { ScriptLine } from '../scenario';
import { KIND_THAT_FELL } from '../model/trigger';
import { partFor } from '../script-lines';
import { NEVER, secondOf } from '../time';
import { obey } from '../sim/mechanics';

/**
 * Runs the lines that fall due this second. Each runs once, when its moment has come and its alliance
 * has first had that role. That follows from the state alone, so a script can be edited in mid-battle.
 */
export function runScript(battle: Battle, alliance: number, second: number): void {
  const { state } = battle;
  const part = partFor(alliance, defenderOf(state));
  const lines = battle.scenario.alliances[alliance]!.script[part];
  if (lines.length === 0) return;
  const roleBegan = (part === 'defending' ? state.firstDefended : state.firstAttacked)[alliance]!;
  const mayBeDue =
    second === roleBegan || second === state.triggerSecond[0] || timesOf(lines).has(second);
  if (!mayBeDue) return;
  const due = lines
    .filter(({ when }) => Math.max(momentOf(battle, alliance, when), roleBegan) === second)
    .toSorted((a, b) => momentOf(battle, alliance, a.when) - momentOf(battle, alliance, b.when));
  for (const line of due) obey(battle, alliance, line, true);
}

const times = new WeakMap<ScriptLine[], Set<number>>();

/** So that a long script costs nothing in the seconds when none of it is due. */
function timesOf(lines: ScriptLine[]): Set<number> {
  if (!times.has(lines))
    times.set(
      lines,
      new Set(lines.flatMap(({ when }) => (when.event === undefined ? when.second : []))),
    );
  return times.get(lines)!;
}

/** The second at which the condition came true, or NEVER. */
export function momentOf(
  { arena, state }: Battle,
  alliance: number,
  when: ScriptLine['when'],
): number {
  if (when.event === undefined) return when.second;
  if (when.event === 'crown-captured') return state.firstCapture[0]!;
  if (when.event === 'arrived') {
    const marker = when.x === undefined ? NONE : tileOf(when);
    return arrivalOf(state, groupIndex(alliance, when.group), marker);
  }
  const structure = findStructure(arena.field, KIND_THAT_FELL[when.event], when.id);
  const fellTick = state.fellTick[structure] ?? NEVER;
  return fellTick === NEVER ? NEVER : secondOf(fellTick) + 1;
}
