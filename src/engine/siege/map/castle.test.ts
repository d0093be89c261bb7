import { expect, test } from 'vitest';
import { gameData } from '../../../../test/siege';
import { castleSchema } from '../../data/castle-schema';
import { isWalkable } from './battlefield';
import { drawnCastle } from './castle';
import { tileAt, tileOf } from './tiles';
import { findSealedZones, findZones } from './zones';

const field = drawnCastle(gameData);

test('the bridge is the only way over the river', () => {
  const joined = (zones) => zones[tileAt(93, 30)] === zones[tileAt(93, 100)];
  expect(joined(findZones(field, []))).toBe(true);
  expect(joined(findZones(field, [{ left: 89, right: 97, bottom: 72, top: 72 }]))).toBe(false);
});

test('closed gates part the field from each of the three yards', () => {
  const zones = findSealedZones(field);
  expect(new Set([100, 122, 170, 220].map((y) => zones[tileAt(93, y)])).size).toBe(4);
});

test('catapults, levers and the Senior stand on open ground', () => {
  const fittings = [...field.catapults, ...field.levers, field.senior];
  expect(fittings.filter((it) => isWalkable(field, tileOf(it)))).toHaveLength(4 + 6 + 1);
  expect(field.levers[0]).toEqual({ x: 93, y: 208 });
});

test("a stored room's castle, with forests and without catapults, still compiles", () => {
  const drawing = [
    { paint: 'plains', rect: [30, 5, 190, 245] },
    { paint: 'small-forest', oval: [40, 76, 66, 98] },
  ];
  const newer = { catapults: undefined, leverBehindGate: undefined, senior: undefined };
  const castle = castleSchema.parse({ ...gameData.castle, ...newer, drawing });
  const old = drawnCastle({ ...gameData, castle });
  expect(gameData.terrains[old.terrain[tileAt(53, 87)]].id).toBe('small-forest');
  expect([old.catapults, old.levers]).toEqual([undefined, undefined]);
});
