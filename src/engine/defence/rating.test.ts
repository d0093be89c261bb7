import { expect, test } from 'vitest';
import { planOf } from '../../../test/city';
import { gameData } from '../../../test/siege';
import { noise } from '../../art/shapes';
import { headcountOf } from '../siege/scenario';
import { withNextRound } from './rate';
import { MOST_ATTACKERS, ratingOf } from './rating';
import { comparisonInWords, holdsInWords } from './wording';

/** Rates a city that holds against `truth` attackers half of the time, give or take a fifth. */
async function rate(truth, rounds, seed = 1, sides = []) {
  const fight = async (scenarios) =>
    scenarios.map((scenario) => {
      sides.push(scenario.map.from);
      const luck = 1 + 0.2 * (noise(scenario.seed, 1) - noise(scenario.seed, 2));
      return headcountOf(scenario.alliances[1]) < truth * luck ? {} : { firstCapture: 60 };
    });
  let results = [];
  for (let round = 0; round < rounds; round++)
    results = await withNextRound(gameData, planOf(1), results, { seed, fight });
  return ratingOf(results);
}

test('the interval holds the true figure, and narrows', async () => {
  const truths = Array.from({ length: 20 }, (_, step) => 8 + step * step * 0.7);
  let inside = 0;
  for (const [step, truth] of truths.entries()) {
    const [early, late] = [await rate(truth, 2, 100 * step), await rate(truth, 10, 100 * step)];
    inside += Number(late.low <= truth && truth <= late.high);
    expect(late.high - late.low).toBeLessThan(early.high - early.low);
    expect(Math.abs(late.holds / truth - 1)).toBeLessThan(0.15);
  }
  expect(inside).toBeGreaterThanOrEqual(18);
});

test('each round comes from every side', async () => {
  const sides = [];
  await rate(40, 2, 1, sides);
  expect([new Set(sides.slice(0, 4)).size, new Set(sides.slice(4)).size]).toEqual([4, 4]);
});

test('a city that never falls, and one that always does, are rated as such', async () => {
  expect(holdsInWords(await rate(Infinity, 6))).toBe(`about ${MOST_ATTACKERS} attackers or more`);
  expect(await rate(0, 6)).toMatchObject({ holds: 1, low: 0 });
  // The first round's hosts are 18 to 108.
  expect(holdsInWords(await rate(0, 1))).toBe('about 18 attackers or fewer');
  expect(holdsInWords(await rate(300, 1))).toBe('about 108 attackers or more');
});

test('two cities are told apart only where their intervals are', () => {
  const city = (name, low, high) => ({ name, rating: { holds: (low + high) / 2, low, high } });
  expect(comparisonInWords(city('A', 20, 30), city('B', 31, 40))).toMatch(/^B holds against more/);
  expect(comparisonInWords(city('A', 20, 32), city('B', 31, 40))).toMatch(/cannot tell/);
});
