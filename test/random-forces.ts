import fc from 'fast-check';
import { gameData, scenarioOf } from './siege';

const GAME_CLASSES = gameData.classes.filter(({ kind }) => kind === 'game').map(({ id }) => id);

const member = fc.record({
  class: fc.constantFrom(...GAME_CLASSES),
  tier: fc.constantFrom('modest', 'strong', 'strong', 'elite'),
  count: fc.integer({ min: 1, max: 4 }),
});
const group = fc.record({ members: fc.array(member, { minLength: 3, maxLength: 6 }) });
const force = fc.record({
  groups: fc.array(group, { minLength: 3, maxLength: 5 }),
  potions: fc.integer({ min: 3, max: 20 }),
});

/** Castle sieges of about 20 to 80 a side, in any mix of classes and tiers, led by the built-in commander. */
export function randomSieges(count, stream) {
  return fc
    .sample(fc.tuple(force, force), { numRuns: count, seed: stream, unbiased: true })
    .map((forces, run) => scenarioOf(forces, { seed: stream * 1000 + run, minutes: 20 }));
}
