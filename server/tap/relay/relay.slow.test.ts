import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test("no server's bytes are changed, held back or take the tap long, or fill its memory", () => {
  const words = ['--max-old-space-size=300', '--import=tsx', 'test/fuzz-relay.ts'];
  const { status, stdout, stderr } = spawnSync('node', words, {
    encoding: 'utf8',
    timeout: 280_000,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { rewritten, untouched, watched, megabytes } = JSON.parse(stdout);
  expect(Math.min(rewritten, untouched, watched)).toBeGreaterThan(500);
  expect(megabytes).toBeLessThan(300);
}, 300_000);
