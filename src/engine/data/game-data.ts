import { loadCityRules } from './city-rules';
import type { CityRules } from './city-schema';
import { loadSiegeRules, type SiegeRules } from './siege-rules';
import type { ReadDataFile } from './tables';

/** All that a battle reads. It needs the city's rules too, for crests and for besieged plans. */
export interface GameData extends SiegeRules {
  city: CityRules;
}

export async function loadGameData(read: ReadDataFile): Promise<GameData> {
  const [city, siege] = await Promise.all([loadCityRules(read), loadSiegeRules(read)]);
  return { ...siege, city };
}
