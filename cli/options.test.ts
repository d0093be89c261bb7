import { existsSync, openSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bastide, bastideWith, scratchFile } from '../test/bastide';

const THORNHOLD = 'public/data/plans/thornhold.plan.json';

test.runIf(existsSync('/dev/full'))('a full disk gives exit 2 and one line', () => {
  const capture = scratchFile('capture.bin', Buffer.from('C105B21701', 'hex'));
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  for (const words of [['docs'], ['walls', THORNHOLD], ['decode', capture]]) {
    expect(bastideWith({ stdio }, ...words)).toMatchObject({
      status: 2,
      stderr: 'The output: cannot be written (no space left on device)\n',
    });
  }
});

test('a bad PORT stops the server, and no other command', () => {
  const env = { ...process.env, PORT: 'tcp://elsewhere' };
  expect(bastideWith({ env }, 'check', THORNHOLD).status).toBe(0);
  expect(bastideWith({ env })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^PORT: .*from 0 to 65535/),
  });
});

test('help explains a command', () => {
  expect(bastide('help', 'check')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage: bastide check'),
  });
});
