import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Fragment, jsx, jsxDEV, jsxs } from './jsx-runtime';

const bold = jsx('b', { children: 'gold' });
const markup = (...children) => renderToStaticMarkup(jsxDEV('p', { children }, undefined, true));

test('text in several parts becomes one child', () => {
  expect(jsxs('p', { children: [0, ' / ', 10, false, ' shared'] }).props.children).toBe(
    '0 / 10 shared',
  );
});

test('text beside an element gets an element of its own', () => {
  expect(markup(5, ' ', bold, '!')).toBe(
    '<p><text-run>5 </text-run><b>gold</b><text-run>!</text-run></p>',
  );
});

test('so does text in a list or a fragment', () => {
  expect(markup(['a', 'b'], jsx(Fragment, { children: 'c' }))).toBe(
    '<p><text-run>ab</text-run><text-run>c</text-run></p>',
  );
});

test('an element keeps its place whether or not text comes before it', () => {
  for (const before of [
    ['a', 'b'],
    [false, 'b'],
    [null, ''],
  ]) {
    expect(jsxs('p', { children: [...before, bold] }).props.children[2]).toBe(bold);
  }
});
