import { expect, test } from 'vitest';
import { at, fromMap, planOf, planWithHall, thornhold } from '../../../../test/city';
import { cityRules } from '../../../../test/data';
import { checklistLines, checklistRowsOf, tilesOfRow } from './checklist';
import { buildOrder } from './order';

const rows = (plan, progress = {}) =>
  checklistRowsOf(cityRules, plan, buildOrder(cityRules, plan, progress), progress, '2027-01-31');

test('walls come as straight runs, in world coordinates', () => {
  const walls = fromMap(`
    +......
    .#####.
    .....#.
    .....#.`);
  expect(rows(planWithHall(3, walls), { standing: planWithHall(3) })).toMatchObject([
    { text: 'Build Wall × 5', world: '3, 133 to 7, 133', gold: 25, toDo: { stepsDone: 5 } },
    { text: 'Build Wall × 2', world: '7, 134 to 7, 135', toDo: { spent: 35, stepsDone: 7 } },
  ]);
});

test('a row lights the tiles under what it builds', () => {
  const lit = rows(planOf(1, [at('well', 2, 3)])).map((row) =>
    tilesOfRow(cityRules, row).map(({ x, z }) => `${x},${z}`),
  );
  expect(lit).toEqual([[], ['0,0'], ['2,3', '3,3', '2,4', '3,4']]);
});

test('the first step names the guild only where the plan does', () => {
  const texts = [thornhold, { ...thornhold, guild: undefined }].map((plan) => rows(plan)[0].text);
  expect(texts).toEqual(['Found Thorn Wardens [THRN]', 'Found a guild']);
});

test('the roster marks the steps that a character may not take', () => {
  const accounts = [
    { name: 'One', role: 'leader', characters: ['Lead'] },
    { name: 'Two', role: 'officer', characters: ['Main', 'Alt'] },
  ];
  const marked = (builder, officersMayBuild) =>
    rows(planWithHall(2), { roster: { accounts, officersMayBuild }, builder })
      .filter((row) => row.toDo.forbidden)
      .map(({ action }) => action);
  expect(marked('Lead', false)).toEqual([]);
  expect(marked('Alt', false)).toEqual(['charter', 'plant', 'build', 'rank-up']);
  expect(marked('Alt', true)).toEqual(['charter', 'plant', 'rank-up']);
});

test('the text to copy', () => {
  const plan = planOf(1, [at('well', 2, 2)]);
  const progress = { standing: planOf(1, [at('well', 1, 1)]), goldInHand: 20 };
  expect(checklistLines(plan, rows(plan, progress))).toEqual([
    'Test: 25 gold to go.',
    'Places are world coordinates. For a building, that is its corner with the lowest x and z.',
    '',
    'City rank 1',
    '[ ] Demolish Well at 3, 133: 25 gold back (total −25)',
    '[ ] Wait 60 seconds for the rubble to clear',
    '--- The gold in hand runs out here ---',
    '[ ] Build Well at 4, 134: 50 gold (total 25)',
  ]);
});
