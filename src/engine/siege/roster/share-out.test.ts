import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameData } from '../../../../test/siege';
import { memberProblems } from '../force-problems';
import { sizeOf } from '../model/forces';
import { partiesOf } from '../parties';
import {
  seated,
  withNobodyAbsent,
  withPlayerChanged,
  withPlayerMoved,
  withPlayersSwapped,
} from './seating';
import { namedIn, sharedOut, withPlayersAdded } from './share-out';

const CLASSES = gameData.classes.filter(({ kind }) => kind === 'game').map(({ id }) => id);
const playersOf = (classes) => classes.map((id, index) => ({ name: `P${index}`, class: id }));
const knights = (count) => playersOf(Array(count).fill('knight'));
const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const names = (groups) =>
  groups.map((group) =>
    partiesOf(group, 5).map((party) => party.map(({ name }) => name).join(' ')),
  );
const problemsIn = (groups) =>
  groups.flatMap((group) => [...memberProblems(gameData, [], group, { place: '', subject: '' })]);

test('everyone is placed once, and parties differ by at most one in size and in each class', () => {
  const classes = fc.array(fc.constantFrom(...CLASSES), {
    minLength: 1,
    maxLength: 120,
    size: 'max',
  });
  fc.assert(
    fc.property(classes, fc.integer({ min: 1, max: 7 }), (ids, count) => {
      const groups = sharedOut(gameData, [], playersOf(ids), count);
      const parties = groups.flatMap((group) => partiesOf(group, 5));
      expect(new Set(parties.flat().map(({ name }) => name)).size).toBe(ids.length);
      expect(parties).toHaveLength(Math.ceil(ids.length / 5));
      expect(spread(parties.map(({ length }) => length))).toBeLessThan(2);
      for (const id of CLASSES)
        expect(
          spread(parties.map((party) => party.filter((one) => one.class === id).length)),
        ).toBeLessThan(2);
      expect(spread(groups.map(sizeOf))).toBeLessThan(7);
      expect(problemsIn(groups)).toEqual([]);
    }),
  );
});

test("the list's parties stay together, a large one in one group, and the rest are dealt", () => {
  const listed = ['PT 2', 'pt1', 'PT 1', ...Array(6).fill('PT 3'), undefined];
  const players = knights(10).map((player, at) => ({ ...player, party: listed[at] }));
  const groups = sharedOut(gameData, [], players, 3);
  expect(names(groups)).toEqual([['P1 P2', 'P9'], ['P0'], ['P3 P5 P7', 'P4 P6 P8']]);
  expect(problemsIn(groups)).toEqual([]);
});

test("next week's list keeps each player's job and gear, and the groups' names", () => {
  const [group] = sharedOut(gameData, [], knights(2), 1);
  Object.assign(group.members[0], { job: 'crown', tier: 'elite', absent: true });
  const [next] = sharedOut(
    gameData,
    [{ ...group, name: 'Ram' }],
    [{ name: 'p0', class: 'knight' }],
    1,
  );
  expect(next).toMatchObject({ name: 'Ram', members: [{ job: 'crown', tier: 'elite' }] });
  expect(sizeOf(next)).toBe(1);
});

test('a latecomer joins the smallest group, and nobody else moves', () => {
  const groups = sharedOut(gameData, [], knights(9), 2);
  const added = withPlayersAdded(gameData, groups, [
    { name: 'Late', class: 'elf' },
    { name: 'P0', class: 'lord' },
  ]);
  expect(names(added)).toEqual([['P0 P2 P4 P6 P8'], ['P1 P3 P5 P7 Late']]);
  expect(namedIn(added)[0].class).toBe('lord');
});

test('players move and swap', () => {
  const groups = sharedOut(gameData, [], knights(6), 2);
  const [first, last] = [
    { slot: 0, index: 0 },
    { slot: 1, index: 2 },
  ];
  expect(names(withPlayerMoved(groups, first, 1, 2))).toEqual([['P2 P4'], ['P1 P3 P5', 'P0']]);
  expect(names(withPlayersSwapped(groups, first, last))).toEqual([['P5 P2 P4'], ['P1 P3 P0']]);
});

test('one player takes the crown, and several the catapults', () => {
  const give = (groups, index, job) =>
    withPlayerChanged(groups, { slot: 0, index }, { ...groups[0].members[index], job }, 5);
  const jobs = ['crown', 'crown', 'catapult', 'catapult'];
  const groups = jobs.reduce(
    (all, job, index) => give(all, index, job),
    sharedOut(gameData, [], knights(4), 1),
  );
  expect(namedIn(groups).map(({ job }) => job)).toEqual([undefined, ...jobs.slice(1)]);
});

test('one who comes back finds another party if their place is taken', () => {
  const [group] = sharedOut(gameData, [], knights(5), 1);
  group.members[0].absent = true;
  const full = withPlayersAdded(gameData, [group], [{ name: 'Sub', class: 'elf' }]);
  const back = withPlayerChanged(
    full,
    { slot: 0, index: 0 },
    { ...full[0].members[0], absent: undefined },
    5,
  );
  expect(names([seated(back[0], 5)])).toEqual([['P1 P2 P3 P4 Sub', 'P0']]);
  expect(problemsIn(withNobodyAbsent(full, 5))).toEqual([]);
});
