import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { systemCause } from '../server/system-cause';
import { refuseOversize } from '../src/engine/documents/json';
import { InputError } from '../src/engine/input-error';

/** The built app, beside the built command. */
export const APP_FOLDER = fileURLToPath(new URL('../app', import.meta.url));

export async function readBytes(path: string, megabytes: number): Promise<Uint8Array> {
  const unreadable = (error: unknown): never => {
    throw new InputError(path, `cannot be read (${systemCause(error)})`);
  };
  const stats = await stat(path).catch(unreadable);
  refuseOversize(path, stats.size, megabytes);
  if (stats.isFile()) return readFile(path).catch(unreadable);
  // A pipe does not tell its size, and may never end.
  const mostBytes = megabytes * 1_000_000;
  const parts = await createReadStream(path, { end: mostBytes }).toArray().catch(unreadable);
  const bytes = Buffer.concat(parts);
  if (bytes.length > mostBytes) throw new InputError(path, `is over the limit of ${megabytes} MB`);
  return bytes;
}

export async function readText(path: string, megabytes: number): Promise<string> {
  return new TextDecoder().decode(await readBytes(path, megabytes));
}
