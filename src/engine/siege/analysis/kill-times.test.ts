import { expect, test } from 'vitest';
import { gameData } from '../../../../test/siege';
import { kindsIn } from './kill-times';

test('a build that is named like a class is still a kind of its own', () => {
  const builds = [{ name: 'Knight, elite', class: 'knight', health: 77 }];
  const members = [
    { class: 'knight', tier: 'elite', count: 2 },
    { class: 'knight', build: 'Knight, elite', count: 1 },
  ];
  const [usual, own] = kindsIn(gameData, builds, [{ groups: [{ members }] }]);
  expect(usual.name).toBe(own.name);
  expect(usual.key).not.toBe(own.key);
  expect(own.target.figures.health).toBe(77);
});
