import { cityTables, type CityRules } from './city-schema';
import { fileOfTable, loadTables, tableFault, type ReadDataFile, type TableFault } from './tables';

export function loadCityRules(read: ReadDataFile): Promise<CityRules> {
  return loadTables(read, cityTables, cityFaults);
}

/** A missing figure must never read as "no limit". */
export function* cityFaults({
  buildings,
  cityRanks,
  countGroups,
}: CityRules): Generator<TableFault> {
  for (const [row, { maxByCityRank, countGroup, rotatesTo }] of buildings.entries()) {
    const fault = (field: string, cause: string): TableFault =>
      tableFault('buildings', [row, field], cause);
    if (maxByCityRank.length !== cityRanks.length) {
      yield fault(
        'maxByCityRank',
        `needs a maximum for each of the ${cityRanks.length} city ranks`,
      );
    }
    if (countGroup !== null && !countGroups.some(({ id }) => id === countGroup)) {
      yield fault('countGroup', `"${countGroup}" is not in ${fileOfTable('countGroups')}`);
    }
    if (rotatesTo !== null && !buildings.some(({ id }) => id === rotatesTo)) {
      yield fault('rotatesTo', `"${rotatesTo}" is not a building`);
    }
  }
}
