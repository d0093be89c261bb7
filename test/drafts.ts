import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { changedFiles } from '../src/engine/drafts/export-files';
import { readFolder } from '../src/engine/drafts/registry';
import { SHEETS } from '../src/engine/drafts/sheets/sheet';
import { readBundled } from './data';

export const folder = await readFolder(readBundled);
export const bundled = folder.data;

/** The bundled data as an edit leaves it. The edit gets each table by name, and buildings by id. */
export function edited(edit, base = bundled) {
  const data = structuredClone(base);
  const table = (name) => data[`${name}.json`];
  edit(table, (id) => table('buildings').find((row) => row.id === id));
  return data;
}

export const sheet = (id) => SHEETS.find((each) => each.id === id);

export function writeFolder(path, data) {
  cpSync('public/data', path, { recursive: true });
  for (const [file, text] of Object.entries(changedFiles(folder, data))) {
    writeFileSync(join(path, file), text);
  }
  return path;
}
