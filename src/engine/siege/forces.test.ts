import { expect, test } from 'vitest';
import { example, gameData } from '../../../test/siege';
import { withBuild } from './builds';
import { sizeOf } from './model/forces';
import { usualGroup, withRoughNumbers } from './rough-numbers';
import { describeMix, describeParties } from './wording/forces';

const night = await example('siege-night');

test('rough numbers give the usual mix, in groups that keep their names and proportions', () => {
  const before = [20, 10, 0].map((size) => usualGroup(gameData, `Of ${size}`, size));
  const groups = withRoughNumbers(gameData, before, 45, { tier: 'elite' });
  expect(groups.map((group) => [group.name, sizeOf(group)])).toEqual([
    ['Of 20', 30],
    ['Of 10', 15],
    ['Of 0', 0],
  ]);
  const members = groups.flatMap((group) => group.members);
  expect(describeMix(gameData, { members })).toBe(
    describeMix(gameData, usualGroup(gameData, '', 45)),
  );
  expect(new Set(members.map(({ tier }) => tier))).toEqual(new Set(['elite']));
  expect(withRoughNumbers(gameData, [], 7, {}).map(sizeOf)).toEqual([7]);
});

test('a city is fought over by troops, who have one tier', () => {
  const group = usualGroup(gameData, '', 8, { isCity: true, tier: 'elite' });
  expect(describeMix(gameData, group)).toBe('2 cavalry, 2 spears, 2 infantry, 2 ranged');
  expect(group.members.filter(({ tier }) => tier)).toEqual([]);
});

test('parties are told in plain words', () => {
  const members = [
    { class: 'knight', count: 6 },
    { class: 'support-elf', count: 4 },
    { class: 'elf', count: 1, absent: true },
  ];
  expect(describeParties(gameData, { members })).toEqual([
    { count: 2, mix: '3 knights, 2 support elves' },
  ]);
});

test("a build's players follow its new name and class, and outlive it", () => {
  const scenario = withBuild(structuredClone(night), 0, { name: 'Tank', class: 'knight' });
  scenario.alliances[0].groups[0].members = [{ class: 'knight', build: 'Tank', count: 2 }];
  const memberOf = ({ alliances }) => alliances[0].groups[0].members[0];
  const changed = withBuild(scenario, 0, { name: 'Boss', class: 'lord', tier: 'elite' });
  expect(memberOf(changed)).toEqual({ class: 'lord', build: 'Boss', count: 2 });
  const deleted = withBuild(changed, 0, undefined);
  expect(memberOf(deleted)).toEqual({ class: 'lord', tier: 'elite', count: 2 });
  expect(deleted.builds).toEqual([]);
});
