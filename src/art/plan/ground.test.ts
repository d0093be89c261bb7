import { expect, test } from 'vitest';
import { at, changedRules, codesOf, planOf } from '../../../test/city';
import { tilesOf } from '../../engine/city/tiles';
import { GOLD } from '../parts';
import { groundOf } from './ground';
import { outline } from './marks';

test.each(['circle', 'square'])('the edge of a %s is drawn where the verdict puts it', (shape) => {
  const rules = changedRules(({ land }) => (land.radiusShape = shape));
  for (const cityRank of [1, 2, 3, 4, 5]) {
    const allowed = tilesOf({ x: -17, z: -17, width: 35, depth: 35 }).filter(
      ({ x, z }) =>
        !codesOf(planOf(cityRank, [at('lamp', x, z)]), rules).includes('outside-radius'),
    );
    expect(groundOf(rules, planOf(cityRank)).borders.at(-1)).toEqual(outline(allowed, GOLD));
  }
});
