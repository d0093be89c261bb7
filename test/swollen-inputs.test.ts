import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** Far more than is needed on a busy machine, and far less than quadratic work on a megabyte takes. */
const TIME_CAP_MS = 120_000;
const MEMORY_CAP_MEGABYTES = 500;

test.each(['packed link', 'deflated link', 'packets', 'terrain', 'rules page', 'recording'])(
  'swollen input is read or clearly refused, within the caps on time and memory: %s',
  (parser) => {
    const words = ['--max-old-space-size=256', '--import=tsx', 'test/swollen-inputs.ts', parser];
    const peak = execFileSync(process.execPath, words, { timeout: TIME_CAP_MS, encoding: 'utf8' });
    expect(parseInt(peak)).toBeLessThan(MEMORY_CAP_MEGABYTES);
  },
);
