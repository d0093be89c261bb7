import { expect, test } from 'vitest';
import { changedRules, planOf } from '../../../../test/city';
import { paletteOf } from '../../../engine/city/palette';
import { sectionsOf } from './palette-sections';

test('count groups keep their own sections and counts, whatever a designer calls them', () => {
  const rules = changedRules(({ countGroups }) =>
    countGroups.forEach((group) => (group.name = 'Defences')),
  );
  const sections = sectionsOf(paletteOf(rules, planOf(5)));
  expect(sections.map(({ group, entries }) => [group?.id, entries.length])).toEqual([
    [undefined, 6],
    ['house', 2],
    ['prop', 3],
    [undefined, 2],
    ['gate', 2],
  ]);
});
