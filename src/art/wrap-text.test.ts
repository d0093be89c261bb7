import { expect, test } from 'vitest';
import { wrapText } from './wrap-text';

test.each([
  ['Thornhold', ['Thornhold']],
  ['The keep of the thorn', ['The keep', 'of the', 'thorn']],
  ['Thornholdkeep 2', ['Thornholdk', 'eep 2']],
  ['Thornhold🏰', ['Thornhold', '🏰']],
])('%s in lines of ten', (text, lines) => {
  expect(wrapText(text, (line) => line.length <= 10)).toEqual(lines);
});
