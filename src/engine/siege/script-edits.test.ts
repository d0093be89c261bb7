import { expect, test, describe } from 'vitest';
import { gameData, scenarioOf } from '../../../test/siege';
import { moveOffBlockedGround } from './blocked-places';
import { isWalkable } from './map/battlefield';
import { compileMap } from './map/compile';
import { tileOf } from './map/tiles';
import { Rehearsal } from './rehearsal/rehearsal';
import { legsFrom } from './waypoints';
import { withCommand, withRoute } from './script-edits';

const field = compileMap(gameData, { kind: 'castle' });
const spell = (lines) =>
  lines.map(({ when, x, y }) => `${when.second ?? `${when.x},${when.y}`}>${x},${y}`).join(' ');

function routed(lines, second, path) {
  const waypoints = path
    .split(' ')
    .map((point) => point.split(',').map(Number))
    .map(([x, y]) => ({ x, y }));
  return withRoute(lines, { second }, { action: 'attack', group: 1, waypoints }, field);
}

test('a group walks its waypoints in order, round a loop too', () => {
  const attacking = routed([], 0, '80,90 100,90 100,80 80,90 90,100');
  const attackers = { groups: [{ size: 8, start: { x: 80, y: 80 } }], script: { attacking } };
  const rehearsal = Rehearsal.open(gameData, scenarioOf([[], attackers], { minutes: 2 }));
  while (!rehearsal.isComputed) rehearsal.computeAhead();
  const orders = rehearsal.events.filter(
    ({ kind, alliance }) => kind === 'order' && alliance === 1,
  );
  expect(orders.map(({ x, y }) => [x, y])).toEqual(attacking.map(({ x, y }) => [x, y]));
  const gaps = orders.slice(1).map(({ second }, index) => second - orders[index].second);
  expect(Math.min(...gaps)).toBeGreaterThan(1);
});

test('a second route for the same moment replaces all of the first', () => {
  const first = routed(routed([], 0, '93,31 93,32'), 9, '93,35 93,36 93,37');
  expect(spell(routed(first, 9, '93,35 93,38'))).toBe('0>93,31 93,31>93,32 9>93,35 93,35>93,38');
});

test('a later route steps aside from a tile where the group has been', () => {
  const lines = routed(routed([], 0, '93,35'), 9, '93,35 93,38');
  expect(spell(lines)).toBe('0>93,35 9>93,34 93,34>93,38');
});

test('waypoints keep to open ground, but a route may end on a gate', () => {
  const [inRiver, atGate] = routed([], 0, '28,70 93,114');
  expect(isWalkable(field, tileOf({ x: 28, y: 70 }))).toBe(false);
  expect(isWalkable(field, tileOf(inRiver))).toBe(true);
  expect(atGate).toMatchObject({ x: 93, y: 114 });
});

test('moving the first marker keeps the rest of the route, also when it is moved off a river', () => {
  const command = { action: 'wait', group: 1, x: 28, y: 70 };
  const attacking = withCommand(routed([], 0, '93,31 93,35'), { second: 0 }, command);
  expect(spell(attacking)).toBe('0>28,70 28,70>93,35');
  const given = scenarioOf([[], { groups: [{ size: 1 }], script: { attacking } }]);
  const [first, ...rest] = moveOffBlockedGround(field, given).scenario.alliances[1].script
    .attacking;
  expect(first).not.toMatchObject(command);
  expect(legsFrom(rest, first)).toHaveLength(1);
});

test('a circular script has an end', () => {
  const [first, second] = routed([], 0, '93,31 93,35');
  const back = { ...first, when: { event: 'arrived', group: 1, x: 93, y: 35 } };
  expect(legsFrom([first, second, back], first)).toHaveLength(2);
});

describe('withCommand', () => {
  const attack = (group, x) => ({ action: 'attack', group, x, y: 114 });
  const at = (second, command) => ({ when: { second }, ...command });
  const lines = [at(5, attack(1, 67)), at(5, attack(2, 67)), at(5, { action: 'open', gate: 1 })];

  test('replaces the line for the same group and second, and no other', () => {
    expect(withCommand(lines, { second: 5 }, { action: 'release', group: 1 })).toEqual([
      at(5, { action: 'release', group: 1 }),
      ...lines.slice(1),
    ]);
  });

  test('tells gate 1 from group 1', () => {
    expect(withCommand(lines, { second: 5 }, { action: 'close', gate: 1 })).toEqual([
      ...lines.slice(0, 2),
      at(5, { action: 'close', gate: 1 }),
    ]);
  });

  test('keeps an order for another second', () => {
    expect(withCommand(lines, { second: 6 }, attack(1, 93))).toEqual([
      ...lines,
      at(6, attack(1, 93)),
    ]);
  });
});
