import { ALMANAC_REFERENCES } from '../data/almanac-rules';
import { PLAIN_PAINTS } from '../data/siege-rules';
import { fileOfTable } from '../data/tables';
import { idOf, listAt, valueAt, type DataSet, type Path } from './values';

/** A field that names rows of another table. In `field`, * stands for each row of a list. */
export interface TableReference {
  field: readonly string[];
  /** The list whose ids it names. */
  to: Path;
  /** Values that mean something without being in that list. */
  also?: readonly string[];
  /** For a field that has a figure for each of those ids: the figure that a new id starts with. */
  neutral?: number;
  /** Of the classes, only troops are offered. */
  isForTroops?: boolean;
}

function reference(field: string, to: string, rest?: Partial<TableReference>): TableReference {
  return { field: field.split(' '), to: to.split(' '), ...rest };
}

/** The editors offer these ids, and the linter holds each field to them. */
export const REFERENCES: readonly TableReference[] = [
  reference('buildings.json * countGroup', 'count-groups.json'),
  reference('buildings.json * rotatesTo', 'buildings.json'),
  reference('model.json insideTerrain', 'terrains.json'),
  reference('model.json outsideTerrain', 'terrains.json'),
  reference('model.json standardSiege meleeClass', 'classes.json'),
  reference('model.json standardSiege rangedClass', 'classes.json'),
  reference('maps/castle.json drawing * paint', 'terrains.json', { also: PLAIN_PAINTS }),
  reference('classes.json * defence', 'classes.json', { neutral: 100 }),
  reference('builds.json * class', 'classes.json'),
  reference('terrains.json * attack', 'classes.json', { neutral: 0, isForTroops: true }),
  reference('terrains.json * defence', 'classes.json', { neutral: 0, isForTroops: true }),
  // A class that only sieges use needs no figure here, so none is made up.
  reference('units.json * defence', 'classes.json', { isForTroops: true }),
  reference('creatures.json * defence', 'classes.json', { isForTroops: true }),
  ...Object.entries(ALMANAC_REFERENCES).flatMap(([table, columns]) =>
    Object.entries<string>(columns).map(([column, target]) =>
      reference(`${fileOfTable(table)} * ${column}`, fileOfTable(target), {
        isForTroops: target === 'classes',
      }),
    ),
  ),
];

export function idsFor(data: DataSet, { to, also = [] }: TableReference): string[] {
  const ids = listAt(data, to).map(idOf);
  return [...new Set([...also, ...ids.filter((id) => typeof id === 'string')])];
}

/** Those that an editor gives a column, or a place in a list of choices. */
export function idsOffered(data: DataSet, named: TableReference): string[] {
  const others = named.isForTroops ? listAt(data, named.to).filter(isGameClass).map(idOf) : [];
  return idsFor(data, named).filter((id) => !others.includes(id));
}

export function isGameClass(row: unknown): boolean {
  return valueAt(row, ['kind']) === 'game';
}

export function referenceAt(path: Path): TableReference | undefined {
  return REFERENCES.find(
    ({ field }) =>
      field.length === path.length &&
      field.every((step, depth) => step === '*' || step === path[depth]),
  );
}

/** Each place in the data at which the field stands. */
export function placesOf(data: DataSet, field: readonly string[]): Path[] {
  const places = field.reduce<Path[]>(
    (paths, step) =>
      paths.flatMap((path) =>
        step === '*' ? listAt(data, path).map((_, index) => [...path, index]) : [[...path, step]],
      ),
    [[]],
  );
  return places.filter((path) => valueAt(data, path) !== undefined);
}
