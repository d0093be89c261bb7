import { expect, test } from 'vitest';
import { CLAIMS, testClaim } from './model-claims';

test.each(CLAIMS)('$change: $measure $verdict', (claim) => {
  expect(testClaim(claim, 30)).toMatchObject({ holds: true });
});
