import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { randomScenario, randomScenarioAndLine } from '../../../../test/random-siege';
import { gameData } from '../../../../test/siege';
import { advanceTo } from '../sim/advance';
import { createBattle } from '../sim/create';
import { hashOf } from '../sim/state';
import { prepareArena } from '../prepare';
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
      const battle = straight(scenario, 0);
      const hashes = new Map();
      for (const tick of [...stops, 1800].toSorted((a, b) => a - b)) {
        advanceTo(battle, tick);
        hashes.set(tick, hashOf(battle.state));
      }
      for (const tick of [...stops, 1800])
        expect(hashOf(rehearsal.battleAt(tick).state)).toBe(hashes.get(tick));
    }),
    { numRuns: 16, endOnFailure: true },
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
