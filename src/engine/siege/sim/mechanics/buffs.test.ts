import { expect, test } from 'vitest';
import { drill, party } from '../../../../../test/siege';

const buffsOf = ({ battle: { state } }, player) =>
  [state.greaterDamage, state.greaterDefence, state.barrier].map((column) => column[player]);

test('a support elf and a wizard buff their own party, and no other', () => {
  const members = [
    ...['knight', 'support-elf', 'wizard'].map((id) => ({ class: id, party: 1 })),
    { class: 'knight', party: 2 },
  ];
  const siege = drill('aaa#d', [[], [{ members, wait: 'a' }]]).run(5);
  // 3 + 1,000 / 7, 2 + 1,000 / 8, and 10 + 450 / 50 + 1,100 / 200 per cent.
  expect(buffsOf(siege, 0)).toEqual([145, 127, 245]);
  expect(buffsOf(siege, 3)).toEqual([0, 0, 0]);
});

test('buffs lapse a minute after their caster has gone', () => {
  const members = [
    { class: 'knight', party: 1 },
    { class: 'support-elf', party: 1 },
  ];
  const siege = drill('aa#d', [[], [{ members, wait: 'a' }]]).run(5);
  siege.battle.state.health[1] = 0;
  siege.battle.state.respawnTick[1] = 1e6;
  expect(buffsOf(siege.run(50), 0)[0]).toBe(145);
  expect(buffsOf(siege.run(20), 0)[0]).toBe(0);
});

test('a support elf heals 205 at a time', () => {
  const siege = drill('aa#d', [[], [{ ...party('knight', 'support-elf'), wait: 'a' }]]).run(1);
  siege.battle.state.health[0] = 100;
  while (siege.players(1)[0].health === 100) siege.run(0.1);
  expect(siege.players(1)[0].health).toBe(305);
});
