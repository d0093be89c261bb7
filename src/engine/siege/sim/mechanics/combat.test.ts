import { describe, expect, test } from 'vitest';
import { drill, gameData, withModel } from '../../../../../test/siege';
import { reportOf } from '../../analysis/report';
import { canHurt, isSiegeFight } from '../../sides';
import { BYSTANDERS } from '../state';

const YARD = `
  a#.............................#d
  ##.............................##
  ##..1.......2....3..4.......5..##
  ##.............................##
  ##.............................##`;

describe('a blow', () => {
  const noLuck = withModel({ damageSpreadPercent: 0 });
  // Each stands in a cell from which the other is in reach but cannot be walked to.
  const firstWound = (striker, victim, strikerGround, victimGround) => {
    const siege = drill(
      `a#${strikerGround}${victimGround}#d`,
      [
        [{ size: 1, class: victim, from: victimGround, wait: victimGround }],
        [{ size: 1, ...striker, from: strikerGround, defend: strikerGround }],
      ],
      { data: noLuck },
    );
    while (siege.isUnhurt(0)) siege.run(0.1);
    return siege.players(0)[0].wounds;
  };
  const troop = (id) => gameData.classes.find((row) => row.id === id);

  test("takes both terrain modifiers from the victim's tile", () => {
    const plain = (troop('cavalry').damage * 100) / troop('spears').defence.cavalry;
    // Cavalry attacks at +30 % on Plains and −50 % in Buildings; Spears defend at −15 % and +25 %.
    expect(firstWound({ class: 'cavalry' }, 'spears', ':', '1')).toBe(
      Math.round((plain * 1.3) / 0.85),
    );
    expect(firstWound({ class: 'cavalry' }, 'spears', '1', ':')).toBe(
      Math.round((plain * 0.5) / 1.25),
    );
  });

  test("grows with strength, and shrinks with the victim's defence against that class", () => {
    const { damage } = troop('infantry');
    const wound = (strength, victim) =>
      firstWound({ class: 'infantry', strength }, victim, '1', '2');
    expect(wound(100, 'infantry')).toBe(damage);
    expect(wound(150, 'infantry')).toBe(damage * 1.5);
    expect(wound(100, 'ranged')).toBe(
      Math.round((damage * 100) / troop('ranged').defence.infantry),
    );
  });
});

test.each([
  ['a wall', '#', false],
  ['a closed gate', 'G', false],
  ['open ground', '.', true],
])('archers with area skills and pets, across %s', (_, between, hurts) => {
  const archers = { size: 3, class: 'ranged', areaSkill: true, pets: true };
  const siege = drill(`a#1${between}2#d`, [
    [{ ...archers, from: '2', defend: '2' }],
    [{ ...archers, from: '1', defend: '1' }],
  ]).run(30);
  expect([siege.isUnhurt(0), siege.isUnhurt(1)]).toEqual([!hurts, !hurts]);
});

describe('orders', () => {
  const idlers = { size: 1, from: '3', wait: '3', strength: 1 };

  test('Attack fights on the way, and goes on to the marker', () => {
    const siege = drill(YARD, [[idlers], [{ size: 5, from: '1', attack: '5' }]]).run(60);
    expect(siege.losses(0)).toBe(1);
    expect(siege.furthestFrom('5', 1)).toBeLessThanOrEqual(3);
  });

  test('Wait walks past an enemy who does not strike', () => {
    const siege = drill(YARD, [[idlers], [{ size: 5, from: '1', wait: '5' }]]).run(60);
    expect([siege.isUnhurt(0), siege.isUnhurt(1)]).toEqual([true, true]);
    expect(siege.furthestFrom('5', 1)).toBeLessThanOrEqual(3);
  });

  test('Wait strikes back', () => {
    const siege = drill(YARD, [
      [{ size: 5, from: '3', wait: '3' }],
      [{ size: 1, from: '1', attack: '3' }],
    ]);
    expect(siege.run(60).isUnhurt(1)).toBe(false);
  });

  test.each([
    ['attack', 0, true],
    ['defend', 0, false],
    ['defend', 6, true],
  ])('%s with a leash of %i goes for an enemy five tiles off: %s', (order, defendLeash, goes) => {
    const forces = [[{ size: 1, from: '2', [order]: '2' }], [idlers]];
    const siege = drill(YARD, forces, { data: withModel({ defendLeash }) });
    expect(siege.run(10).isUnhurt(1)).toBe(!goes);
  });
});

