import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, planOf, thornhold } from '../../../test/city';
import { cityRules } from '../../../test/data';
import { legalPlans } from '../../../test/random-city';
import { stampPlan } from '../city/made-under';
import { planKind } from '../city/plan';
import { importDocument } from './import';
import { writeDocument } from './write';

const open = (text) => importDocument(planKind, 'city.json', text);
const thornholdWith = (fields) => JSON.stringify({ ...thornhold, ...fields });

test('export then import is equal', () => {
  fc.assert(
    fc.property(
      legalPlans({ most: 30 }),
      fc.string({ unit: 'binary', maxLength: 30 }),
      (random, name) => {
        const progress = { standing: { cityRank: 1, buildings: [] }, ticks: [name], goldInHand: 0 };
        const plan = stampPlan(cityRules, { ...random, name, progress });
        expect(open(writeDocument(plan))).toEqual({ document: plan, changes: [] });
      },
    ),
  );
});

test('a file has one building a line', () => {
  const lines = writeDocument(
    planOf(1, [at('well', 1, 2), at('lamp', -3, 0)], { budget: undefined }),
  ).split('\n');
  expect(lines.slice(5)).toEqual([
    '  "cityRank": 1,',
    '  "buildings": [',
    '    {"type": "well", "x": 1, "z": 2},',
    '    {"type": "lamp", "x": -3, "z": 0}',
    '  ]',
    '}',
    '',
  ]);
});

test('an import reports all that it drops, and keeps unknown buildings', () => {
  const buildings = [
    { ...at('moat', 1, 1), colour: 'red' },
    { ...at('well', 3, 3), colour: null },
  ];
  const { document, changes } = open(thornholdWith({ buildings, constructor: 1 }));
  expect(document.buildings).toEqual([at('moat', 1, 1), at('well', 3, 3)]);
  expect(changes).toEqual([
    'Dropped the unknown field "buildings[].colour" (2 times)',
    'Dropped the unknown field "constructor"',
  ]);
});

test('an import reads ids in any letter case, and says so', () => {
  const { document, changes } = open(
    thornholdWith({ plot: 'Reedrot-Fen ', buildings: [at('WELL', 1, 1), at('Deep Moat', 3, 3)] }),
  );
  expect(document).toMatchObject({
    plot: 'reedrot-fen',
    buildings: [at('well', 1, 1), at('Deep Moat', 3, 3)],
  });
  expect(changes).toEqual([
    'Changed "plot" from "Reedrot-Fen " to "reedrot-fen"',
    'Changed "buildings[].type" from "WELL" to "well"',
  ]);
});

test.each([
  ['', 'city.json: is empty'],
  [thornholdWith({}).slice(0, 300), /is not JSON/],
  ['[]', /is not a Bastide plan/],
  [thornholdWith({ version: 2 }), /newer Bastide/],
  [thornholdWith({ buildings: undefined }), 'buildings: is missing'],
  [thornholdWith({ buildings: [at('well', 1.5, 0)] }), 'buildings[0].x: must be a whole number'],
  [thornholdWith({ name: 'é'.repeat(61) }), 'name: is too long by 1 character'],
  [thornholdWith({ buildings: Array(5001).fill(at('wall', 1, 1)) }), 'at most 5,000 entries'],
  [thornholdWith({ more: 'x'.repeat(1_000_000) }), 'over the limit of 1 MB'],
])('damaged file %# gives its cause, never a blank plan', (text, cause) => {
  expect(() => open(text)).toThrow(cause);
});
