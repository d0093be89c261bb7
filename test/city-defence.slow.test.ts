// What must hold of the standard siege, whatever its guessed figures are.
import { beforeAll, expect, test } from 'vitest';
import { assaultOn, USUAL_BATTLES, withNextRound } from '../src/engine/defence/rate';
import { ratingOf } from '../src/engine/defence/rating';
import { sumOf } from '../src/engine/lists';
import { heapedCity, thornhold } from './city';
import { fightHere, gameData } from './siege';

const without = (types) => ({
  ...thornhold,
  buildings: thornhold.buildings.filter(({ type }) => !types.test(type)),
});
const CITIES = {
  heaped: heapedCity,
  open: without(/wall|gate|tower/),
  walled: without(/tower/),
  towered: thornhold,
};
const ratings = {};

beforeAll(async () => {
  for (const [name, plan] of Object.entries(CITIES)) {
    let results = [];
    while (results.length < USUAL_BATTLES)
      results = await withNextRound(gameData, plan, results, { seed: 1, fight: fightHere });
    ratings[name] = ratingOf(results);
  }
}, 300_000);

async function meanSecondsHeld(plan, attackers) {
  const battles = Array.from({ length: 8 }, (_, run) =>
    assaultOn(gameData, plan, attackers, 1, run),
  );
  const outcomes = await fightHere(battles);
  return sumOf(outcomes, ({ firstCapture }) => firstCapture ?? 60 * battles[0].minutes) / 8;
}

test('a Hall and 48 walls heaped on the Cornerstone do not beat a walled city with towers', async () => {
  expect(ratings.heaped.high).toBeLessThan(ratings.towered.low);
  expect(await meanSecondsHeld(heapedCity, 140)).toBeLessThan(
    await meanSecondsHeld(thornhold, 140),
  );
});

test('a walled city with towers holds against more than one without either', () => {
  expect(ratings.towered.low).toBeGreaterThan(Math.max(ratings.open.high, ratings.walled.high));
});

test('a wall holds out longer than a gap in it or none, and towers add to it', async () => {
  const { open, walled, towered } = CITIES;
  const gapped = without(/gate|tower/);
  const seconds = new Map();
  for (const plan of [open, gapped, walled, towered])
    seconds.set(plan, await meanSecondsHeld(plan, 60));
  expect(seconds.get(walled)).toBeGreaterThan(Math.max(seconds.get(open), seconds.get(gapped)));
  expect(seconds.get(towered)).toBeGreaterThan(seconds.get(walled));
});
