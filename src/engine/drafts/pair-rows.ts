import { groupBy } from '../lists';
import { isObject, isSame } from '../same';
import { tellingFields } from './naming';
import { valueAt, type Path } from './values';

/** For each row of a list as it is, the place that it had before. None for a new row. */
export type Origins = (number | undefined)[];

/** An edited row is looked for among so many unpaired neighbours, which keeps a long table quick. */
const NEIGHBOURS = 20;

/** The sets of fields by which a row of this list is known, the surest first. */
export function keysOf(list: Path, hasField: (field: string) => boolean): string[][] {
  const telling = tellingFields(list);
  return [...(telling ? [telling] : []), ['id'], ['code'], ['name']].filter((key) =>
    key.every(hasField),
  );
}

/**
 * Which old row each row is, where ids cannot tell: an equal one, else one with its key, else a
 * similar one in the same place.
 */
export function pairRows(
  list: Path,
  before: readonly unknown[],
  after: readonly unknown[],
): Origins {
  const pairing = new Pairing(before, after);
  const keys = keysOf(list, (field) => valueAt(before[0], [field]) !== undefined);
  pairing.byKey((row) => row);
  pairing.byEqualEnds();
  pairing.byKey((row) => JSON.stringify(isObject(row) ? sortedFields(row) : row));
  for (const key of keys.length > 0 ? [keys.flat(), ...keys] : []) {
    pairing.byKey((row) => JSON.stringify(key.map((field) => valueAt(row, [field]))));
  }
  pairing.byPlace((differing) => differing <= 1);
  pairing.byPlace((differing, fields) => 2 * differing <= fields);
  if (keys.length === 0) pairing.byPlace(() => true);
  return pairing.origins;
}

function sortedFields(row: Record<string, unknown>): unknown[] {
  return Object.entries(row).toSorted(([a], [b]) => (a < b ? -1 : 1));
}

/** Each way of pairing takes only the rows that the ways before it have left. */
class Pairing {
  readonly origins: Origins;
  private readonly free: Set<number>;

  constructor(
    private readonly before: readonly unknown[],
    private readonly after: readonly unknown[],
  ) {
    this.origins = after.map(() => undefined);
    this.free = new Set(before.keys());
  }

  /** Where rows repeat, this keeps those before and after an edit from changing places. */
  byEqualEnds(): void {
    const { before, after } = this;
    const most = Math.min(before.length, after.length);
    for (let row = 0; row < most && isSame(before[row], after[row]); row++) this.pair(row, row);
    for (let back = 1; back <= most && isSame(before.at(-back), after.at(-back)); back++) {
      this.pair(after.length - back, before.length - back);
    }
  }

  byKey(keyOf: (row: unknown) => unknown): void {
    const waiting = groupBy(this.free, (place) => keyOf(this.before[place]));
    this.pairEach((row, previous) => {
      const places = waiting.get(keyOf(row)) ?? [];
      const following = places.findIndex((place) => place > previous);
      return places.splice(Math.max(following, 0), 1)[0];
    });
  }

  byPlace(isAlike: (differing: number, fields: number) => boolean): void {
    this.pairEach((row, previous) => {
      for (let place = previous + 1; this.free.has(place); place++) {
        if (place > previous + NEIGHBOURS) break;
        const old = this.before[place];
        const fields = Object.keys({ ...Object(old), ...Object(row) });
        const differing = fields.filter((key) => !isSame(valueAt(old, [key]), valueAt(row, [key])));
        if (isAlike(differing.length, fields.length)) return place;
      }
      return undefined;
    });
  }

  /** `previous` is the origin of the nearest paired row above. */
  private pairEach(find: (row: unknown, previous: number) => number | undefined): void {
    let previous = -1;
    for (const [index, row] of this.after.entries()) {
      if (this.origins[index] === undefined) this.pair(index, find(row, previous));
      previous = this.origins[index] ?? previous;
    }
  }

  private pair(row: number, place?: number): void {
    if (place === undefined || this.origins[row] !== undefined) return;
    if (this.free.delete(place)) this.origins[row] = place;
  }
}
