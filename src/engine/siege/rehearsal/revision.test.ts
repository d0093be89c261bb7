import { produce } from 'immer';
import { expect, test } from 'vitest';
import { example } from '../../../../test/siege';
import { hasSameArena, hasSameBattle, hasSameOpening } from './revision';

const scenario = await example('skirmish');
const release = { when: { second: 5 }, action: 'release', group: 1 };

test.each([
  ['its name', (it) => (it.name = 'Other'), [true, true, true]],
  ["an alliance's crest", (it) => (it.alliances[0].crest = 'other'), [true, true, true]],
  ["a group's name", (it) => (it.alliances[1].groups[0].name = 'Other'), [true, true, true]],
  ['a script', (it) => it.alliances[1].script.attacking.push(release), [true, true, false]],
  ['the seed', (it) => it.seed++, [true, false, false]],
  ["a group's size", (it) => it.alliances[1].groups[0].members[0].count++, [true, false, false]],
  ['the number of groups', (it) => it.alliances[1].groups.pop(), [true, false, false]],
  ['an upgrade', (it) => it.structures.push({ kind: 'gate', id: 1 }), [false, false, false]],
])('a change to %s keeps only what it cannot affect', (_, change, kept) => {
  const changed = produce(scenario, (draft) => void change(draft));
  const comparisons = [hasSameArena, hasSameOpening, hasSameBattle];
  expect(comparisons.map((isKept) => isKept(scenario, changed))).toEqual(kept);
});
