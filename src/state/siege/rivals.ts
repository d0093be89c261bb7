import type { Battlefield } from '../../engine/siege/map/battlefield';
import type { Scenario } from '../../engine/siege/scenario';
import { scenarioProblems } from '../../engine/siege/scenario-problems';
import { useLibrary } from '../documents/library';
import { isScripted } from './forces';
import type { Question } from './judging';
import { withScript, type Rival } from './lens';
import { scenarios } from './scenarios';

const NO_SCRIPT: Rival = { name: 'No script', script: { attacking: [], defending: [] } };

/** Our alliance's script in another scenario, if it has one that means the same on our map. */
function rivalIn(
  field: Battlefield,
  { data, scenario, ours }: Question,
  other: Scenario,
): Rival | undefined {
  const script = other.alliances[ours]?.script;
  const isCity = ({ map }: Scenario): boolean => map.kind === 'city';
  if (!script || !isScripted({ script }) || isCity(other) !== isCity(scenario)) return undefined;
  const fits = scenarioProblems(data, field, withScript(scenario, ours, script)).length === 0;
  return fits ? { name: other.name, script } : undefined;
}

/** All that the open scenario's script can be compared with, by a lasting key. */
export function useRivals(field: Battlefield, question: Question): Map<string, Rival> {
  const rivals = new Map([['no-script', NO_SCRIPT]]);
  for (const { id, document } of useLibrary(scenarios)?.own ?? []) {
    const rival = id !== scenarios.session?.id && rivalIn(field, question, document);
    if (rival) rivals.set(id, rival);
  }
  return rivals;
}
