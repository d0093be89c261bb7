import type { ReadDataFile } from '../src/engine/data/tables';
import { applyChanges } from '../src/engine/drafts/apply';
import type { Draft } from '../src/engine/drafts/draft';
import { describeChange } from '../src/engine/drafts/notes';
import { readFolder } from '../src/engine/drafts/registry';
import { warn } from './options';

/** Lists what a newer release of the data has done to a draft. */
export async function warnOfMisfits({ name, changes }: Draft, base: ReadDataFile): Promise<void> {
  const { stranded, contested } = applyChanges((await readFolder(base)).data, changes);
  for (const change of stranded.map(describeChange))
    warn(`${name}: a change no longer fits the data, and does nothing (${change})`);
  for (const change of contested.map(describeChange))
    warn(`${name}: the data has changed here too, and the draft's value holds (${change})`);
}
