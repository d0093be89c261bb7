import { expect, test } from 'vitest';
import { planOf } from '../../../test/city';
import { gameData } from '../../../test/siege';
import { headcountOf } from '../siege/scenario';
import { createDesignRunner } from './candidates';
import { designCities } from './design';

const request = { start: planOf(2), wants: { 'house-gable': 3, well: 1 }, seed: 7 };
const runDesign = createDesignRunner(gameData);
const laidOut = Array.from({ length: 32 }, (_, nth) => runDesign(request, nth));

/** A city's worth in battle has nothing to do with its cheap score. */
const worthOf = ({ buildings }) => 40 + 3 * buildings[0].x + 2 * buildings[0].z;

function search(tools = {}) {
  const fought = [];
  const fight = async (scenarios) => {
    fought.push(...scenarios);
    return scenarios.map(({ map, alliances }) => {
      const seconds = (600 * worthOf(map.plan)) / headcountOf(alliances[1]);
      return seconds < 600 ? { firstCapture: seconds } : {};
    });
  };
  const layOut = async (nth) => laidOut[nth];
  const found = designCities(gameData, request, { layOut, fight, battles: 120, ...tools });
  return found.then((result) => ({ ...result, fought }));
}

test('battles choose among the cities with the best cheap score, and fresh ones rate the winners', async () => {
  const { designs, fought } = await search();
  expect(fought.length).toBeLessThanOrEqual(120);
  const raced = fought.filter(({ seed }) => seed < 1000);
  const worths = new Map(raced.map(({ map }) => [map.plan.buildings, worthOf(map.plan)]));
  expect(worths.size).toBeGreaterThan(3);
  const best = [...worths.values()].toSorted((a, b) => b - a).slice(0, 3);
  expect(designs.map(({ plan }) => worthOf(plan)).toSorted((a, b) => b - a)).toEqual(best);
  const holds = designs.map(({ rating }) => rating.holds);
  expect(holds).toEqual(holds.toSorted((a, b) => b - a));
  expect(3 * designs[0].rating.battles).toBe(fought.length - raced.length);
});

test('the answer does not depend on which worker is quicker', async () => {
  const layOut = (nth) =>
    new Promise((done) => setTimeout(() => done(laidOut[nth]), 4 - (nth % 4)));
  expect((await search({ layOut })).designs).toEqual((await search()).designs);
});

test('out of time, it still ends with three rated cities, and has shown one before any battle', async () => {
  const shown = [];
  const onProgress = ({ stage, designs }) => shown.push(`${stage} ${designs.length}`);
  const { designs, fought } = await search({ timeUsed: () => 2, onProgress });
  expect(designs.map(({ rating }) => rating.battles)).toEqual([4, 4, 4]);
  expect(fought).toHaveLength(12);
  expect(shown).toContain('laying-out 1');
});
