import { expect, test } from 'vitest';
import { describeKey, namesOf } from './keys';

test.each([
  ['undo on a French layout', { key: 'z', code: 'KeyW', ctrlKey: true }, ['mod+z']],
  ['redo on a Mac', { key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }, ['mod+shift+z']],
  ['a French question mark', { key: '?', code: 'KeyM', shiftKey: true }, ['?']],
  ['a French digit without Shift', { key: '"', code: 'Digit3' }, ['"', '3']],
  ['undo on a Russian layout', { key: 'я', code: 'KeyZ', ctrlKey: true }, ['mod+я', 'mod+z']],
  ['Shift and an arrow', { key: 'ArrowUp', code: 'ArrowUp', shiftKey: true }, ['shift+arrowup']],
  ["the browser's Back", { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, []],
])('names %s', (_, keystroke, names) => {
  expect(namesOf(keystroke)).toEqual(names);
});

test('describes keys, the plus key among them', () => {
  expect(['shift+arrowup', '+', 'escape'].map(describeKey)).toEqual(['Shift ↑', '+', 'Esc']);
});
