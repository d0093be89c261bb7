import { party, drill } from '../../../../../test/siege';
import { expect, test } from 'vitest';

const THRONE_ROOM = `
  aaaaa..........................................#ddd
  aaaaa.......X...............C...............Y..#ddd
  aaaaa..........................................#ddd`;
const holder = (spot) => ({ size: 1, from: spot, defend: spot });
const holders = ['X', 'Y', 'C'].map(holder);

test('thirty seconds on both switches and the crown capture it', () => {
  const siege = drill(THRONE_ROOM, [[], holders]);
  // They are in place at the checks of seconds 0 to 29.
  expect(siege.runUntil('crown-captured')).toEqual({
    kind: 'crown-captured',
    second: 29,
    alliance: 1,
  });
});

test.each([
  ['a switch is free', [[], holders.slice(1)]],
  ['a defender holds a switch', [[holder('X')], holders.slice(1)]],
  ['a rival attacker holds a switch', [[], holders.slice(1), [holder('X')]]],
  ['defenders stand on all three', [holders, []]],
])('nothing is gained while %s', (_, forces) => {
  const { crown } = drill(THRONE_ROOM, forces).run(40).view();
  expect(crown.progressSeconds).toBe(0);
  expect(crown.holders[1]).toBeDefined();
});

test('only attackers hold the crown', () => {
  expect(drill(THRONE_ROOM, [holders, []]).run(3).view().crown.holders).toEqual([0, 0, undefined]);
});

test('a holder keeps the spot while alive within one tile', () => {
  const weak = { size: 1, from: 'X', defend: 'X', strength: 1 };
  const siege = drill(THRONE_ROOM, [[weak], [{ size: 1, attack: 'X' }]]).run(1);
  while (siege.run(1).losses(0) === 0) expect(siege.view().crown.holders[0]).toBe(0);
  expect(siege.run(5).view().crown.holders[0]).toBe(1);
});

test('progress survives an interruption, and is shared between attacking sides', () => {
  const away = ['X', 'Y', 'C'].map(() => ({ size: 1, wait: 'a' }));
  const siege = drill(THRONE_ROOM, [[], holders, away]).run(20);
  for (const group of [1, 2, 3]) siege.give(1, { action: 'wait', group, x: 10, y: 10 });
  const progress = siege.run(40).view().crown.progressSeconds;
  expect(progress).toBeGreaterThanOrEqual(20);
  expect(siege.run(20).view().crown.progressSeconds).toBe(progress);

  ['X', 'Y', 'C'].forEach((spot, slot) =>
    siege.give(2, { action: 'wait', group: slot + 1, ...siege.at(spot) }),
  );
  siege.run(40);
  ['X', 'Y', 'C'].forEach((spot, slot) =>
    siege.give(2, { action: 'defend', group: slot + 1, ...siege.at(spot) }),
  );
  expect(siege.runUntil('crown-captured', 30 - progress + 4)).toMatchObject({ alliance: 2 });
});

test('a capture swaps the sides, sends all who now attack home, clears progress and leaves the gates', () => {
  const map = `${THRONE_ROOM}\n#1##G##############################################`;
  const siege = drill(map, [
    [{ size: 2, wait: 'd' }],
    [{ size: 2, from: '1', wait: '1' }],
    holders,
  ]);
  siege.give(0, { action: 'open', gate: 1 }).runUntil('crown-captured');
  const { alliances, crown } = siege.view();
  expect(alliances.map(({ side }) => side)).toEqual([3, 2, 1]);
  expect(crown.progressSeconds).toBe(0);
  for (const { x, y } of [...siege.players(0), ...siege.players(1)])
    expect([x <= 15, y >= 11]).toEqual([true, true]);
  expect(siege.furthestFrom('C', 2, 3)).toBeLessThanOrEqual(1);
  expect(siege.structure('gate').open).toBe(true);
});

test('the battle runs its full length, and whoever then defends has won', () => {
  const taken = drill(THRONE_ROOM, [[], holders], { minutes: 2 });
  expect(taken.run(119).view().winner).toBeUndefined();
  expect(taken.run(1).view().winner).toBe(1);
  expect(taken.events('battle-ended')).toEqual([
    { kind: 'battle-ended', second: 120, alliance: 1 },
  ]);
  expect(drill(THRONE_ROOM, [[], []], { minutes: 2 }).run(120).view().winner).toBe(0);
});

test.each([
  [true, 0],
  [false, 1],
])('statuesLock %s: %i captures while a statue stands', (statuesLock, captures) => {
  const siege = drill(THRONE_ROOM.replace('.....#', '....S#'), [[], holders], { statuesLock }).run(
    60,
  );
  expect(siege.events('crown-captured')).toHaveLength(captures);
});

test('on a classic server an interruption clears the progress', () => {
  const siege = drill(THRONE_ROOM, [[], holders], { interruptionClears: true }).run(20);
  expect(siege.view().crown.progressSeconds).toBe(20);
  siege.give(1, { action: 'wait', group: 1, ...siege.at('a') });
  expect(siege.run(5).view().crown.progressSeconds).toBe(0);
});

test("on a classic server only the alliance's master takes the crown, and goes to it unbidden", () => {
  const master = { ...party('lord'), from: 'a', wait: 'a' };
  const siege = drill(THRONE_ROOM, [[], [...holders, master]], { masterTakesCrown: true });
  expect(siege.run(3).view().crown.holders).toEqual([1, 1, undefined]);
  expect(siege.runUntil('crown-captured', 60)).toBeDefined();
});

test("a job at a switch or the crown overrides the player's marker", () => {
  const members = ['switch-1', 'switch-2', 'crown', undefined].map((job) => ({
    class: 'knight',
    job,
  }));
  const siege = drill(THRONE_ROOM, [[], [{ members, wait: 'a' }]]).run(25);
  expect(siege.view().crown.holders).toEqual([1, 1, 1]);
  expect(siege.players(1).filter(({ x }) => x < 17)).toHaveLength(1);
});
