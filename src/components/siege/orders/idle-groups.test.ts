import { expect, it } from 'vitest';
import { gameData } from '../../../../test/siege';
import { compileMap } from '../../../engine/siege/map/compile';
import { idleGroups } from './idle-groups';

const field = compileMap(gameData, { kind: 'castle' });
const attack = { kind: 'order', alliance: 1, group: 2, order: 'attack', x: 93, y: 114 };
const order = (second, change) => ({ ...attack, second, ...change });
const fall = (second, gate = 5) => ({ kind: 'gate-fell', gate, alliance: 1, second });
const capture = (second, alliance) => ({ kind: 'crown-captured', alliance, second });
const release = (second) => ({ kind: 'released', alliance: 1, group: 2, second });
const AT_GATE_5 = ['2 at Gate 5 from 300, attacking'];

it.each([
  ['an attack whose gate falls', [order(0), fall(300)], AT_GATE_5],
  ['one that only our capture ends', [order(0), fall(300), capture(900, 1)], AT_GATE_5],
  ["one that outlasts a rival's capture", [order(0), fall(300), capture(310, 2)], AT_GATE_5],
  ['one that our capture soon ends', [order(0), fall(300), capture(310, 1)], []],
  ['one with a next order, however late', [order(0), fall(300), order(1500, { x: 67 })], []],
  ['one that is handed back', [order(0), fall(300), release(301)], []],
  ['one whose gate stands', [order(0), fall(300, 4)], []],
  ['one whose gate falls at the very end', [order(0), fall(1790)], []],
  ['an order to hold the breach', [order(0, { order: 'defend' }), fall(300)], []],
  ["another alliance's order", [order(0, { alliance: 2 }), fall(300)], []],
  [
    'an attack made while defending',
    [capture(10, 1), order(20), fall(300)],
    ['2 at Gate 5 from 300, defending'],
  ],
])('judges %s', (_, events, expected) => {
  const idle = idleGroups(field, { events, knownSeconds: 1800 }, 1);
  expect(idle.map((it) => `${it.group} at ${it.target.name} from ${it.since}, ${it.part}`)).toEqual(
    expected,
  );
});
