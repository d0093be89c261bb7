import { expect, test } from 'vitest';
import { InputError } from '../engine/input-error';
import { messageOf } from './toasts';

test.each([
  [['The link', 'is cut off'], 'The link is cut off'],
  [
    ['a.json', 'must be text, but is "x: is y"', 'name'],
    'a.json: name must be text, but is "x: is y"',
  ],
  [
    ['a.csv', '"Moat" is not in buildings.json', 'row 3'],
    'a.csv: row 3: "Moat" is not in buildings.json',
  ],
])('the refusal %j is shown as a sentence', (parts, shown) => {
  expect(messageOf(new InputError(...parts))).toBe(shown);
});
