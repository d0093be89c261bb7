import { CASTLE_FILE } from '../../data/castle-schema';
import { DEFAULT_TIER } from '../../data/fighter-schema';
import { validate } from '../../documents/json';
import { applyChanges } from '../apply';
import { changesBetween } from '../diff';
import type { Change } from '../draft';
import { valueAt, withValue, type DataSet } from '../values';
import { troopsSchema, VERSION_1 } from './tables';
import { buildOfTroop, classOfTroop, POINTS_SCALE } from './troops';

const TOWER_DAMAGE = ['model.json', 'towerDamage'];
const PARTY_SIZE = ['model.json', 'partySize'];

/**
 * What someone changed in version 1's tables, as changes to today's. One to a figure that is gone
 * leads nowhere, and so is listed as stranded. Throws an InputError if the classes are malformed.
 */
export function changesSinceVersion1(tables: DataSet): Change[] {
  return changesBetween(inTodaysPlaces(VERSION_1), inTodaysPlaces({ ...VERSION_1, ...tables }));
}

function inTodaysPlaces(tables: DataSet): DataSet {
  const troops = validate('classes.json', troopsSchema, tables['classes.json']);
  const shot = valueAt(tables, TOWER_DAMAGE);
  const scaled = typeof shot === 'number' ? Math.round(shot * POINTS_SCALE) : shot;
  return {
    ...withValue(withValue(tables, TOWER_DAMAGE, scaled), PARTY_SIZE, undefined),
    'combat.json': { partySize: valueAt(tables, PARTY_SIZE) },
    'classes.json': troops.map(classOfTroop),
    'builds.json': troops.map((troop) => ({
      id: `${troop.id}-${DEFAULT_TIER}`,
      class: troop.id,
      tier: DEFAULT_TIER,
      source: 'guess',
      ...buildOfTroop(troop),
    })),
  };
}

/** The changes of a version 1 draft. None is dropped: what cannot follow its figure is stranded. */
export function migrateChanges(changes: readonly Change[]): Change[] {
  const reshaped = changes.filter(({ path }) => Object.hasOwn(VERSION_1, path[0] as string));
  const { data, stranded } = applyChanges(VERSION_1, reshaped);
  const hasSoundTroops = troopsSchema.safeParse(data['classes.json']).success;
  const tables = hasSoundTroops ? data : withValue(data, ['classes.json'], undefined);
  const [moved, misfits] = [new Set(reshaped), new Set(stranded)];
  const kept = changes.flatMap((change) => {
    const [file, field, row] = change.path;
    // The castle has been drawn anew, so a shape's position now names another shape.
    if (file === CASTLE_FILE && field === 'drawing' && row !== undefined)
      return [{ ...change, path: change.path.with(1, 'formerDrawing') }];
    if (file === 'classes.json' && !hasSoundTroops)
      return [{ ...change, path: change.path.toSpliced(1, 0, 'formerTable', 'row') }];
    return moved.has(change) && !misfits.has(change) ? [] : [change];
  });
  return [...kept, ...changesSinceVersion1(tables)];
}
