import { expect, test } from 'vitest';
import { listedImpacts } from './plan-impacts';

test('no row moves while the rest of the plans are worked out', () => {
  const effects = ['none', 'breaks', 'reprices', 'breaks', 'none', 'breaks'];
  const plans = effects.map((_, index) => ({ source: index < 3 ? 'Library' : 'Generated' }));
  const impacts = effects.map((effect, index) => ({ effect, index }));
  const after = (done) =>
    listedImpacts(plans, { impacts: impacts.slice(0, done), done }).map(({ index }) => index);
  expect([2, 3, 5, 6].map(after)).toEqual([[], [1, 2, 0], [1, 2, 0], [1, 2, 0, 3, 5, 4]]);
});
