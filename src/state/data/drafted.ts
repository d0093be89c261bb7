import { applyChanges, type Applied } from '../../engine/drafts/apply';
import { comparisonOf, differencesBetween, type Difference } from '../../engine/drafts/diff';
import type { Change } from '../../engine/drafts/draft';
import type { DataSet } from '../../engine/drafts/values';

/** The data as a draft leaves it, and how that differs from the bundled data. */
export interface Drafted extends Applied {
  differences: Difference[];
}

/** A cache, so that an edit need not apply a long draft again, and untouched rows keep their identity. */
const known = new WeakMap<readonly Change[], { base: DataSet; drafted: Drafted }>();

export function draftedBy(base: DataSet, changes: readonly Change[]): Drafted {
  const found = known.get(changes);
  if (found?.base === base) return found.drafted;
  const applied = applyChanges(base, changes);
  const drafted = { ...applied, differences: differencesBetween(base, applied.data) };
  known.set(changes, { base, drafted });
  return drafted;
}

/** The changes that give this data. Those that were without effect are kept. */
export function changesGiving(base: DataSet, data: DataSet, stranded: Change[]): Change[] {
  const { changes, differences } = comparisonOf(base, data);
  if (stranded.length > 0) return [...stranded, ...changes];
  known.set(changes, { base, drafted: { data, differences, stranded, contested: [] } });
  return changes;
}
