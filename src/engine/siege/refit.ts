import type { GameData } from '../data/game-data';
import { capitalised } from '../words';
import type { Battlefield } from './map/battlefield';
import type { Alliance, Scenario, ScriptLine, ScriptPart } from './scenario';
import { scenarioProblems } from './scenario-problems';
import { landmarkAt } from './landmarks';
import { partsOf } from './model/command';
import type { PhaseNote } from './model/phase';
import { triggerPartsOf, type Trigger } from './model/trigger';
import { phaseName } from './phases/phases';

export interface Refit {
  scenario: Scenario;
  /** A phrase for each thing that was left out. */
  dropped: string[];
}

/**
 * Leaves out the script lines, starts and upgrades that have a problem on `field`, or that meant a
 * place which only the map `before` has. A castle and a city have no place in common.
 */
export function refit(
  data: GameData,
  field: Battlefield,
  scenario: Scenario,
  before: Battlefield = field,
): Refit {
  const causes = new Map(
    scenarioProblems(data, field, scenario).map(({ place, cause }) => [
      place.replace(/^(structures\[\d+\]).*/, '$1'),
      cause,
    ]),
  );
  const left = before.isCity ? 'the city' : 'the castle';
  const foreign = before.isCity === field.isCity ? undefined : `it was for ${left}`;
  const dropped: string[] = [];
  const fits = (place: string, what: string, misfit: string | undefined): boolean => {
    const cause = causes.get(place) ?? misfit;
    if (cause) dropped.push(`${what} (${cause})`);
    return !cause;
  };

  const alliances = scenario.alliances.map((alliance, index): Alliance => {
    const at = `alliances[${index}]`;
    const linesOf = (part: ScriptPart): ScriptLine[] =>
      alliance.script[part].filter((line, row) => {
        const misfit = namesAPlace(line) ? (foreign ?? lostTarget(before, field, line)) : undefined;
        return fits(`${at}.script.${part}[${row}]`, `a script line of ${alliance.name}`, misfit);
      });
    const groups = alliance.groups.map((group, slot) =>
      !group.start || fits(`${at}.groups[${slot}].start`, `where ${group.name} starts`, foreign)
        ? group
        : { ...group, start: undefined },
    );
    const script = { attacking: linesOf('attacking'), defending: linesOf('defending') };
    const notesOf = (part: ScriptPart): PhaseNote[] =>
      alliance.phases![part].flatMap((note, row) => {
        const what = `${phaseName(note, row)} of ${alliance.name}`;
        if (awaitsAPlace(note.when) && !fits(at, `the phase ${what}`, foreign)) return [];
        const isKept = !note.drawing || fits(at, `the drawing in ${what}`, foreign);
        return isKept ? note : { ...note, drawing: undefined };
      });
    const phases = alliance.phases && {
      attacking: notesOf('attacking'),
      defending: notesOf('defending'),
    };
    const isStale =
      alliance.drawing && !fits(`${at}.drawing`, `the drawing of ${alliance.name}`, foreign);
    return {
      ...alliance,
      groups,
      script,
      ...(phases && { phases }),
      ...(isStale && { drawing: undefined }),
    };
  });
  const structures = scenario.structures.filter(({ kind, id }, index) =>
    fits(`structures[${index}]`, `the upgrades of ${kind} ${id}`, foreign),
  );
  return { scenario: { ...scenario, alliances, structures }, dropped };
}

function namesAPlace(line: ScriptLine): boolean {
  const { gate, point } = partsOf(line);
  return (gate ?? point) !== undefined || awaitsAPlace(line.when);
}

function awaitsAPlace(when: Trigger): boolean {
  const { structure, point } = triggerPartsOf(when);
  return (structure ?? point) !== undefined;
}

/** An order for a gate would become one for the bare ground where it stood. */
function lostTarget(before: Battlefield, field: Battlefield, line: ScriptLine): string | undefined {
  const { point } = partsOf(line);
  const target = point && landmarkAt(before, point);
  if (!target || landmarkAt(field, point)) return undefined;
  return `${capitalised(target.name)} is not in that place on this map`;
}
