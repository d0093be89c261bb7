import { InputError } from '../input-error';
import { cityTables, type CityRules } from './city-schema';
import { fileOfTable, loadTables, type ReadDataFile } from './tables';

export async function loadCityRules(read: ReadDataFile): Promise<CityRules> {
  const rules = await loadTables(read, cityTables);
  refuseGaps(rules);
  return rules;
}

/** A missing figure must never read as "no limit". */
function refuseGaps({ buildings, cityRanks, countGroups }: CityRules): void {
  buildings.forEach(({ maxByCityRank, countGroup, rotatesTo }, row) => {
    const refuse = (field: string, cause: string): never => {
      throw new InputError(fileOfTable('buildings'), cause, `[${row}].${field}`);
    };
    if (maxByCityRank.length !== cityRanks.length) {
      refuse('maxByCityRank', `needs a maximum for each of the ${cityRanks.length} city ranks`);
    }
    if (countGroup !== null && !countGroups.some(({ id }) => id === countGroup)) {
      refuse('countGroup', `"${countGroup}" is not in ${fileOfTable('countGroups')}`);
    }
    if (rotatesTo !== null && !buildings.some(({ id }) => id === rotatesTo)) {
      refuse('rotatesTo', `"${rotatesTo}" is not a building`);
    }
  });
}
