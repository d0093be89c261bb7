import type { Producer } from 'immer';
import type { Plan } from '../../engine/city/plan';
import type { GameData } from '../../engine/data/game-data';
import { readLink, writeLink } from '../../engine/documents/link';
import { loadExampleScenario, loadScenarioNames } from '../../engine/siege/examples';
import { scenarioLink } from '../../engine/siege/link';
import {
  scenarioKind,
  type Alliance,
  type Group,
  type Scenario,
} from '../../engine/siege/scenario';
import { dataQuery } from '../data-files';
import { withSuffix } from '../documents/shelf';
import { DocumentStore } from '../documents/store';
import { queryClient } from '../query-client';
import { toast } from '../toasts';
import { fetchGameData } from './game-data';
import { readKeptTerrain } from './kept-terrain';

const NEW_GROUP_SIZE = 30;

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
    return scenarioKind.schema.parse({
      format: scenarioKind.format,
      version: 1,
      name: 'New siege',
      map: (await readKeptTerrain()) ?? undefined,
      alliances: [0, 1].map((index) => newAlliance(data, index)),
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

export function newGroup({ classes }: GameData, slot: number): Group {
  const troop = classes[slot % classes.length]!;
  const options = { strength: 100, areaSkill: false, pets: false };
  return { name: troop.name, size: NEW_GROUP_SIZE, class: troop.id, ...options };
}

export function newAlliance(data: GameData, index: number): Alliance {
  const { crests } = data.city.charter;
  return {
    name: index === 0 ? 'Defenders' : `Attackers${index > 1 ? ` ${index}` : ''}`,
    crest: crests[index % crests.length]!.id,
    groups: [0, 1, 2].map((slot) => newGroup(data, slot)),
    script: { attacking: [], defending: [] },
  };
}

/** Without the player's own progress, which has no place in a scenario that may be shared. */
export function cityMap(plan: Plan): Scenario['map'] {
  return { kind: 'city', plan: { ...plan, progress: undefined, madeUnder: undefined } };
}

/** The plan under attack by the forces of the example city siege, led by the built-in commander. */
export async function siegeOf(plan: Plan): Promise<Scenario> {
  const examples = await scenarios.shelf.examples();
  const model = examples.find(({ map }) => map.kind === 'city') ?? examples[0]!;
  const alliances = model.alliances.map((alliance, index) => ({
    ...alliance,
    name: (index === 0 && plan.guild?.name.trim()) || alliance.name,
    groups: alliance.groups.map((group) => ({ ...group, start: undefined })),
    script: { attacking: [], defending: [] },
  }));
  const scenario = { ...model, name: plan.name, map: cityMap(plan), structures: [], alliances };
  return withSuffix(scenario, 'besieged');
}
