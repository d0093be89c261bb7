import { describe, expect, test } from 'vitest';
import { drill } from '../../../../../test/siege';
import { reportOf } from '../../analysis/report';

const GATEHOUSE = `
  aaa..........#..........ddd
  aaa..........G..........ddd
  aaa.3......1.G.2......4.ddd
  aaa..........G..........ddd
  aaa..........#..........ddd`;
const isInside = ({ x }) => x > 23;
const quick = { ramPercent: 200 };

describe('gates', () => {
  test('start closed; attackers break the one that bars their way, and it stays open', () => {
    const siege = drill(GATEHOUSE, [[], [{ size: 10, attack: '4' }]], quick).run(20);
    expect(siege.structure('gate')).toMatchObject({
      standing: true,
      open: false,
      maxHealth: 1_900_000,
    });
    expect(siege.players(1).some(isInside)).toBe(false);
    expect(siege.runUntil('gate-fell')).toMatchObject({ gate: 1, alliance: 1 });
    siege.give(0, { action: 'close', gate: 1 }).run(30);
    expect(siege.players(1).every(isInside)).toBe(true);
  });

  test.each([
    ['defenders who attack it', [[{ size: 5, attack: 'G' }], []]],
    ['attackers who wait', [[], [{ size: 5, wait: '4' }]]],
  ])('take no damage from %s', (_, forces) => {
    expect(drill(GATEHOUSE, forces).run(60).structure('gate').health).toBe(1_900_000);
  });

  test('take no damage once the battle is over', () => {
    const siege = drill(GATEHOUSE, [[], [{ size: 5, attack: 'G' }]], { minutes: 1 });
    const { health } = siege.run(60).structure('gate');
    expect(health).toBeLessThan(1_900_000);
    expect(siege.run(60).structure('gate').health).toBe(health);
  });

  test('nobody batters an open gate, and it closes at once on whoever stands in it', () => {
    const siege = drill(GATEHOUSE, [[], [{ size: 5, attack: '4' }]])
      .give(0, { action: 'open', gate: 1 })
      .run(40);
    expect(siege.players(1).every(isInside)).toBe(true);
    expect(siege.structure('gate')).toMatchObject({ open: true, health: 1_900_000 });
    siege.give(1, { action: 'attack', group: 1, ...siege.at('G') }).run(20);
    expect(siege.structure('gate').health).toBe(1_900_000);
    expect(siege.give(0, { action: 'close', gate: 1 }).run(0.1).structure('gate').open).toBe(false);
  });

  test('obey only the defenders', () => {
    expect(
      drill(GATEHOUSE, [[], []]).give(1, { action: 'open', gate: 1 }).run(2).structure('gate').open,
    ).toBe(false);
  });

  test('defenders open one to pass, and it closes behind them', () => {
    const siege = drill(GATEHOUSE, [[{ size: 8, wait: '3' }], []]).run(40);
    expect(siege.players(0).some(isInside)).toBe(false);
    expect(siege.structure('gate').open).toBe(false);
  });

  test('but not while an enemy is near it', () => {
    const siege = drill(GATEHOUSE, [
      [{ size: 8, wait: '3' }],
      [{ size: 1, from: '1', wait: '1' }],
    ]).run(40);
    expect(siege.players(0).every(isInside)).toBe(true);
  });

  test.each([['life'], ['defence']])('a level of %s delays the fall', (stat) => {
    const fall = (structures) =>
      drill(GATEHOUSE, [[], [{ size: 15, attack: 'G' }]], { ramPercent: 100, structures }).runUntil(
        'gate-fell',
      ).second;
    expect(fall([{ kind: 'gate', id: 1, [stat]: 3 }])).toBeGreaterThan(fall([]) * 1.1);
  });

  test('one that was destroyed before the battle stands open', () => {
    const structures = [{ kind: 'gate', id: 1, destroyed: true }];
    expect(
      drill(GATEHOUSE, [[], [{ size: 5, wait: '4' }]], { structures })
        .run(30)
        .players(1)
        .every(isInside),
    ).toBe(true);
  });
});

test('attackers break whatever is cheapest on their way', () => {
  const map = `
    a..G..1d
    ...#....
    ...W....`;
  const siege = drill(map, [[], [{ size: 6, attack: '1' }]]).run(180);
  expect(siege.events('building-fell')).toHaveLength(1);
  expect(siege.structure('gate').health).toBe(1_900_000);
  expect(siege.furthestFrom('1', 1)).toBeLessThanOrEqual(3);
});

describe('statues', () => {
  const SHRINE = `
    aaa...........#d
    aaa.......1...##
    aaa.......S...##
    aaa...........##
    aaa...........##`;

  test.each([
    ['attack', 'S'],
    ['attack', '1'],
    ['defend', 'S'],
  ])('%s on %s strikes one', (order, marker) => {
    expect(
      drill(SHRINE, [[], [{ size: 20, [order]: marker }]]).runUntil('statue-fell', 300),
    ).toMatchObject({ statue: 1 });
  });

  test('heal their share of full health every five seconds, up to full, unless they have fallen', () => {
    const structures = [{ kind: 'statue', id: 1, regen: 1 }];
    const siege = drill(SHRINE, [[], [{ size: 10, attack: 'S' }]], { structures }).run(30.5);
    siege.give(1, { action: 'wait', group: 1, ...siege.at('a') }).run(1);
    const { health } = siege.structure('statue');
    expect(siege.run(3).structure('statue').health).toBe(health);
    expect(siege.run(1).structure('statue').health).toBe(health + 15_000);
    expect(siege.run(400).structure('statue').health).toBe(1_500_000);
    siege.give(1, { action: 'attack', group: 1, ...siege.at('S') }).runUntil('statue-fell');
    expect(siege.run(30).structure('statue').health).toBe(0);
  });

  test('the report says when healing outpaces damage', () => {
    const against = (regen) => {
      const structures = [{ kind: 'statue', id: 1, regen }];
      return reportOf(
        drill(SHRINE, [[], [{ size: 2, attack: 'S' }]], { structures }).run(200).battle,
      ).outhealed;
    };
    expect(against(3)).toMatchObject([{ name: 'statue 1' }]);
    expect(against(0)).toEqual([]);
  });
});
