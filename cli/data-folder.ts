import { join } from 'node:path';
import { DATA_FILE_MEGABYTES, type ReadDataFile } from '../src/engine/data/tables';
import { upgradingReader } from '../src/engine/drafts/version-1/folder';
import { APP_FOLDER, readText } from './files';
import { warn } from './options';

/** So that a folder which a command reads twice gives its notices once. */
const readers = new Map<string, ReadDataFile>();

/** With no folder, the bundled data. */
export function dataFolder(folder?: string): ReadDataFile {
  const bundled = filesIn(join(APP_FOLDER, 'data'));
  if (folder === undefined) return bundled;
  const tell = (notice: string): void => warn(`${folder}: ${notice}`);
  if (!readers.has(folder)) readers.set(folder, upgradingReader(filesIn(folder), bundled, tell));
  return readers.get(folder)!;
}

function filesIn(folder: string): ReadDataFile {
  return (file) => readText(join(folder, file), DATA_FILE_MEGABYTES);
}
