import { expect, test } from 'vitest';
import { estimateGain, estimateMean } from './estimate';
import { FIRST_FRESH_RUN, race, scoreAfresh } from './race';

/** From −0.5 to 0.5, the same each time. */
function noise(seed) {
  let bits = Math.imul(Math.round(seed * 1000) + 1, 0x9e37_79b9);
  for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x85eb_ca6b);
  return bits / 0x1_0000_0000;
}

/** A candidate is its true worth. Each run is kind or hard on all alike, and on each by itself too. */
function track(luck = 0) {
  const asked = [];
  const score = async (runs) => {
    asked.push(...runs);
    return runs.map(
      ({ candidate, run }) =>
        candidate + 5 * noise(run + luck) + noise(run + luck + 1000 * candidate + 0.5),
    );
  };
  const candidates = Array.from({ length: 30 }, (_, place) => ((place * 7) % 30) / 30);
  return { asked, score, candidates };
}

test('a race keeps to its budget, repeats no run, and ends with its finalists', async () => {
  const { asked, score, candidates } = track();
  const standings = await race({ candidates, score, budget: 300, finalists: 3 });
  expect(asked.length).toBeLessThanOrEqual(300);
  expect(new Set(asked.map(({ candidate, run }) => `${candidate} ${run}`)).size).toBe(asked.length);
  expect(standings).toHaveLength(3);
});

test('it finds better than spending the same runs evenly', async () => {
  let [raced, even] = [0, 0];
  for (let luck = 0; luck < 6000; luck += 100) {
    const { score, candidates } = track(luck);
    raced += (await race({ candidates, score, budget: 240, finalists: 3 }))[0];
    const all = await scoreAfresh(candidates, 8, score);
    even += all.toSorted((a, b) => estimateGain(b.scores, a.scores).mean)[0].candidate;
  }
  expect(raced).toBeGreaterThan(even);
});

test('fresh runs are none that a race has seen', async () => {
  const { asked, score } = track();
  await scoreAfresh([0, 1], 3, score);
  expect(asked.map(({ run }) => run - FIRST_FRESH_RUN)).toEqual([0, 0, 1, 1, 2, 2]);
});

test("an interval is Student's", () => {
  // The tables give 2.776 for four degrees of freedom.
  const { mean, high } = estimateMean([1, 2, 3, 4, 5]);
  expect([mean, (high - mean) / Math.sqrt(0.5)]).toEqual([3, expect.closeTo(2.776, 1)]);
});

test('pairing cancels what a run does to both', () => {
  expect(estimateGain([11, 51, 91], [10, 50, 90, 7])).toEqual({ mean: 1, low: 1, high: 1 });
});
