import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Scenario } from '../../engine/siege/scenario';
import { scenarioProblems } from '../../engine/siege/scenario-problems';
import { useLibrary, type Library } from '../documents/library';
import { isScripted } from './forces';
import { withScript, type Rival } from './viewing';
import type { OddsQuestion } from '../../engine/siege/advice/paired';
import { scenarios } from './scenarios';

const NO_SCRIPT: Rival = { name: 'No script', script: { attacking: [], defending: [] } };

/** A duplicate's name begins with its original's. */
function isCopyOf(scenario: Scenario, other: Scenario): boolean {
  return scenario.name.startsWith(other.name);
}

/** Our alliance's script in another scenario, if it has one that means the same on our map. */
function rivalIn(
  field: Battlefield,
  { data, scenario, ours }: OddsQuestion,
  other: Scenario,
): Rival | undefined {
  const script = other.alliances[ours]?.script;
  const isCity = ({ map }: Scenario): boolean => map.kind === 'city';
  if (!script || isCity(other) !== isCity(scenario)) return undefined;
  if (!isScripted({ script }) && !isCopyOf(scenario, other)) return undefined;
  const fits = scenarioProblems(data, field, withScript(scenario, ours, script)).length === 0;
  return fits ? { name: other.name, script } : undefined;
}

/** Keyed by a stable id: the user's own scenarios, and the examples that this one seems to come from. */
export function rivalsAmong(
  { own, examples }: Pick<Library<Scenario>, 'own' | 'examples'>,
  field: Battlefield,
  question: OddsQuestion,
): Map<string, Rival> {
  const { scenario, ours } = question;
  const related = examples.filter(
    ({ document }) =>
      isCopyOf(scenario, document) ||
      document.alliances[ours]?.name === scenario.alliances[ours]!.name,
  );
  const rivals = new Map([['no-script', NO_SCRIPT]]);
  for (const { id, document } of [...own, ...related]) {
    const rival = id !== scenarios.session?.id && rivalIn(field, question, document);
    if (rival) rivals.set(id, rival);
  }
  return rivals;
}

/** All that the open scenario's script can be compared with. */
export function useRivals(field: Battlefield, question: OddsQuestion): Map<string, Rival> {
  return rivalsAmong(useLibrary(scenarios) ?? { own: [], examples: [] }, field, question);
}
