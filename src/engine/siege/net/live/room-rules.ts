import { loadCycleRules, type CycleRules } from '../../../data/cycle-rules';
import { loadGameData, type GameData } from '../../../data/game-data';
import type { ReadDataFile } from '../../../data/tables';
import type { Battlefield } from '../../map/battlefield';
import { compileMap } from '../../map/compile';
import type { Scenario } from '../../scenario';
import { refuseProblems, scenarioProblems } from '../../scenario-problems';

/** The text of each file of a data folder, by its path. */
export type DataFiles = Record<string, string>;

/** What a room is made with, and keeps for as long as it lasts. */
export interface RoomRules {
  files: DataFiles;
  data: GameData & CycleRules;
  scenario: Scenario;
  field: Battlefield;
}

/** The data that a room reads, with the files that it came from. */
export async function loadRoomData(read: ReadDataFile): Promise<Pick<RoomRules, 'files' | 'data'>> {
  const files: DataFiles = {};
  const keep: ReadDataFile = async (file) => (files[file] = await read(file));
  const data = { ...(await loadGameData(keep)), ...(await loadCycleRules(keep)) };
  return { files, data };
}

/** Throws an InputError that names the first problem in the data or the scenario. */
export async function loadRoomRules(read: ReadDataFile, scenario: Scenario): Promise<RoomRules> {
  const { files, data } = await loadRoomData(read);
  const field = compileMap(data, scenario.map);
  refuseProblems(scenario.name, scenarioProblems(data, field, scenario));
  return { files, data, scenario, field };
}
