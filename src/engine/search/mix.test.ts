import { expect, test } from 'vitest';
import { sumOf } from '../lists';
import { diceOf } from './dice';
import { searchMixes } from './mix';

const IDEAS = [
  ...[-3, 1, 4].map((worth) => ({ topic: 'gate', worth })),
  ...[-1, 2].map((worth) => ({ topic: 'stand', worth })),
  { topic: 'push', worth: 3 },
  { topic: 'catapult', worth: -2 },
];

/** Each run is far kinder or harder on all alike than any idea is worth. */
async function searched(budget, { ideas = IDEAS, noise = [0] } = {}) {
  const [asked, leaders, pick] = [[], [], diceOf(7)];
  const score = async (runs) => {
    asked.push(...runs);
    return runs.map(
      ({ candidate, run }) => (run % 7) * 50 + sumOf(candidate, (it) => it.worth) + pick(...noise),
    );
  };
  const onLeader = (leader) => leaders.push({ leader, after: asked.length });
  const mixes = await searchMixes({ ideas, score, budget, most: 3, onLeader });
  return { worths: mixes.map((mix) => mix.map(({ worth }) => worth)), mixes, asked, leaders };
}

test('it joins the best idea on each topic, through noise larger than any of them', async () => {
  const { worths } = await searched(400, { noise: [-6, -2, 2, 6] });
  expect(worths[0]).toEqual([4, 2, 3]);
});

test('the next mixes take the next best idea, and then do without the best', async () => {
  const ideas = [4, 3].map((worth) => ({ topic: 'gate', worth }));
  const { worths } = await searched(200, { ideas: [...ideas, { topic: 'push', worth: 9 }] });
  expect(worths).toEqual([[4, 9], [3, 9], [3]]);
});

test('it never joins two ideas on one topic, or fights one battle twice', async () => {
  const { asked } = await searched(300);
  for (const { candidate } of asked)
    expect(new Set(candidate.map(({ topic }) => topic)).size).toBe(candidate.length);
  expect(new Set(asked.map((trial) => JSON.stringify(trial))).size).toBe(asked.length);
});

test('it offers nothing when no idea helps', async () => {
  const ideas = [-2, -1].map((worth) => ({ topic: 'gate', worth }));
  expect((await searched(60, { ideas })).mixes).toEqual([]);
});

test('it ends when no score ever differs, or there is no idea to try', async () => {
  expect((await searched(60, { ideas: [{ topic: 'gate', worth: 0 }] })).mixes).toEqual([]);
  expect((await searched(60, { ideas: [] })).mixes).toEqual([]);
});

test('it has a leader after 16 trials, and ends on its last', async () => {
  const { leaders, mixes } = await searched(300);
  expect(leaders[0].after).toBe(16);
  expect(leaders[0].leader).not.toEqual([]);
  expect(leaders.at(-1).leader).toEqual(mixes[0]);
});

test('it spends its budget exactly, and a larger one begins the same', async () => {
  const [short, long] = [await searched(45), await searched(300)];
  expect([short.asked.length, long.asked.length]).toEqual([45, 300]);
  expect(long.asked.slice(0, 45)).toEqual(short.asked);
});
