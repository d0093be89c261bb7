import { expect, test } from 'vitest';
import { readNumber } from './read-number';

test.each(['2500', '2,500', ' 2 500 ', '2\u202f500', '2.500', "2'500"])('reads %j', (text) => {
  expect(readNumber(text, {})).toBe(2500);
});

test.each([
  ['1,5', 1.5],
  ['2.500', 2.5],
  ['0,125', 0.125],
  ['1,200.5', 1200.5],
  ['−3', -3],
])('reads %j where decimals are allowed', (text, value) => {
  expect(readNumber(text, { decimals: true, min: -5 })).toBe(value);
});

test.each(['15%', '15 % ', '%15', '15'])('reads %j as a percentage', (text) => {
  expect(readNumber(text, { percent: true })).toBe(15);
});

test.each([
  ['15%', 'Type a number'],
  ['lots', 'Type a number'],
  ['', 'Type a number'],
  ['2,5', 'Type a whole number'],
  ['-1', 'At least 0'],
  ['1,001', 'At most 1,000'],
])('refuses %j', (text, message) => {
  expect(readNumber(text, { max: 1000 })).toBe(message);
});
