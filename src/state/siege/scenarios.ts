import type { Producer } from 'immer';
import { readLink, writeLink } from '../../engine/documents/link';
import { loadExampleScenario, loadScenarioNames } from '../../engine/siege/examples';
import { scenarioLink } from '../../engine/siege/link/scenario-link';
import { scenarioKind, type Alliance, type Scenario } from '../../engine/siege/scenario';
import { dataQuery } from '../data-files';
import { DocumentStore } from '../documents/store';
import { queryClient } from '../query-client';
import { toast } from '../toasts';
import { newAlliance } from './forces';
import { fetchGameData } from './game-data';
import { readKeptTerrain } from './kept-terrain';

const examplesQuery = dataQuery('example-scenarios', async (read) => {
  const names = await loadScenarioNames(read);
  return Promise.all(names.map((name) => loadExampleScenario(read, name)));
});

export const scenarios: DocumentStore<Scenario> = new DocumentStore<Scenario>({
  kind: scenarioKind,
  path: '/siege',
  examples: () => queryClient.fetchQuery(examplesQuery),
  async blank() {
    const data = await fetchGameData();
    const defenders = newAlliance(data, []);
    return scenarioKind.schema.parse({
      format: scenarioKind.format,
      version: 2,
      name: 'New siege',
      map: (await readKeptTerrain()) ?? undefined,
      alliances: [defenders, newAlliance(data, [defenders])],
    });
  },
  toLink: async (scenario, base) => writeLink(scenarioLink, base, scenario),
  fromLink: async (payload) => readLink(scenarioLink, payload),
});

/** Gives false, and says why, if the open scenario cannot be changed. */
export function editScenario(recipe: Producer<Scenario>): boolean {
  const isShared = scenarios.session?.origin === 'shared';
  if (isShared) toast('A shared scenario is read-only. Make a copy to change it.');
  else scenarios.edit(recipe);
  return !isShared;
}

export function editAlliance(index: number, recipe: (alliance: Alliance) => unknown): void {
  editScenario(({ alliances }) => void recipe(alliances[index]!));
}
