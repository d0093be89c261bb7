import type { ReadDataFile } from '../src/engine/data/tables';
import { carriedPayloadOf, screenOfLink } from '../src/engine/documents/link-address';
import { readUnder } from '../src/engine/drafts/apply';
import { readDraftLink } from '../src/engine/drafts/link';
import { dataFolder } from './data-folder';
import { warnOfMisfits } from './misfits';
import { warn, type DataOptions } from './options';

/** The game data for an argument. A link that was made under a draft carries it, and is read under it. */
export async function dataFor(
  argument: string,
  { data }: DataOptions,
): Promise<{ read: ReadDataFile; carried?: string }> {
  const carried = screenOfLink(argument) && carriedPayloadOf(argument);
  if (carried === undefined) return { read: dataFolder(data) };
  const draft = readDraftLink(carried);
  warn(`The link: carries the draft "${draft.name}", whose rules are used`);
  await warnOfMisfits(draft, dataFolder(data));
  return { read: readUnder(draft, dataFolder(data)), carried };
}
