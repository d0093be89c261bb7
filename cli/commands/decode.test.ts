import { existsSync, truncateSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bastide, scratchFile } from '../../test/bastide';

const decode = (hex) =>
  bastide('decode', scratchFile('capture.bin', Buffer.from(hex.replaceAll(' ', ''), 'hex')));

it('prints a line for each siege packet, and says what it passed over', () => {
  const { stdout, stderr, status } = decode(
    'FFFF C2000AB6010000005DCC C304AABB C20008BB01015EE3 C108B21D06FF0001 C108B2',
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { code: 'B6', players: [{ x: 93, y: 204 }] },
    { code: 'BB', structures: [{ kind: 'statue', x: 94, y: 227 }] },
    { code: 'B2:1D', group: 6, x: 255, y: 0, order: 1 },
  ]);
  expect(stderr).toMatch(/skipped 2 stray bytes.*\n.*ends 3 bytes into a packet/);
  expect(status).toBe(0);
});

it('names a file that it cannot read, or that holds no packet', () => {
  expect(bastide('decode', 'absent.bin')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('absent.bin'),
  });
  expect(decode('43 32 20 30')).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('no siege packet'),
  });
});

it('refuses a file past the limit, and a recording', () => {
  const large = scratchFile('large.bin', '');
  truncateSync(large, 200_000_001);
  expect(
    [large, 'test/fixtures/v1-host.recording'].map((file) => bastide('decode', file)),
  ).toMatchObject([
    { status: 2, stderr: expect.stringContaining('over the limit of 200 MB') },
    { status: 2, stderr: expect.stringContaining('open on the Live screen') },
  ]);
});

it.runIf(existsSync('/dev/zero'))('refuses an input that has no end', () => {
  expect(bastide('decode', '/dev/zero').stderr).toContain('over the limit of 200 MB');
});
