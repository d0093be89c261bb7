import { describe, expect, it } from 'vitest';
import { gameData } from '../../../../../test/siege';
import { bareSetup } from '../recording/feed-setup';
import { packetsFor } from './audience';
import { applyPacket, emptyFeedState } from './feed-state';

const setup = bareSetup(gameData);
const after = (...packets) =>
  packets.reduce(
    (state, packet, second) => applyPacket(setup, state, packet, second),
    emptyFeedState(setup),
  );
const standing = ({ structures }) =>
  setup.field.structures.filter((_, index) => structures[index].standing).map(({ name }) => name);

const dots = (...xs) => ({ code: 'B6', players: xs.map((x) => ({ x, y: 1 })) });
const gate = (x, y) => ({ code: 'BB', structures: [{ kind: 'gate', x, y }] });
const order = (group, x, kind = 0) => ({ code: 'B2:1D', group, x, y: 1, order: kind });

it('replaces the position layer with B6, and adds to it with BB', () => {
  expect(standing(after(dots(1), gate(93, 114), gate(67, 114), gate(67, 114)))).toEqual([
    'Gate 4',
    'Gate 5',
  ]);
  const state = after(dots(1, 2), gate(93, 114), dots(3), gate(67, 114));
  expect(standing(state)).toEqual(['Gate 4']);
  expect([[...state.players.x], state.players.asOf, state.players.details]).toEqual([
    [3],
    2,
    undefined,
  ]);
});

it("puts the game's own positions on the gates of the drawn castle", () => {
  const positions = [
    [93, 204],
    [81, 161],
    [107, 161],
    [67, 114],
    [93, 114],
    [119, 114],
  ];
  expect(positions.map(([x, y]) => standing(after(gate(x, y))).join())).toEqual(
    [1, 2, 3, 4, 5, 6].map((id) => `Gate ${id}`),
  );
  expect(standing(after(gate(10, 10)))).toEqual([]);
});

it("keeps each group's last order, and drops those that the game would", () => {
  const { markers } = after(
    order(0, 1),
    order(6, 2, 2),
    order(0, 3, 1),
    order(7, 4),
    order(1, 5, 3),
  );
  expect(markers).toMatchObject([
    { group: 1, x: 3, order: 'defend' },
    { group: 7, x: 2, order: 'wait' },
  ]);
});

it("leaves a gate's state unknown when the id is another server's map object", () => {
  expect(after({ code: 'B2:13', open: true, gateId: 5 }).structures.some(({ open }) => open)).toBe(
    false,
  );
});

it('forgets the health that the Senior listed when the battle begins', () => {
  const list = {
    code: 'B3',
    result: 1,
    structures: [{ type: 277, x: 93, y: 114, alive: true, health: 7, maxHealth: 9 }],
  };
  const battle = (started) => ({ code: 'B2:17', started });
  expect(after(battle(false), list).structures[4].health).toBe(7);
  expect(after(battle(false), list, battle(true)).structures[4].health).toBeUndefined();
});

it('keeps only so much of a feed that lists structures without end', () => {
  const strangers = Array.from({ length: 200 }, (_, x) => gate(x, 0));
  const state = after(gate(67, 114), ...strangers, gate(93, 114));
  expect([state.mapStructures.length, standing(state)]).toEqual([64, ['Gate 4', 'Gate 5']]);

  const structures = [
    { type: 277, x: 93, y: 114 },
    { type: 283, x: 94, y: 227 },
  ];
  expect(after(...Array(9).fill({ code: 'B3', structures })).listed).toEqual(structures);
});

describe("a room's gates, as a member is told them", () => {
  const room = { ...setup, gateIdsAreNumbers: true };
  const heard = (...packets) =>
    packets.reduce((state, packet) => applyPacket(room, state, packet, 0), emptyFeedState(room));
  const moved = (open) => ({ code: 'B2:13', open, gateId: 5 });
  const pulled = (open, result = 1) => ({ code: 'B2:12', result, open, gateId: 5 });
  const situation = (...gates) => ({
    alliances: [],
    secondsLeft: 0,
    switches: [],
    markers: [],
    gates,
  });
  const told = (news) => packetsFor({ alliance: 0, rank: 'member', onMap: true }, news);

  it('tells a fallen gate from an open one, until it is bought back', () => {
    const open = situation({ id: 5, open: true, hasFallen: false });
    const fallen = situation({ id: 5, open: true, hasFallen: true });
    const arrival = told({ now: open });
    const fall = told({ before: open, now: fallen });
    expect(heard(...arrival).structures[4]).toEqual({ open: true });
    expect(heard(...arrival, ...fall).structures[4]).toEqual({ open: true, standing: false });
    expect(heard(...told({ now: fallen })).structures[4].standing).toBe(false);
    expect(heard(...arrival, ...fall, moved(false)).structures[4]).toEqual({ open: false });
  });

  it('holds a pull of a lever until the gate moves, or the lever is pulled back', () => {
    const waiting = [moved(false), pulled(true)];
    expect(heard(...waiting).pulls).toEqual([{ gateId: 5, open: true }]);
    expect(heard(...waiting, pulled(false, 0)).pulls).toHaveLength(1);
    expect(heard(...waiting, pulled(false)).pulls).toEqual([]);
    expect(heard(...waiting, moved(true)).pulls).toEqual([]);
  });
});
