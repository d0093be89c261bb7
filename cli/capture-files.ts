import { refuseOversize } from '../src/engine/documents/json';
import { CAPTURE_MEGABYTES } from '../src/engine/siege/net/protocol/stream';
import type { NamedBytes } from '../src/engine/siege/net/recording/mucap-parts';
import { readBytes } from './files';

/** The limit is on a capture's parts together. */
export async function readCaptureFiles(paths: string[]): Promise<NamedBytes[]> {
  const files: NamedBytes[] = [];
  let size = 0;
  for (const name of paths) {
    const bytes = await readBytes(name, CAPTURE_MEGABYTES);
    refuseOversize('The capture', (size += bytes.length), CAPTURE_MEGABYTES);
    files.push({ name, bytes });
  }
  return files;
}
