import { expect, test } from 'vitest';
import { sumOf } from '../lists';
import { climb } from './climb';

const ideas = [
  ...[-3, 1, 4].map((worth) => ({ topic: 'gate', worth })),
  ...[-1, 2].map((worth) => ({ topic: 'stand', worth })),
  { topic: 'push', worth: 3 },
  { topic: 'stone', worth: 0 },
  { topic: 'catapult', worth: -2 },
];

async function climbed(budget) {
  const asked = [];
  const score = async (runs) => {
    asked.push(...runs);
    return runs.map(({ candidate, run }) => (run % 7) * 10 + sumOf(candidate, (it) => it.worth));
  };
  return { ranked: await climb({ ideas, score, budget }), asked };
}

test('it joins the best idea on each topic that has a good one', async () => {
  const { ranked } = await climbed(300);
  expect(ranked[0].map(({ worth }) => worth).filter(Boolean)).toEqual([4, 2, 3]);
});

test('it never joins two ideas on one topic, or offers one that changed nothing', async () => {
  const { ranked, asked } = await climbed(300);
  for (const { candidate } of asked)
    expect(new Set(candidate.map(({ topic }) => topic)).size).toBe(candidate.length);
  expect(ranked).not.toContainEqual([{ topic: 'stone', worth: 0 }]);
  expect(ranked).not.toContainEqual([]);
});

test.each([45, 100, 300])('it spends most of a budget of %i, and no more', async (budget) => {
  const { asked } = await climbed(budget);
  expect(asked.length).toBeLessThanOrEqual(budget);
  expect(asked.length).toBeGreaterThan(0.8 * budget);
});
