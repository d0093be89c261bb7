import type { Source } from '../../data/figure-schema';
import { CASTLE_FILE } from '../../data/castle-schema';
import { groupBy } from '../../lists';
import { isObject } from '../../same';
import { noteAt, sourceAt } from '../figure-notes';
import { tellingFields } from '../naming';
import { CITY, SIEGE, type DataTable } from '../registry';
import { isQuantity, numberAt } from '../sheets/number-cells';
import { valueAt, type DataSet, type Path } from '../values';
import { cellsName } from './knob';
import { isBattleKind, type Measure } from './measures';

/** A setting, or the cells of a column that have one source. */
export interface DataFigure {
  name: string;
  source: Source;
  paths: Path[];
}

/** Their numbers are map positions, which it makes no sense to scale. */
const PLACE_FILES = new Set([CASTLE_FILE, 'plots.json']);

export function tablesBehind(kind: Measure['kind']): DataTable[] {
  const buildings = CITY.tables.filter(({ name }) => name === 'buildings');
  const tables = isBattleKind(kind) ? [...SIEGE.tables, ...buildings] : CITY.tables;
  return tables.filter(({ file }) => !PLACE_FILES.has(file));
}

/** The figures in these files that may bear on the measure. Zeros are left out, as a share of them is none. */
export function figuresBehind(data: DataSet, kind: Measure['kind'], files: string[]): DataFigure[] {
  // Only a siege's figures have notes. The rest of the city's come from the game's rules page.
  const sourceOf = (path: Path): Source => sourceAt(data, path) ?? 'game';
  const cells = files
    .flatMap((file) => numbersWithin(data, [file]))
    .filter((path) => isQuantity(data, path) && numberAt(data, path) !== 0)
    .filter((path) => Boolean(noteAt(data, path)) === isBattleKind(kind));
  // One column of the upgrades holds a gate's life, a statue's defence and more.
  const subjectOf = (path: Path): unknown[] =>
    (tellingFields(path) ?? [])
      .map((field) => valueAt(data, [...path.slice(0, 2), field]))
      .filter((value) => typeof value === 'string');
  const columnOf = (path: Path): string =>
    [...path.filter((step) => typeof step === 'string'), ...subjectOf(path), sourceOf(path)].join(
      '/',
    );
  return [...groupBy(cells, columnOf).values()].map((paths) => ({
    name: [cellsName(data, paths), subjectOf(paths[0]!).join(' ')].filter(Boolean).join(', '),
    source: sourceOf(paths[0]!),
    paths,
  }));
}

function numbersWithin(data: DataSet, path: Path): Path[] {
  const value = valueAt(data, path);
  if (typeof value === 'number') return [path];
  const keys = isObject(value) ? Object.keys(value) : [];
  const steps: Path = Array.isArray(value) ? [...value.keys()] : keys;
  return steps.flatMap((step) => numbersWithin(data, [...path, step]));
}
