import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { documentName, label, table, wholeNumber } from './fields';
import { validate } from './json';
import { placeInWords } from './schema-issue';

test.each([
  [wholeNumber(0), null, 'must be a number, but is empty'],
  [label, '', 'cannot be empty'],
  [z.string().check(z.maxLength(1)), 'ab', 'must have at most 1 character, but has 2'],
  [z.array(label).check(z.minLength(2)), ['a'], 'must have at least 2 entries, but has 1'],
  [z.number().check(z.gt(0)), 0, 'must be more than 0, but is 0'],
  [documentName, 'x'.repeat(125), 'is too long by 5 characters'],
  [documentName, '🏰'.repeat(32), 'is too long by 2 characters'],
])('refuses in plain words, case %#', (schema, value, reason) => {
  expect(() => validate('', schema, value)).toThrow(expect.objectContaining({ reason }));
});

test('a repeat is named even when another cell has the wrong type', () => {
  const rows = [{ id: 'a', gold: 'lots' }, { id: 'a', gold: 1 }, null];
  const { error } = table(z.object({ id: label, gold: wholeNumber(0) }), 'id').safeParse(rows);
  expect(error.issues.map(({ path }) => path.join('.'))).toEqual(['0.gold', '2', '1.id']);
});

test('a place is counted from 1, in words', () => {
  expect(placeInWords(['groups', 2, 'areaSkill'])).toBe('groups 3, area skill');
});
