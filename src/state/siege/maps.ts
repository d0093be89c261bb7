import type { GameData } from '../../engine/data/game-data';
import { refuseOversize } from '../../engine/documents/json';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { compileMap } from '../../engine/siege/map/compile';
import { readTerrainFile, TERRAIN_FILE_MEGABYTES } from '../../engine/siege/map/terrain-file';
import { refit } from '../../engine/siege/refit';
import type { Scenario } from '../../engine/siege/scenario';
import { describeProblem, scenarioProblems } from '../../engine/siege/scenario-problems';
import { countOf, listOf } from '../../engine/words';
import { messageOf, toast } from '../toasts';
import { fetchGameData } from './game-data';
import { keepTerrain } from './kept-terrain';
import { editScenario, scenarios } from './scenarios';

/** The scenario's map, or the drawn castle and the reason where that will not compile. */
export function battlefieldOrFallback(
  data: GameData,
  map: Scenario['map'],
): { field: Battlefield; fault?: string } {
  try {
    return { field: compileMap(data, map) };
  } catch (error) {
    return { field: compileMap(data, { kind: 'castle' }), fault: messageOf(error) };
  }
}

/** Why the scenario cannot run, in the screen's words. */
export function problemsOf(
  data: GameData,
  { field, fault }: ReturnType<typeof battlefieldOrFallback>,
  scenario: Scenario,
): string[] {
  return fault ? [fault] : scenarioProblems(data, field, scenario).map(describeProblem);
}

export function mapName(map: Scenario['map']): string {
  if (map.kind === 'castle') return 'The castle';
  return map.kind === 'city' ? map.plan.name : map.name;
}

/** Moves the open scenario to a map, and says what did not fit there. Throws if the map is unusable. */
export function moveToMap(data: GameData, map: Scenario['map']): void {
  const present = scenarios.session!.present;
  const before = battlefieldOrFallback(data, present.map).field;
  const { scenario, dropped } = refit(data, compileMap(data, map), { ...present, map }, before);
  if (!editScenario(() => scenario) || dropped.length === 0) return;
  const undo = (): void => {
    // The toast lasts until dismissed, so its Undo must not revert a later edit.
    if (scenarios.session?.present === scenario) scenarios.undo();
    else toast('The scenario has changed since. Use Undo on the map to go back step by step.');
  };
  toast(`Removed ${countOf(dropped.length, 'thing')} that did not fit: ${listOf(dropped, 4)}.`, {
    tone: 'refusal',
    action: { label: 'Undo', run: undo },
  });
}

export async function importTerrain(file: File): Promise<void> {
  refuseOversize(file.name, file.size, TERRAIN_FILE_MEGABYTES);
  const [data] = await Promise.all([fetchGameData(), scenarios.open()]);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { map, caution } = readTerrainFile(data, file.name, bytes);
  moveToMap(data, map);
  await keepTerrain(map);
  toast(`${file.name} is kept in this browser, and new scenarios start on it.`);
  if (caution) toast(caution, { tone: 'refusal' });
}
