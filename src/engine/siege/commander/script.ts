import type { Battle } from '../sim/battle';
import { defenderOf } from '../sim/state';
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
  const due = lines
    .filter(({ when }) => Math.max(momentOf(battle, when), roleBegan) === second)
    .toSorted((a, b) => momentOf(battle, a.when) - momentOf(battle, b.when));
  for (const line of due) obey(battle, alliance, line, true);
}

/** The second at which the condition came true, or NEVER. */
export function momentOf({ arena, state }: Battle, when: ScriptLine['when']): number {
  if (when.event === undefined) return when.second;
  if (when.event === 'crown-captured') return state.firstCapture[0]!;
  const structure = findStructure(arena.field, KIND_THAT_FELL[when.event], when.id);
  const fellTick = state.fellTick[structure] ?? NEVER;
  return fellTick === NEVER ? NEVER : secondOf(fellTick) + 1;
}
