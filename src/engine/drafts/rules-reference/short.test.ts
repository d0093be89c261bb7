import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { changedRules } from '../../../../test/city';
import { cityRules } from '../../../../test/data';
import { bundled } from '../../../../test/drafts';
import { SOURCE_WORDS } from '../figure-notes';
import { shortReference } from './short';

const page = shortReference(cityRules, bundled);

test('docs/rules-reference.md is current (write it again with `bastide docs`)', () => {
  expect(readFileSync('docs/rules-reference.md', 'utf8')).toBe(`${page}\n`);
});

test('every figure is listed under its source, with its unit and what it does', () => {
  const blocks = page.split('\n\n');
  for (const { name, unit, does, source } of JSON.parse(
    readFileSync('public/data/figures.json', 'utf8'),
  )) {
    const isIt = (line) =>
      line.startsWith(`- ${name}`) && line.includes(unit ?? '') && line.endsWith(does);
    const list = blocks.findIndex((block) => block.split('\n').some(isIt));
    expect(blocks[list - 1], name).toBe(`${SOURCE_WORDS[source]}:`);
  }
});

test('a row that is less sure than its columns is named', () => {
  expect(page).toContain("Players' guides throughout: Classic.");
  expect(page).toContain('Our guess throughout: Support elf, Cavalry');
});

test('a building with a refund of its own is named', () => {
  const rules = changedRules((_, type) => (type('well').refundPercent = 10));
  expect(shortReference(rules, bundled)).toContain('Demolishing Well refunds 10 %');
});
