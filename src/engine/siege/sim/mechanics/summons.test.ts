import { Activity } from '../state';
import { wound } from './wounds';
import { expect, test } from 'vitest';
import { drill, party } from '../../../../../test/siege';

const ROAD = `aaa${'.'.repeat(100)}1..#d`;
const slow = { name: 'Slow', class: 'knight', stepMs: 10_000 };
const march = () =>
  drill(
    ROAD,
    [[], [{ ...party('lord', { class: 'knight', build: 'Slow', count: 4 }), wait: '1' }]],
    { builds: [slow] },
  );
const spread = (siege) => {
  const columns = siege.players(1).map(({ x }) => x);
  return Math.max(...columns) - Math.min(...columns);
};
const untilCasting = (siege) => {
  while (!siege.battle.state.activity.includes(Activity.Summoning)) siege.run(0.1);
  return siege;
};

test('a lord far ahead of his party brings it to within two tiles, after five seconds', () => {
  const siege = untilCasting(march());
  expect(spread(siege.run(4.9))).toBeGreaterThanOrEqual(30);
  expect(spread(siege.run(0.1))).toBeLessThanOrEqual(8);
});

test('but not if he dies meanwhile', () => {
  const siege = untilCasting(march());
  const lord = siege.battle.fighters.findIndex(({ summons }) => summons);
  wound(siege.battle, lord, siege.battle.fighters[lord], 1e6);
  expect(
    Math.max(
      ...siege
        .run(6)
        .players(1)
        .map(({ x }) => x),
    ),
  ).toBeLessThan(35);
});
