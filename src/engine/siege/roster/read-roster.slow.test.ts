import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('no list takes the reader long, fills its memory, leaks an address or fails without a cause', () => {
  const words = ['--max-old-space-size=300', '--import=tsx', 'test/fuzz-roster.ts'];
  const { status, stdout, stderr } = spawnSync('node', words, {
    encoding: 'utf8',
    timeout: 280_000,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { read, refused } = JSON.parse(stdout);
  expect(Math.min(read, refused)).toBeGreaterThan(500);
}, 300_000);
