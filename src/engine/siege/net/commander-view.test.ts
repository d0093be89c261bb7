import { expect, it, vi } from 'vitest';
import { example, gameData } from '../../../../test/siege';
import { commanderView } from './commander-view';
import { fullView } from '../sim/full-view';
import { Rehearsal } from '../rehearsal/rehearsal';

const rehearsal = Rehearsal.open(gameData, { ...(await example('skirmish')), minutes: 3 });
while (!rehearsal.isComputed) rehearsal.computeAhead();

function ownColumns(tick, alliance) {
  const { x, details } = fullView(rehearsal.battleAt(tick), 0).players;
  return [...x].filter((_, row) => details.alliance[row] === alliance);
}

it.each([
  [1259, 1230],
  [30, 30],
  [29, 0],
  [1800, 1770],
])('shows at tick %i the own side as it stood at tick %i, right after a seek', (tick, taken) => {
  const { second, players } = commanderView(rehearsal, tick, 1);
  expect([second, players.asOf]).toEqual([tick / 10, taken / 10]);
  expect([...players.x]).toEqual(ownColumns(taken, 1));
});

it("tells no identity, health or enemy's order", () => {
  const view = commanderView(rehearsal, 600, 0);
  expect([view.players.details, view.alliances, view.teleports]).toEqual([
    undefined,
    undefined,
    [],
  ]);
  expect(view.structures.map(({ health }) => health)).toEqual(view.structures.map(() => undefined));
  expect(view.markers.map(({ alliance }) => alliance)).toEqual([0, 0]);
  expect([...view.players.x]).toEqual(ownColumns(600, 0));
});

it('never winds the battle back while it plays forward', () => {
  commanderView(rehearsal, 100, 1);
  const battleAt = vi.spyOn(rehearsal, 'battleAt');
  for (let tick = 107; tick < 300; tick += 7) commanderView(rehearsal, tick, 1);
  const ticks = battleAt.mock.calls.flat();
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
});
