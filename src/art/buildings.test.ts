import { expect, test } from 'vitest';
import { cityRules as rules } from '../../test/data';
import { buildingArt, cornerstoneArt } from './buildings';
import { buildingPieces } from './city';

const dress = { crest: '#6e9a4a' };
const drawing = ({ shapes }) => JSON.stringify(shapes);

test('every type, Hall rank and Cornerstone has a drawing of its own', () => {
  const drawings = [
    ...rules.buildings.flatMap(({ id, ranks }) =>
      ranks.map((_, index) => buildingArt(rules, { type: id, x: 0, z: 0, rank: index + 1 }, dress)),
    ),
    ...rules.cityRanks.map((_, index) => cornerstoneArt(rules, index + 1)),
    buildingArt(rules, { type: 'constructor', x: 0, z: 0 }, dress),
  ].map(drawing);
  expect(new Set(drawings).size).toBe(25);
  expect(drawings.join()).not.toMatch(/NaN|undefined|Infinity/);
});

test.each(['none', 'hall', 'wall', 'gate', 'tower', 'shrine', 'barracks'])(
  "a designer's new %s is drawn at any size",
  (role) => {
    for (const [width, depth] of [
      [1, 1],
      [1, 9],
      [32, 2],
    ]) {
      const added = { id: 'added', code: 99, role, ranks: [{ width, depth }] };
      const art = buildingArt(
        { ...rules, buildings: [added] },
        { type: 'added', x: 0, z: 0 },
        dress,
      );
      expect(art.shapes.length).toBeGreaterThan(4);
      expect(drawing(art)).not.toMatch(/NaN|undefined|Infinity/);
    }
  },
);

test('a wall joins the wall or gate beside it, and nothing else', () => {
  const wallBeside = (type) =>
    buildingPieces(
      rules,
      [
        { type: 'wall', x: 1, z: 1 },
        { type, x: 2, z: 1 },
      ],
      dress.crest,
    )[0].art;
  expect(wallBeside('gate-x')).toBe(wallBeside('wall'));
  expect(wallBeside('lamp')).not.toBe(wallBeside('wall'));
});