test("the dead respawn in their side's area, in waves, and go back to their marker", () => {
  const map = `aa..........1.2..........dd`;
  const siege = drill(map, [
    [{ size: 1, from: '2', wait: '2', strength: 1 }],
    [{ size: 3, from: '1', attack: '2' }],
  ]);
  const returns = [0, 1].map((life) => {
    while (siege.losses(0) === life) siege.run(0.1);
    expect(siege.run(gameData.model.leastDeadSeconds - 1).players(0)).toHaveLength(0);
    while (siege.players(0).length === 0) siege.run(0.1);
    expect(siege.furthestFrom('d', 0)).toBeLessThanOrEqual(1);
    return siege.view().second;
  });
  expect(returns[1] - returns[0]).toBeCloseTo(gameData.model.defenderWaveSeconds);
});

test('a tower shoots attackers over the wall, and they break it once they can reach it', () => {
  const behindWall = drill('a#1#T#d', [[], [{ size: 1, from: '1', attack: '1' }]]).run(10);
  expect(reportOf(behindWall.battle).alliances[0]).toMatchObject({ kills: 1, towerKills: 1 });
  const inTheOpen = drill('a..1T#d', [[], [{ size: 9, class: 'ranged', attack: '1' }]]);
  expect(inTheOpen.runUntil('building-fell', 600)).toMatchObject({ name: 'tower 1', alliance: 1 });
});

describe('kills', () => {
  test.each([['areaSkill'], ['pets']])(
    '%s hurts enemies around the target, and never its own side',
    (option) => {
      const melee = (extra) =>
        drill(
          YARD,
          [
            [{ size: 30, from: '3', wait: '3', strength: 1, class: 'spears' }],
            [
              { size: 10, from: '3', attack: '3', ...extra },
              { size: 20, from: '3', wait: '3' },
            ],
          ],
          {
            data: {
              ...gameData,
              classes: gameData.classes.map((row) => ({
                ...row,
                damage: row.id === 'spears' ? 0 : row.damage,
              })),
            },
          },
        ).run(6);
      const wounds = (siege) =>
        siege.players(0).reduce((sum, player) => sum + player.wounds, siege.losses(0) * 3900);
      const siege = melee({ [option]: true });
      expect(wounds(siege)).toBeGreaterThan(wounds(melee({})));
      expect([siege.isUnhurt(1, 1), siege.isUnhurt(1, 2)]).toEqual([true, true]);
    },
  );

  test('rival attackers fight each other, and no kill between sides makes an outlaw', () => {
    const host = (from) => [{ size: 10, from, attack: '3', areaSkill: true }];
    const { battle } = drill(YARD, [[], host('1'), host('5')]).run(120);
    const [, first, second] = reportOf(battle).alliances;
    expect(first.kills).toBe(second.losses);
    expect(Math.min(first.kills, second.kills)).toBeGreaterThan(0);
    expect(first.outlaws + second.outlaws).toBe(0);
  });

  const MARKET = `
    aaaaa#d
    aaCaa##
    aaaaa##`;
  const brawl = (options) =>
    drill(
      MARKET,
      [[{ size: 6, from: 'C', defend: 'C' }], [{ size: 10, attack: 'C', ...options }]],
      { bystanders: 8 },
    ).run(100);

  test('nobody aims at a bystander', () => {
    const siege = brawl({});
    expect(siege.losses(0)).toBeGreaterThan(0);
    expect(siege.isUnhurt(BYSTANDERS)).toBe(true);
  });

  test('a bystander caught by an area skill fights back, and whoever kills one becomes an outlaw', () => {
    const siege = brawl({ areaSkill: true, pets: true, strength: 900 });
    const { alliances, bystanders } = reportOf(siege.battle);
    expect(bystanders.losses).toBeGreaterThan(0);
    expect(alliances[1].outlaws).toBeGreaterThan(0);
    expect(siege.events('outlaw').filter(({ alliance }) => alliance === 1)).toHaveLength(
      alliances[1].outlaws,
    );
    const alone = drill(
      MARKET,
      [
        [{ size: 3, from: 'C', wait: 'C', class: 'ranged', strength: 1 }],
        [{ size: 3, attack: 'C', areaSkill: true }],
      ],
      {
        bystanders: 20,
        data: {
          ...gameData,
          classes: gameData.classes.map((row) => ({
            ...row,
            damage: row.id === 'ranged' ? 0 : row.damage,
          })),
        },
      },
    );
    expect(alone.run(60).isUnhurt(1)).toBe(false);
  });

  test.each([
    ['defence and attack', 1, 2, true, true, true],
    ['rival attackers', 2, 3, true, true, true],
    ['one side', 2, 2, true, false, false],
    ['a side and a bystander', 2, 0, true, true, false],
    ['two bystanders', 0, 0, true, true, false],
    ['two sides outside the battle', 1, 2, false, true, false],
    ['one side outside the battle', 1, 1, false, true, false],
  ])('%s', (_, striker, victim, inBattle, hurts, isLawful) => {
    expect(canHurt(striker, victim, inBattle)).toBe(hurts);
    expect(isSiegeFight(striker, victim, inBattle)).toBe(isLawful);
  });
});
