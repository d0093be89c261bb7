import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function referencePath(file) {
  const folder = process.env.BASTIDE_REFERENCE;
  if (!folder) throw new Error('Set BASTIDE_REFERENCE to the folder of reference material.');
  return join(folder, file);
}

export function referenceText(file) {
  return readFileSync(referencePath(file), 'utf8');
}
