import { almanacTables, type AlmanacTables } from './almanac-schema';
import type { SiegeRules } from './siege-rules';
import { siegeTables } from './siege-schema';
import { fileOfTable, loadTables, tableFault, type ReadDataFile, type TableFault } from './tables';

export type AlmanacRules = AlmanacTables & Pick<SiegeRules, 'classes' | 'terrains' | 'sizeLabels'>;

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

export function loadAlmanacRules(read: ReadDataFile): Promise<AlmanacRules> {
  const { classes, terrains, sizeLabels } = siegeTables;
  return loadTables(read, { ...almanacTables, classes, terrains, sizeLabels }, almanacFaults);
}

export function* almanacFaults(rules: AlmanacRules): Generator<TableFault> {
  yield* danglingIds(rules);
  yield* gameClasses(rules);
  yield* missingFigures(rules);
  yield* unclearCreatures(rules);
  yield* brokenSteps(rules);
  yield* halfHours(rules);
}

function* danglingIds(rules: AlmanacRules): Generator<TableFault> {
  for (const table of Object.keys(ALMANAC_REFERENCES) as ListName[]) {
    const rows: Record<string, unknown>[] = rules[table];
    for (const [column, target] of Object.entries<ListWithIds>(ALMANAC_REFERENCES[table]!)) {
      const known = new Set<unknown>([null, ...rules[target].map(({ id }) => id)]);
      for (const [row, entry] of rows.entries()) {
        const unknown = [entry[column]].flat().find((id) => !known.has(id));
        if (unknown === undefined) continue;
        const cause = `${JSON.stringify(unknown)} is not in ${fileOfTable(target)}`;
        yield tableFault(table, [row, column], cause);
      }
    }
  }
}

/** The terrain table, on which a field battle rests, knows troops alone. */
function* gameClasses(rules: AlmanacRules): Generator<TableFault> {
  for (const table of ['units', 'creatures'] as const) {
    for (const [row, fighter] of rules[table].entries()) {
      if (rules.classes.some(({ id, kind }) => id === fighter.class && kind === 'game'))
        yield tableFault(table, [row, 'class'], `must be a troop class, but is "${fighter.class}"`);
    }
  }
}

/** A class that only sieges use needs no figures here. */
function missingFigures({ units, creatures, terrains, classes }: AlmanacRules): TableFault[] {
  const used = new Set([...units, ...creatures].map((fighter) => fighter.class));
  const lacking = (table: ListName, row: number, column: string, figures: object): TableFault[] =>
    classes
      .filter(({ id, kind }) => kind === 'troop' && used.has(id) && !Object.hasOwn(figures, id))
      .map(({ id }) => tableFault(table, [row, column, id], 'is missing'));
  return [
    ...units.flatMap(({ defence }, row) => lacking('units', row, 'defence', defence)),
    ...creatures.flatMap(({ defence }, row) => lacking('creatures', row, 'defence', defence)),
    ...terrains.flatMap(({ attack, defence }, row) => [
      ...lacking('terrains', row, 'attack', attack),
      ...lacking('terrains', row, 'defence', defence),
    ]),
  ];
}

/** An army names units, creatures and whole groups alike, by id. */
function* unclearCreatures(rules: AlmanacRules): Generator<TableFault> {
  const taken = new Set(rules.units.map(({ id }) => id));
  for (const table of ['creatures', 'creatureGroups'] as const) {
    for (const [row, { id }] of rules[table].entries()) {
      const cause = `"${id}" already names a unit or a creature`;
      if (taken.has(id)) yield tableFault(table, [row, 'id'], cause);
      taken.add(id);
    }
  }
  for (const [row, { id }] of rules.creatureGroups.entries()) {
    if (rules.creatures.some(({ group }) => group === id)) continue;
    const cause = `"${id}" has no rows in ${fileOfTable('creatures')}`;
    yield tableFault('creatureGroups', [row, 'id'], cause);
  }
}

function* brokenSteps({ wallLevels, townPopulations }: AlmanacRules): Generator<TableFault> {
  const levels = wallLevels.map(({ level }) => level);
  const towns = townPopulations.map(({ town }) => town);
  yield* miscounts('wallLevels', 'level', 0, levels);
  yield* miscounts('townPopulations', 'town', 2, towns);
  for (const [row, { total }] of townPopulations.entries()) {
    const before = townPopulations[row - 1]?.total ?? 0;
    const cause = `must be at least ${before}`;
    if (total < before) yield tableFault('townPopulations', [row, 'total'], cause);
  }
}

/** A gap in the numbering is reported once, and not again for each row after it. */
function miscounts(table: ListName, column: string, first: number, given: number[]): TableFault[] {
  return given.flatMap((number, row) => {
    if (number === first + row || number - 1 === given[row - 1]) return [];
    return [tableFault(table, [row, column], `must be ${first + row}, the next ${column}`)];
  });
}

function* halfHours({ herbs }: AlmanacRules): Generator<TableFault> {
  for (const [row, { fromHour, toHour }] of herbs.entries()) {
    if ((fromHour === null) === (toHour === null)) continue;
    const column = fromHour === null ? 'fromHour' : 'toHour';
    yield tableFault('herbs', [row, column], 'is missing: give both hours');
  }
}
