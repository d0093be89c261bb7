import { expect, test } from 'vitest';
import { gameData, scenarioOf } from '../../../test/siege';
import { Rehearsal } from '../../engine/siege/rehearsal/rehearsal';
import { legsFrom } from '../../engine/siege/waypoints';
import { withCommand, withRoute } from './script-orders';

const BOUNDS = { left: 0, bottom: 0, right: 255, top: 255 };
const spell = (lines) =>
  lines.map(({ when, x, y }) => `${when.second ?? `${when.x},${when.y}`}>${x},${y}`).join(' ');

function routed(lines, second, path) {
  const waypoints = path
    .split(' ')
    .map((point) => point.split(',').map(Number))
    .map(([x, y]) => ({ x, y }));
  return withRoute(lines, second, { action: 'attack', group: 1, waypoints }, BOUNDS);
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
  const first = routed(routed([], 0, '1,1 2,2'), 9, '5,5 6,6 7,7');
  expect(spell(routed(first, 9, '5,5 8,8'))).toBe('0>1,1 1,1>2,2 9>5,5 5,5>8,8');
});

test('a later route steps aside from a tile where the group has been', () => {
  expect(spell(routed(routed([], 0, '5,5'), 9, '5,5 8,8'))).toBe('0>5,5 9>5,4 5,4>8,8');
});

test('moving the first marker keeps the rest of the route', () => {
  const moved = withCommand(routed([], 0, '1,1 5,5'), 0, { action: 'wait', group: 1, x: 2, y: 3 });
  expect(spell(moved)).toBe('0>2,3 2,3>5,5');
});

test('a circular script has an end', () => {
  const back = {
    when: { event: 'arrived', group: 1, x: 5, y: 5 },
    action: 'wait',
    group: 1,
    x: 1,
    y: 1,
  };
  expect(legsFrom([...routed([], 0, '1,1 5,5'), back], { group: 1, x: 1, y: 1 })).toHaveLength(2);
});
