import { stat } from 'node:fs/promises';
import type { ReadDataFile } from '../../../src/engine/data/tables';
import { readDocument } from '../../../src/engine/documents/document';
import { screenOfLink } from '../../../src/engine/documents/link-address';
import { readUnder } from '../../../src/engine/drafts/apply';
import { draftKind } from '../../../src/engine/drafts/draft';
import { readDraftLink } from '../../../src/engine/drafts/link';
import { warnOfMisfits } from '../../misfits';
import { dataFolder } from '../../data-folder';
import { readText } from '../../files';
import type { DataOptions } from '../../options';

export const DESIGN_HELP = 'a game data folder, or a draft as a file or a share link';

/** The data that an argument stands for. A draft is laid over the bundled data, or over --data. */
export async function readDesign(
  argument: string,
  { data }: DataOptions,
): Promise<{ read: ReadDataFile; reason?: string }> {
  const isLink = screenOfLink(argument) !== undefined;
  const isFile = !isLink && (await stat(argument).catch(() => undefined))?.isFile();
  if (!isLink && !isFile) return { read: dataFolder(argument) };
  const draft = isLink
    ? readDraftLink(argument)
    : readDocument(draftKind, argument, await readText(argument, draftKind.megabytes));
  const base = dataFolder(data);
  await warnOfMisfits(draft, base);
  return { read: readUnder(draft, base), reason: draft.reason };
}
