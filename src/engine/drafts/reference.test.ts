import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { changedRules } from '../../../test/city';
import { cityRules } from '../../../test/data';
import { bundled } from '../../../test/drafts';
import { referenceMarkdown, referenceOf } from './reference';

test('docs/rules-reference.md is current (write it again with `bastide docs`)', () => {
  const written = `${referenceMarkdown(referenceOf(cityRules, bundled))}\n`;
  expect(readFileSync('docs/rules-reference.md', 'utf8')).toBe(written);
});

test('a name cannot break out of its cell', () => {
  const rules = changedRules((_, type) => (type('well').name = 'a|b\n# <img src=x> [c](d)'));
  expect(referenceMarkdown(referenceOf(rules, bundled))).toContain(
    String.raw`| a\|b # \<img src=x\> \[c\](d) `,
  );
});
