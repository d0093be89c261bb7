import { expect, test } from 'vitest';
import { changedRules } from '../../../../test/city';
import { bundled } from '../../../../test/drafts';
import { referenceMarkdown, referenceOf } from './full';

test('a name cannot break out of its cell', () => {
  const rules = changedRules((_, type) => (type('well').name = 'a|b\n# <img src=x> [c](d)'));
  expect(referenceMarkdown(referenceOf(rules, bundled))).toContain(
    String.raw`| a\|b # \<img src=x\> \[c\](d) `,
  );
});
