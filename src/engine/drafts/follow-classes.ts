import { identifier } from '../documents/fields';
import { lowestBy } from '../lists';
import { isSame } from '../same';
import { pairRows } from './pair-rows';
import { isGameClass, placesOf, REFERENCES } from './references';
import { idOf, listAt, valueAt, withValue, type DataSet } from './values';

const CLASSES = ['classes.json'];
const BUILDS = ['builds.json'];

interface ClassRow {
  id: string;
  row: unknown;
  /** Its id before the edit. None for a new row. */
  former?: unknown;
}

/** Builds, and the figures that other rows hold for a class, come, go and are renamed with it. */
export function followClasses(before: DataSet, after: DataSet): DataSet {
  const [oldRows, rows] = [listAt(before, CLASSES), listAt(after, CLASSES)];
  const ids = new Set(rows.map(idOf).filter((id) => typeof id === 'string'));
  // While an id is repeated or missing, leave all figures alone, so that none is lost in mid-edit.
  if (outlineOf(oldRows) === outlineOf(rows) || ids.size < rows.length) return after;
  const origins = pairRows(CLASSES, oldRows, rows);
  const classes = [...ids].map((id, index) => ({
    id,
    row: rows[index],
    former: idOf(oldRows[origins[index] ?? -1]),
  }));
  const builds = buildsFor(classes, oldRows, listAt(after, BUILDS));
  return withFigures(withValue(after, BUILDS, builds), classes);
}

function outlineOf(rows: unknown[]): string {
  return rows.map((row) => `${idOf(row)} ${isGameClass(row)}`).join();
}

/** Which of the ids in use stands for this class. A row that only has a new id keeps what it had. */
function keyFor({ id, former }: ClassRow, classes: ClassRow[], keys: string[]): string | undefined {
  if (keys.includes(id)) return id;
  if (former === undefined || former === id) return undefined;
  const isTaken = (key: unknown): boolean => classes.some((other) => other.id === key);
  return keys.find((key) => (isTaken(former) ? !isTaken(key) : key === former));
}

/** A row with a malformed id must not put errors into other tables. */
function hasValidId({ id }: ClassRow): boolean {
  return identifier.safeParse(id).success;
}

function withFigures(after: DataSet, classes: ClassRow[]): DataSet {
  let data = after;
  for (const { field, neutral } of REFERENCES) {
    if (neutral === undefined) continue;
    for (const path of placesOf(after, field)) {
      const held = Object(valueAt(after, path)) as Record<string, unknown>;
      const holder = valueAt(after, path.slice(0, -1));
      const figures = classes.flatMap((one) => {
        const key = keyFor(one, classes, Object.keys(held));
        if (key !== undefined) return [[one.id, held[key]]];
        const needsOne = hasValidId(one) && !isGameClass(one.row) && !isGameClass(holder);
        return needsOne ? [[one.id, neutral]] : [];
      });
      data = withValue(data, path, Object.fromEntries(figures));
    }
  }
  return data;
}

function buildsFor(classes: ClassRow[], oldRows: unknown[], builds: unknown[]): unknown[] {
  const classOf = (build: unknown): string => String(valueAt(build, ['class']));
  const givenTo = (build: unknown, id: string): object => ({
    ...Object(build),
    id: `${id}-${String(valueAt(build, ['tier']))}`,
    class: id,
  });
  const keys = builds.map(classOf);
  const heirs = new Map(classes.map((one) => [keyFor(one, classes, keys), one.id]));
  const kept = builds.flatMap((build) => {
    const heir = heirs.get(classOf(build));
    if (heir !== undefined) return heir === classOf(build) ? [build] : [givenTo(build, heir)];
    return oldRows.some((row) => idOf(row) === classOf(build)) ? [] : [build];
  });
  const copies = classes
    .filter((one) => hasValidId(one) && keyFor(one, classes, keys) === undefined)
    .flatMap(({ id, row }) => {
      const model = idOf(lowestBy(oldRows, (old) => fieldsThatDiffer(row, old)));
      const models = builds.filter((build) => classOf(build) === model);
      return models.map((build) => ({ ...givenTo(build, id), source: 'guess' }));
    });
  return [...kept, ...copies];
}

function fieldsThatDiffer(row: unknown, other: unknown): number {
  return Object.entries(Object(row)).filter(([key, value]) => !isSame(valueAt(other, [key]), value))
    .length;
}
