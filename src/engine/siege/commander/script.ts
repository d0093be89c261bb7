import { memoised } from '../../memoised';
import { tileOf } from '../map/tiles';
import { NONE, groupIndex, defenderOf } from '../sim/state';
import { arrivalOf } from '../sim/mechanics/arrivals';
import type { Battle } from '../sim/battle';
import { findStructure } from '../map/battlefield';
import type { ScriptLine } from '../scenario';
import { partFor } from '../script-lines';
import { linesDue, type Milestones } from '../script-timing';
import { NEVER, secondOf } from '../time';
import { obey } from '../sim/mechanics';

/** Runs the lines that fall due this second. That follows from the state alone, so a script can be edited in mid-battle. */
export function runScript(battle: Battle, alliance: number, second: number): void {
  const { state } = battle;
  const part = partFor(alliance, defenderOf(state));
  const lines = battle.scenario.alliances[alliance]!.script[part];
  if (lines.length === 0) return;
  const roleBegan = (part === 'defending' ? state.firstDefended : state.firstAttacked)[alliance]!;
  const mayBeDue =
    second === roleBegan ||
    second === state.triggerSecond[0] ||
    timesOf(lines).has(second) ||
    battle.calls.some((call) => call.second === second);
  if (!mayBeDue) return;
  const due = linesDue(lines, milestonesOf(battle, alliance), roleBegan, (at) => at === second);
  for (const { line } of due) obey(battle, alliance, line, true);
}

/** So that a long script costs nothing in the seconds when none of it is due. */
const timesOf = memoised(
  (lines: ScriptLine[]): Set<number> =>
    new Set(lines.flatMap(({ when }) => (when.event === undefined ? when.second : []))),
);

export function milestonesOf({ arena, state, calls }: Battle, alliance: number): Milestones {
  const part = partFor(alliance, defenderOf(state));
  return {
    calls: calls.filter((call) => call.alliance === alliance && call.part === part),
    firstCapture: state.firstCapture[0]!,
    arrival: (group, marker) =>
      arrivalOf(state, groupIndex(alliance, group), marker ? tileOf(marker) : NONE),
    fall(kind, id) {
      const fellTick = state.fellTick[findStructure(arena.field, kind, id)] ?? NEVER;
      return fellTick === NEVER ? NEVER : secondOf(fellTick) + 1;
    },
  };
}
