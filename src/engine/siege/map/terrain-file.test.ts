import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameData, scenarioOf } from '../../../../test/siege';
import { clientFile, flagsOf } from '../../../../test/terrain-files';
import { InputError } from '../../input-error';
import { prepareArena } from '../prepare';
import { Surface } from './battlefield';
import { compileMap } from './compile';
import { readTerrainFile } from './terrain-file';
import { decodeRuns, encodeRuns } from './terrain-runs';
import { tileAt, tilesIn } from './tiles';

const drawn = compileMap(gameData, { kind: 'castle' });
const read = (bytes) => readTerrainFile(gameData, 'file', bytes);

function blocking(...boxes) {
  const flags = flagsOf(drawn);
  for (const [left, bottom, right, top] of boxes)
    for (const tile of tilesIn({ left, bottom, right, top })) flags[tile] = 4;
  return flags;
}

describe("the game client's terrain", () => {
  const DAIS = [170, 211, 179, 217];

  test.each([1, 2])('is read at %i bytes a tile, with the dais opened', (bytesPerTile) => {
    expect(read(clientFile(blocking(DAIS), { bytesPerTile }))).toEqual({
      map: { kind: 'terrain', name: 'file', runs: encodeRuns(drawn.surface) },
    });
  });

  test('is blocked by bits 4 and 8 alone, and safe by bit 1', () => {
    const flags = flagsOf(drawn);
    flags.set([0, 1, 4, 8, 5, 2, 64, 256, 17]);
    expect(read(clientFile(flags)).map.runs).toMatch(/^1\.1s3#3\.1s/);
  });

  test("for peacetime is opened at the statues and the throne room's exit, with a caution", () => {
    const file = read(clientFile(blocking(DAIS, [81, 129, 83, 131], [160, 203, 161, 205])));
    expect(file.map.runs).toBe(encodeRuns(drawn.surface));
    expect(file.caution).toMatch(/peacetime map.*EncTerrain312\.att/);
  });
});

test.each([
  ['is the terrain of map 2.', clientFile(flagsOf(drawn), { mapNumber: 2 })],
  ['from a much later game client', Buffer.alloc(131_076, 'ATT\x01')],
  ['from a much later game client', Buffer.alloc(131_110, 'ATT\x01')],
  ['does not decode', new Uint8Array(131_076)],
  ['has 65,538 bytes', new Uint8Array(65_538)],
  ['has 0 bytes', new Uint8Array(0)],
  ['has no walls', new Uint8Array(65_539)],
  ['has no walls', new Uint8Array(65_539).fill(1)],
])('a file is refused: %s', (cause, bytes) => {
  expect(() => read(bytes)).toThrow(cause);
});

test("the server's terrain is walkable only where a byte is 0 or 1", () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1, maxLength: 600 }), (pattern) => {
      const bytes = Uint8Array.from({ length: 65_539 }, (_, at) => pattern[at % pattern.length]);
      bytes.set([0, 255, 255, 4]);
      const surface = decodeRuns(read(bytes).map.runs);
      expect(surface.every((kind, tile) => kind >= 3 === bytes[tile + 3] <= 1)).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test('imported ground looks like the drawing where they agree, and keeps its own obstacles', () => {
  const flags = blocking([80, 100, 80, 100], [80, 122, 80, 122]);
  flags[tileAt(70, 68)] = 0;
  const { surface } = compileMap(gameData, read(clientFile(flags)).map);
  const differing = [...surface.entries()].filter(([tile, kind]) => kind !== drawn.surface[tile]);
  expect(differing).toEqual([
    [tileAt(70, 68), Surface.Ground],
    [tileAt(80, 100), Surface.Rock],
    [tileAt(80, 122), Surface.Wall],
  ]);
});

describe("a scenario's terrain", () => {
  test('opens without walls', () => {
    const map = { kind: 'terrain', name: 'mine', runs: '65536.' };
    expect(prepareArena(gameData, scenarioOf([[], []], { map })).gates).toHaveLength(6);
  });

  test('when damaged gives a map or a clear refusal', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^(\d{0,6}[.s~#x]){0,6}$/), (runs) => {
        const open = () =>
          compileMap(gameData, { kind: 'terrain', name: 'mine', runs: `65530.${runs}` });
        const covers =
          /^(\d{1,5}[.s~#])*$/.test(runs) &&
          (runs.match(/\d+/g) ?? []).reduce((sum, n) => sum + Number(n), 0) === 6;
        if (covers) expect(open().approximate).toBe(false);
        else expect(open).toThrow(InputError);
      }),
    );
  });
});
