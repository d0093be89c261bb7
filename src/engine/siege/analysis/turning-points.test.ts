import { expect, test } from 'vitest';
import { gameData } from '../../../../test/siege';
import { compileMap } from '../map/compile';
import { describeEvent } from '../wording/narration';
import { mainEvents, turningPoints } from './turning-points';

const field = compileMap(gameData, { kind: 'castle' });
const alliances = [{ name: 'Us', groups: [{ name: 'Wizards' }] }];
const told = (events) => events.map((event) => describeEvent({ alliances }, field, event));
const by = (kind, more) => ({ kind, second: 0, alliance: 0, ...more });

test('the story is the first breach of each wall, the first and last statue, and each capture', () => {
  const events = [
    ...[82, 100].map((x) => by('wall-jumped', { group: 1, x, y: 117 })),
    ...[5, 4, 3, 2, 1].map((gate) => by('gate-fell', { gate })),
    ...[3, 4, 2, 1].map((statue) => by('statue-fell', { statue })),
    by('crown-captured'),
  ];
  expect(told(turningPoints(field, events))).toEqual([
    'Us teleports Wizards (group 1) over the outer wall near Gate 5',
    'Us breaks Gate 5 (outer wall, centre)',
    'Us breaks Gate 3 (middle wall, right)',
    'Us breaks Gate 1 (inner wall)',
    'Us destroys Statue 3 (outer yard, left)',
    'Us destroys Statue 1 (inner yard)',
    'Us captures the crown',
  ]);
});

test("the log keeps a person's orders and the first life stone", () => {
  const order = (builtIn) => by('order', { group: 1, order: 'attack', x: 82, y: 130, builtIn });
  const stone = by('life-stone-placed', { x: 93, y: 50 });
  expect(told(mainEvents([order(true), order(false), stone, stone, by('outlaw')]))).toEqual([
    'Us, Wizards (group 1): attack Statue 3',
    'Us places a life stone at 93, 50',
  ]);
});
