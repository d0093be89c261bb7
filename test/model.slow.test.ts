import { expect, test } from 'vitest';
import { CLAIMS } from './model-claims';

test.each(Object.keys(CLAIMS))('%s', (claim) => {
  // A share needs more seeds than a comparison of means. `npm run study` takes many more of both.
  const { holds, saw } = CLAIMS[claim](claim.includes('% of seeds') ? 10 : 2);
  expect({ holds, saw }).toMatchObject({ holds: true });
});
