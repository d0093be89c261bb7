import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { randomScenario, randomScenarioAndLine } from '../../../../test/random-siege';
import { example, gameData } from '../../../../test/siege';
import { advanceTo } from '../sim/advance';
import { createBattle } from '../sim/create';
import { hashOf, tickOf } from '../sim/state';
import { prepareArena } from '../prepare';
import { Checkpoints } from './checkpoints';
import { Rehearsal } from './rehearsal';

function computed(rehearsal) {
  while (!rehearsal.isComputed) rehearsal.computeAhead();
  return rehearsal;
}

function straight(scenario, tick) {
  const battle = createBattle(prepareArena(gameData, scenario), scenario);
  advanceTo(battle, tick);
  return battle;
}

test('seeking anywhere, in any order, gives the same hash as playing straight through', () => {
  const ticks = fc.array(fc.integer({ min: 0, max: 1800 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(randomScenario, ticks, (scenario, stops) => {
      const rehearsal = computed(Rehearsal.open(gameData, scenario));
      for (const tick of [...stops, 1800]) {
        expect(hashOf(rehearsal.battleAt(tick).state)).toBe(hashOf(straight(scenario, tick).state));
      }
    }),
    { numRuns: 12, endOnFailure: true },
  );
});

test('adding an order in the past, and taking it out again, each give the battle that a fresh start would', () => {
  fc.assert(
    fc.property(randomScenarioAndLine, ([scenario, line]) => {
      const edited = produce(
        scenario,
        ({ alliances }) => void alliances[1].script.attacking.unshift(line),
      );
      let rehearsal = computed(Rehearsal.open(gameData, scenario));
      for (const next of [edited, scenario]) {
        rehearsal.battleAt(1700);
        rehearsal = computed(rehearsal.revised(next));
        const fresh = straight(next, 1800);
        expect(hashOf(rehearsal.battleAt(1800).state)).toBe(hashOf(fresh.state));
        expect(rehearsal.events).toEqual(fresh.events);
        expect(rehearsal.strengths).toHaveLength(37);
      }
    }),
    { numRuns: 16, endOnFailure: true },
  );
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
