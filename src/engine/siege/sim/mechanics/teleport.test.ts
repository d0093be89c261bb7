import { expect, test } from 'vitest';
import { drill } from '../../../../../test/siege';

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

test('a teleporter who is across ferries the party, by the same gate rule', () => {
  const siege = drill(GATE_IN_WALL, [[], [{ size: 20, teleporters: 20, attack: '1' }]]).run(240);
  const ferries = siege.view().teleports.filter(({ skill }) => skill === 'ally');
  expect(siege.structure('gate').standing).toBe(true);
  expect(siege.players(1).filter(isAcross).length).toBeGreaterThan(4);
  expect(new Set(ferries.map(({ blockedBy }) => blockedBy))).toEqual(new Set([undefined, 1]));
  for (const { from, to } of ferries) {
    expect(Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y))).toBeLessThanOrEqual(7);
  }
});

test('a teleporter waits out the cooldown between two walls', () => {
  const siege = drill('a.#####.#####......1d', [[], [{ ...jumpers, size: 1 }]]).run(120);
  const [first, second] = siege.view().teleports;
  expect(second.second - first.second).toBeGreaterThanOrEqual(20);
});
