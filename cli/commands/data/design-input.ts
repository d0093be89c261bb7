import { stat } from 'node:fs/promises';
import type { ReadDataFile } from '../../../src/engine/data/tables';
import { readDocument } from '../../../src/engine/documents/document';
import { screenOfLink } from '../../../src/engine/documents/link-address';
import { applyChanges, readUnder } from '../../../src/engine/drafts/apply';
import { draftKind } from '../../../src/engine/drafts/draft';
import { readDraftLink } from '../../../src/engine/drafts/link';
import { targetOf } from '../../../src/engine/drafts/notes';
import { readFolder } from '../../../src/engine/drafts/registry';
import { dataFolder, readText } from '../../files';
import { warn, type DataOptions } from '../../options';

export const DESIGN_HELP = 'a game data folder, or a draft as a file or a share link';

/** The data that an argument stands for. A draft is laid over the bundled data, or over --data. */
export async function readDesign(argument: string, { data }: DataOptions): Promise<ReadDataFile> {
  const isLink = screenOfLink(argument) !== undefined;
  const isFile = !isLink && (await stat(argument).catch(() => undefined))?.isFile();
  if (!isLink && !isFile) return dataFolder(argument);
  const draft = isLink
    ? readDraftLink(argument)
    : readDocument(draftKind, argument, await readText(argument, draftKind.megabytes));
  const base = dataFolder(data);
  for (const change of applyChanges((await readFolder(base)).data, draft.changes).stranded) {
    warn(`${draft.name}: a change no longer fits the data, and does nothing (${targetOf(change)})`);
  }
  return readUnder(draft, base);
}
