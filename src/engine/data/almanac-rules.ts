import { InputError } from '../input-error';
import { almanacTables, type AlmanacTables } from './almanac-schema';
import { siegeTables, type SiegeTables } from './siege-schema';
import { fileOfTable, loadTables, type ReadDataFile } from './tables';

export type AlmanacRules = AlmanacTables & Pick<SiegeTables, 'classes' | 'terrains' | 'sizeLabels'>;

type ListName = Exclude<keyof AlmanacRules, 'almanac'>;
type Row<Name extends ListName> = AlmanacRules[Name][number];
type ListWithIds = {
  [Name in ListName]: Row<Name> extends { id: string } ? Name : never;
}[ListName];

/** For each table, the columns that hold ids, and the table that those ids come from. */
export const ALMANAC_REFERENCES: {
  [Name in ListName]?: { [Column in keyof Row<Name>]?: ListWithIds };
} = {
  units: { race: 'races', class: 'classes' },
  creatures: { group: 'creatureGroups', class: 'classes' },
  gearSets: { terrains: 'terrains' },
  gear: { set: 'gearSets', race: 'races' },
  specialisations: { keyBuilding: 'townBuildings' },
  specialisationBuildings: {
    specialisation: 'specialisations',
    building: 'townBuildings',
    orBuilding: 'townBuildings',
    onlyRace: 'races',
    exceptRace: 'races',
  },
};

export async function loadAlmanacRules(read: ReadDataFile): Promise<AlmanacRules> {
  const { classes, terrains, sizeLabels } = siegeTables;
  const rules = await loadTables(read, { ...almanacTables, classes, terrains, sizeLabels });
  refuseDanglingIds(rules);
  refuseMissingFigures(rules);
  refuseUnclearCreatures(rules);
  refuseBrokenSteps(rules);
  refuseHalfHours(rules);
  return rules;
}

function refuse(table: ListName, row: number, column: string, cause: string): never {
  throw new InputError(fileOfTable(table), cause, `[${row}].${column}`);
}

function refuseDanglingIds(rules: AlmanacRules): void {
  for (const table of Object.keys(ALMANAC_REFERENCES) as ListName[]) {
    for (const [column, target] of Object.entries<ListWithIds>(ALMANAC_REFERENCES[table]!)) {
      const known = new Set<unknown>([null, ...rules[target].map(({ id }) => id)]);
      rules[table].forEach((entry: Record<string, unknown>, row) => {
        const unknown = [entry[column]].flat().find((id) => !known.has(id));
        if (unknown === undefined) return;
        refuse(table, row, column, `${JSON.stringify(unknown)} is not in ${fileOfTable(target)}`);
      });
    }
  }
}

/** A class that only sieges use needs no figures here. */
function refuseMissingFigures({ units, creatures, terrains }: AlmanacRules): void {
  const classes = [...units, ...creatures].map((fighter) => fighter.class);
  const need = (table: ListName, row: number, column: string, figures: object): void => {
    const absent = classes.find((id) => !Object.hasOwn(figures, id));
    if (absent) refuse(table, row, `${column}.${absent}`, 'is missing');
  };
  units.forEach(({ defence }, row) => need('units', row, 'defence', defence));
  creatures.forEach(({ defence }, row) => need('creatures', row, 'defence', defence));
  terrains.forEach(({ attack, defence }, row) => {
    need('terrains', row, 'attack', attack);
    need('terrains', row, 'defence', defence);
  });
}

/** An army names units, creatures and whole groups alike, by id. */
function refuseUnclearCreatures({ units, creatures, creatureGroups }: AlmanacRules): void {
  const taken = new Set(units.map(({ id }) => id));
  const claim = (table: ListName, row: number, id: string): void => {
    if (taken.has(id)) refuse(table, row, 'id', `"${id}" already names a unit or a creature`);
    taken.add(id);
  };
  creatures.forEach(({ id }, row) => claim('creatures', row, id));
  creatureGroups.forEach(({ id }, row) => {
    claim('creatureGroups', row, id);
    if (creatures.some(({ group }) => group === id)) return;
    refuse('creatureGroups', row, 'id', `"${id}" has no rows in ${fileOfTable('creatures')}`);
  });
}

function refuseBrokenSteps({ wallLevels, townPopulations }: AlmanacRules): void {
  wallLevels.forEach(({ level }, row) => {
    if (level !== row) refuse('wallLevels', row, 'level', `must be ${row}, the next level`);
  });
  townPopulations.forEach(({ town, total }, row) => {
    const next = row + 2;
    if (town !== next) refuse('townPopulations', row, 'town', `must be ${next}, the next town`);
    const before = townPopulations[row - 1]?.total ?? 0;
    if (total < before) refuse('townPopulations', row, 'total', `must be at least ${before}`);
  });
}

function refuseHalfHours({ herbs }: AlmanacRules): void {
  herbs.forEach(({ fromHour, toHour }, row) => {
    if ((fromHour === null) === (toHour === null)) return;
    refuse('herbs', row, fromHour === null ? 'fromHour' : 'toHour', 'is missing: give both hours');
  });
}
