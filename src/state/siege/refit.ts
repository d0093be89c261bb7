import type { GameData } from '../../engine/data/game-data';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { scenarioProblems } from '../../engine/siege/scenario-problems';
import type { Alliance, Scenario, ScriptLine, ScriptPart } from '../../engine/siege/scenario';

export interface Refit {
  scenario: Scenario;
  /** A phrase for each thing that was left out. */
  dropped: string[];
}

/** Leaves out the script lines, starts and upgrades that the engine finds a problem with on this map. */
export function refit(data: GameData, field: Battlefield, scenario: Scenario): Refit {
  const causes = new Map(
    scenarioProblems(data, field, scenario).map(({ place, cause }) => [
      place.replace(/^(structures\[\d+\]).*/, '$1'),
      cause,
    ]),
  );
  const dropped: string[] = [];
  const fits = (place: string, what: string): boolean => {
    if (causes.has(place)) dropped.push(`${what} (${causes.get(place)})`);
    return !causes.has(place);
  };

  const alliances = scenario.alliances.map((alliance, index): Alliance => {
    const at = `alliances[${index}]`;
    const linesOf = (part: ScriptPart): ScriptLine[] =>
      alliance.script[part].filter((_, line) =>
        fits(`${at}.script.${part}[${line}]`, `a script line of ${alliance.name}`),
      );
    const groups = alliance.groups.map((group, slot) =>
      fits(`${at}.groups[${slot}].start`, `where ${group.name} starts`)
        ? group
        : { ...group, start: undefined },
    );
    const script = { attacking: linesOf('attacking'), defending: linesOf('defending') };
    return { ...alliance, groups, script };
  });
  const structures = scenario.structures.filter(({ kind, id }, index) =>
    fits(`structures[${index}]`, `the upgrades of ${kind} ${id}`),
  );
  return { scenario: { ...scenario, alliances, structures }, dropped };
}
