import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const SCRIPT = fileURLToPath(new URL('./swollen-inputs.ts', import.meta.url));
/** Far more than is needed on a busy machine, and far less than quadratic work on a megabyte takes. */
const TIME_CAP_MS = 120_000;
const MEMORY_CAP_MEGABYTES = 500;

test.each([
  'packed link',
  'deflated link',
  'packets',
  'real packets',
  'mucap',
  'terrain',
  'client terrain',
  'rules page',
  'recording',
])('swollen input is read or clearly refused, within the caps on time and memory: %s', (parser) => {
  const words = ['--max-old-space-size=256', '--import=tsx', SCRIPT, parser];
  const peak = execFileSync(process.execPath, words, { timeout: TIME_CAP_MS, encoding: 'utf8' });
  expect(parseInt(peak)).toBeLessThan(MEMORY_CAP_MEGABYTES);
});
