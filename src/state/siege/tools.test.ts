import { expect, test } from 'vitest';
import { gameData as data } from '../../../test/siege';
import { pinAt } from '../../art/siege/pins';
import { landmarksOf } from '../../engine/siege/landmarks';
import { cursorAt } from '../map/pointer';
import { battlefieldOrFallback } from './maps';
import { siegeIntentOf } from './tools';

const { field } = battlefieldOrFallback(data, { kind: 'castle' });
const MARKER = { alliance: 1, group: 3, order: 'defend', x: 90, y: 60 };

function intent(tool, tiles, { touch, ...board } = {}) {
  const drag = tiles.map(([x, y]) => ({ ...cursorAt({ x, y }, 8), touch }));
  const pointer = { drag, cursor: drag.at(-1) };
  return siegeIntentOf({ data, field, group: 1, skill: 'teleport', ...board }, tool, pointer);
}

test('a click orders the chosen group to its tile, and a tap to a landmark beside it', () => {
  const [{ x, y }] = landmarksOf(field);
  expect(intent('wait', [[x + 1, y]]).command).toEqual({ action: 'wait', group: 1, x: x + 1, y });
  expect(intent('wait', [[x + 1, y]], { touch: true }).command).toMatchObject({ x, y });
});

test('a dragged marker keeps its group and order, and moves as far as the pointer did', () => {
  const { command } = intent(
    'attack',
    [
      [90, 64],
      [95, 66],
    ],
    { grabbed: MARKER },
  );
  expect(command).toEqual({ action: 'defend', group: 3, x: 95, y: 62 });
});

test('a click on a marker is still a click of the tool', () => {
  expect(intent('attack', [[90, 64]], { grabbed: MARKER }).command).toMatchObject({
    group: 1,
    y: 64,
  });
  expect(intent('look', [[90, 64]], { grabbed: MARKER })).toEqual({ kind: 'choose', group: 3 });
  expect(intent('look', [[90, 64]])).toBeUndefined();
});

test('a marker is grabbed by its head, at any zoom', () => {
  expect(pinAt([{ pin: MARKER, offset: { x: 0, y: -32 } }], { x: 90.5, y: 64.5 }, 8)).toBe(MARKER);
  expect(
    pinAt([{ pin: MARKER, offset: { x: 0, y: -32 } }], { x: 90.5, y: 64.5 }, 32),
  ).toBeUndefined();
});

test('a click pins or unpins the teleport tool, and a tap within reach leaves it pinned', () => {
  const origin = { x: 90, y: 60 };
  const pinned = (tile, touch) => intent('teleport', [tile], { origin, touch }).origin;
  expect(pinned([92, 60])).toEqual({ x: 92, y: 60 });
  expect(pinned([90, 60])).toBeUndefined();
  expect(pinned([-4, 60])).toBeUndefined();
  expect(pinned([92, 60], true)).toBe(origin);
  expect(pinned([120, 60], true)).toEqual({ x: 120, y: 60 });
});

test("the catapult tool fires the role's own catapult at the zone that is clicked", () => {
  const click = (tile, board) => intent('catapult', [tile], { part: 'attacking', ...board });
  expect(click([120, 108], { catapult: 2 }).command).toMatchObject({ catapult: 2, zone: 3 });
  expect(click([100, 108], { catapult: 3 }).command).toMatchObject({ catapult: 1, zone: 2 });
  expect(click([93, 60], { part: 'defending' }).command).toMatchObject({ catapult: 3, zone: 3 });
  expect(click([118, 20])).toEqual({ kind: 'take', catapult: 2 });
  expect(click([80, 188]).why).toBe('only defenders work catapult 3');
  expect(click([93, 60]).why).toMatch(/only at its zones/);
});
