import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { EntryKind, packChunk } from '../src/engine/siege/net/recording/chunk';
import { writeRecording } from '../src/engine/siege/net/recording/recording-file';
import { scratchFile } from './bastide';

const SCRIPT = fileURLToPath(new URL('./crafted-recordings.ts', import.meta.url));
/** Far more than is needed on a busy machine. */
const TIME_CAP_MS = 60_000;
const MEMORY_CAP_MEGABYTES = 300;
const { Packets, Message, View } = EntryKind;

const filled = (size, hex) => Buffer.alloc(size, hex, 'hex');
const history = (events) =>
  Buffer.from(`{"type":"history","whole":false,"strengths":[],"events":[${events}]}`);
const repeated = (count, text) => Array(count).fill(text).join();

/** How many chunks, how many entries in each, and what those hold. */
test.each([
  ['2 GB of zeros', 125, 1, Packets, () => filled(15e6, '00'), 'inflates to more'],
  ['empty entries', 500, 20_000, Packets, () => filled(0, '00'), 'entries'],
  ['tiny packets', 6, 1, Packets, () => filled(15e6, 'C105B21601'), 'packets'],
  ['orders', 4, 1, Packets, () => filled(960_000, 'C108B21D00010100C108B21D00020100'), 'events'],
  ['broken messages', 45, 20_000, Message, () => Buffer.from('{}'), 'unreadable messages'],
  ['wrong events', 90, 1, Message, () => history(repeated(190_000, '0')), 'unreadable'],
  ['a huge message', 6, 1, Message, () => history(repeated(5e6, '{}')), 'values'],
  ['a huge view', 6, 1, View, () => history(repeated(5e6, '{}')), 'values'],
])(
  'refuses a recording of %s within the cap on memory',
  // The peak moves by some 40 MB with the moment at which garbage is collected.
  { retry: 1 },
  (name, chunks, entries, kind, bytes, cause) => {
    const chunk = packChunk(Array(entries).fill({ ms: 0, kind, bytes: bytes() }));
    const file = writeRecording({ name, madeAt: 0, ms: 0, chunks: Array(chunks).fill(chunk) });
    const words = ['--import=tsx', SCRIPT, scratchFile('crafted.recording', file)];
    const cost = JSON.parse(
      execFileSync(process.execPath, words, { timeout: TIME_CAP_MS, encoding: 'utf8' }),
    );
    expect(cost.refusal).toContain(cause);
    expect(cost.megabytes).toBeLessThan(MEMORY_CAP_MEGABYTES);
  },
);
