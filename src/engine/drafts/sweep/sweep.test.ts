import { expect, test } from 'vitest';
import { bundled as data } from '../../../../test/drafts';
import { faked } from '../../../../test/sweep';
import { figuresBehind } from './figures';
import { rankFigures } from './influence';
import { readKnob, withKnob } from './knob';
import { sweepKnob } from './sweep-knob';

test('a factor leaves whole cells whole', () => {
  const ranks = withKnob(data, readKnob(data, 'city-ranks.json/1,3/radius'), 1.25)[
    'city-ranks.json'
  ];
  expect(ranks.map(({ radius }) => radius)).toEqual([8, 13, 12, 18, 16]);
});

test('a knob names rows by id, and says where it goes astray', () => {
  expect(readKnob(data, 'buildings.json/guild-hall/ranks/1/gold')).toEqual({
    paths: [['buildings.json', 0, 'ranks', 1, 'gold']],
    isFactor: false,
  });
  expect(() => readKnob(data, 'city-ranks.json/5/gold')).toThrow('city-ranks.json has no "5"');
  expect(() => readKnob(data, 'city-ranks.json/4')).toThrow('is not a number');
});

test.each(['potions', 'reactionMs', 'focusPercent'])('the trials do not hide %s', async (habit) => {
  const experiment = faked(({ alliances }) => alliances[1][habit]);
  const knob = readKnob(data, `model.json/${habit}`);
  const { points } = await sweepKnob(experiment, { knob, from: 20, to: 40, steps: 2 });
  expect(points[1].measure / points[0].measure).toBeCloseTo(2, 1);
});

test('all values share their seeds, and the answer gets fresh ones', async () => {
  const seeds = [];
  const experiment = faked(({ seed }, { model }) => seeds.push(seed) && model.sight);
  const knob = readKnob(data, 'model.json/sight');
  const { best } = await sweepKnob(experiment, { knob, from: 4, to: 8, steps: 2, target: 8 });
  expect([best.value, seeds.slice(3, 6), new Set(seeds).size]).toEqual([8, seeds.slice(0, 3), 6]);
});

test('a figure that cannot be raised is lowered only, and named', async () => {
  const experiment = faked((_, { model }) => model.sight);
  const figures = figuresBehind(data, 'captures', ['model.json']).slice(0, 2);
  const { ranked, refused } = await rankFigures(experiment, figures);
  expect(ranked.map(({ change }) => change.mean)).toEqual([2, 0]);
  expect(refused).toMatchObject([{ refusals: { higher: 'Sight must be at most 8, but is 10' } }]);
});

test("our guesses are told from the game's figures", () => {
  const figures = figuresBehind(data, 'captures', ['combat.json', 'model.json']);
  expect(new Set(figures.map(({ source }) => source))).toContain('guess');
  expect(new Set(figures.map(({ source }) => source))).toContain('game');
});
