import { expect, it } from 'vitest';
import { gameData } from '../../../../test/siege';
import { compileMap } from '../../../engine/siege/map/compile';
import { nextLine } from './next-line';
import { describeCommand, triggerWords } from '../../../engine/siege/wording/orders';

const field = compileMap(gameData, { kind: 'castle' });
const next = (lines) => nextLine(field, { part: 'attacking', lines, group: 1, second: 0 });
const told = (line) =>
  `${triggerWords(field, line.when).short}: ${describeCommand(field, { groups: [] }, line)}`;
const first = (change) => ({
  when: { second: 0 },
  action: 'attack',
  group: 1,
  x: 67,
  y: 114,
  ...change,
});

it('starts a group at the outer wall, whatever the others do', () => {
  expect(told(next([first({ group: 2 })]))).toMatch(/^0:00: Group 1: attack Gate [456]$/);
});

it('goes on into the castle when the last target falls', () => {
  expect(told(next([first()]))).toBe('Gate 4 falls: Group 1: attack Statue 3');
});

it('goes on from open ground once the group is there', () => {
  expect(next([first({ action: 'wait', y: 100 })]).when).toMatchObject({
    event: 'arrived',
    group: 1,
    y: 100,
  });
});

it('ends at the crown, with no two lines due together', () => {
  const lines = [];
  while (lines.length < 8) lines.push(next(lines));
  expect(told(lines.at(-1))).toContain('attack the crown');
  expect(new Set(lines.map(({ when }) => JSON.stringify(when))).size).toBe(8);
});
