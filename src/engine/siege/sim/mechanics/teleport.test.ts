import { Activity } from '../state';
import { gameData, party, drill } from '../../../../../test/siege';
import { strikePlayer } from './combat';
import { expect, test } from 'vitest';

const jumpers = { size: 4, teleporters: 100, wait: '1' };
const isAcross = ({ x }) => x >= 20;
const walled = (wall, beyond = '.') =>
  Array.from(
    { length: 5 },
    (_, row) =>
      `aa${'.'.repeat(8 - wall.length)}${wall}${beyond.repeat(8)}${row === 2 ? '1d' : '..'}`,
  ).join('\n');

test.each([
  ['a wall five tiles thick', '#####', '.', 4],
  ['not one of six', '######', '.', 0],
  ['not into a safe zone', '##', '~', 0],
])('teleporters jump %s', (_, wall, beyond, across) => {
  const siege = drill(walled(wall, beyond), [[], [jumpers]]).run(60);
  expect(siege.players(1).filter(isAcross)).toHaveLength(across);
  expect(siege.events('wall-jumped')).toHaveLength(Math.sign(across));
});

test('a closed gate blocks every attempt, and is named', () => {
  const siege = drill(walled('GG'), [[], [jumpers]]).run(60);
  expect(siege.players(1).some(isAcross)).toBe(false);
  expect(new Set(siege.view().teleports.map(({ blockedBy }) => blockedBy))).toContain(1);
});

test.each([
  ['opened', [], [{ action: 'open', gate: 1 }]],
  ['destroyed', [{ kind: 'gate', id: 1, destroyed: true }], []],
])('a gate that is %s blocks none', (_, structures, commands) => {
  // Those who are held up in the gateway's crowd teleport ahead.
  const map = `
    aaaaaaaaaa....#................
    aaaaaaaaaa....G..............1d
    aaaaaaaaaa....#................`;
  const siege = drill(map, [[], [{ ...jumpers, size: 80 }]], { structures });
  for (const command of commands) siege.give(0, command);
  const crossings = siege
    .run(60)
    .view()
    .teleports.filter(({ from, to }) => from.x < 24 && to.x > 24);
  expect(new Set(crossings.map(({ blockedBy }) => blockedBy))).toEqual(new Set([undefined]));
});

const GATE_IN_WALL = `
  aa......##.........
  aa......##.........
  aa......##.........
  aa......##.........
  aa......GG.......1d
  aa......GG.........
  aa......##.........`;

test('a wizard ferries his party over the wall, and nobody else', () => {
  const members = [
    { class: 'wizard', party: 1 },
    { class: 'knight', party: 1, count: 4 },
    { class: 'knight', party: 2, count: 2 },
  ];
  const siege = drill(GATE_IN_WALL, [[], [{ members, attack: '1' }]]).run(60);
  const ferries = siege.view().teleports.filter(({ skill }) => skill === 'ally');
  expect(siege.structure('gate').standing).toBe(true);
  expect(siege.players(1).map(isAcross)).toEqual([true, true, true, true, true, false, false]);
  for (const { from, to } of ferries) {
    expect(Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y))).toBeLessThanOrEqual(7);
  }
});

test("of the game's classes only a wizard teleports, whatever share is asked for", () => {
  const groups = ['wizard', 'knight'].map((id) => ({ ...jumpers, class: id }));
  const siege = drill(walled('##'), [[], groups]).run(30);
  expect([1, 2].map((group) => siege.players(1, group).filter(isAcross).length)).toEqual([4, 0]);
});

test('a server may let teleports through a closed gate', () => {
  const siege = drill(walled('GG'), [[], [jumpers]], { gatesBlockTeleports: false }).run(30);
  expect(siege.players(1).every(isAcross)).toBe(true);
});

test('a teleport takes 1.8 s, and the next waits out a pause', () => {
  const siege = drill('a.#####.#####......1d', [[], [{ ...jumpers, size: 1 }]]);
  while (siege.view().teleports.length === 0) siege.run(0.1);
  expect(siege.run(1.7).battle.state.activity[0]).toBe(Activity.Teleporting);
  expect(siege.run(0.1).battle.state.activity[0]).not.toBe(Activity.Teleporting);
  const [first, second] = siege.run(30).view().teleports;
  expect(second.second - first.second).toBeGreaterThanOrEqual(
    gameData.model.teleportCooldownSeconds,
  );
});

test.each([
  ['knight', true],
  ['gladiator', false],
])("in mid-teleport a wizard is safe from a %s's skill: %s", (id, isSafe) => {
  const siege = drill('a#12#d', [
    [{ ...party('wizard'), from: '2' }],
    [{ ...party(id), from: '1' }],
  ]);
  const { battle } = siege;
  battle.state.activity[0] = Activity.Teleporting;
  for (let blow = 0; blow < 10; blow++) strikePlayer(battle, 1, battle.fighters[1], 0);
  expect(siege.isUnhurt(0)).toBe(isSafe);
});
