import { produce } from 'immer';
import { expect, test } from 'vitest';
import { example, gameData } from '../../../../test/siege';
import { advanceTo } from '../sim/advance';
import { createBattle } from '../sim/create';
import { hashOf, tickOf } from '../sim/state';
import { Checkpoints } from './checkpoints';
import { Rehearsal } from './rehearsal';

function computed(rehearsal) {
  while (!rehearsal.isComputed) rehearsal.computeAhead();
  return rehearsal;
}

test('a seek back gives the state of playing straight through', async () => {
  const scenario = { ...(await example('siege-night')), minutes: 3, server: 'classic' };
  scenario.alliances[1].attackStyle = 'over-the-wall';
  const rehearsal = computed(Rehearsal.open(gameData, scenario));
  const battle = createBattle(rehearsal.scout.arena, scenario);
  advanceTo(battle, 1234);
  expect(hashOf(rehearsal.battleAt(1234).state)).toBe(hashOf(battle.state));
});

test('an edit keeps all that was computed before it; a change of forces starts again; a bad one changes nothing', async () => {
  const scenario = { ...(await example('skirmish')), minutes: 5 };
  const rehearsal = computed(Rehearsal.open(gameData, scenario));
  const withLine = (line) =>
    produce(scenario, ({ alliances }) => void alliances[1].script.attacking.push(line));
  const line = { when: { second: 250 }, action: 'wait', group: 1, x: 93, y: 100 };

  expect(() => rehearsal.revised(withLine({ ...line, x: 250 }))).toThrow('off the map');
  expect(rehearsal.revised({ ...scenario, name: 'Renamed' }).isComputed).toBe(true);
  expect(rehearsal.revised(withLine(line)).computedTick).toBe(2400);
  expect(tickOf(rehearsal.battleAt(2900).state)).toBe(2400);
  expect(rehearsal.revised({ ...scenario, seed: 2 }).computedTick).toBe(0);
});

test('checkpoints thin out to stay under their cap', () => {
  const checkpoints = new Checkpoints(1000);
  for (let tick = 0; tick <= 20_000; tick += 50) {
    if (tick === checkpoints.nextTick) checkpoints.add(new Uint8Array(100).fill(tick / 200));
  }
  const kept = new Map(
    Array.from({ length: 101 }, (_, step) => checkpoints.latestUpTo(step * 200)).map(
      ({ tick, bytes }) => [tick, bytes[0]],
    ),
  );
  expect([...kept]).toEqual([0, 16, 32, 48, 64, 80, 96].map((step) => [step * 200, step]));
});
