import {
  DUMMY,
  party,
  dummies,
  scenarioOf,
  drill,
  gameData,
  withModel,
} from '../../../../../test/siege';
import { createBattleRunner } from '../../analysis/outcome';
import { sumOf } from '../../../lists';
import { describe, expect, test } from 'vitest';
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
  const builds = (striker, victim) => [
    {
      name: 'Striker',
      class: striker,
      minDamage: 10_000,
      maxDamage: 10_000,
      increase: 1,
      multiplier: 1,
    },
    { ...DUMMY, class: victim },
  ];
  const firstWound = (striker, victim, strikerGround, victimGround, strength = 100) => {
    const siege = drill(
      `a#${strikerGround}${victimGround}#d`,
      [
        [{ ...party({ class: victim, build: 'Dummy' }), from: victimGround, wait: victimGround }],
        [
          {
            ...party({ class: striker, build: 'Striker' }),
            strength,
            from: strikerGround,
            defend: strikerGround,
          },
        ],
      ],
      { builds: builds(striker, victim) },
    );
    while (siege.isUnhurt(0)) siege.run(0.1);
    return siege.players(0)[0].wounds;
  };
  const about = (damage) => expect.closeTo(damage, -1);

  test("between troops takes both terrain modifiers from the victim's tile", () => {
    // Spears have 150 % against Cavalry. Cavalry attacks at +30 % on Plains and −50 % in Buildings,
    // and Spears defend at −15 % and +25 %.
    expect(firstWound('cavalry', 'spears', ':', '1')).toEqual(about(((10_000 / 1.5) * 1.3) / 0.85));
    expect(firstWound('cavalry', 'spears', '1', ':')).toEqual(about(((10_000 / 1.5) * 0.5) / 1.25));
  });

  test("between the game's classes ignores terrain, and grows with strength", () => {
    expect(firstWound('knight', 'elf', '1', ':')).toEqual(about(10_000));
    expect(firstWound('knight', 'elf', ':', '1', 150)).toEqual(about(15_000));
  });

  test("a fighter's is four hits", () => {
    expect(firstWound('fighter', 'elf', '1', '2')).toEqual(expect.closeTo(40_000, -2));
  });
});

test.each([
  ['knight', {}, 3],
  ['lord', {}, 3],
  ['wizard', {}, 1],
  ['wizard', { server: 'classic' }, 3],
  ['elf', { server: 'classic' }, 1],
])('a %s under %o hurts %i of three who stand together', (id, settings, hurt) => {
  const forces = [
    [1, 2, 3].map(() => ({ ...dummies(), from: '2', wait: '2' })),
    [{ ...party(id), from: '1', defend: '1' }],
  ];
  const siege = drill('a#12#d', forces, { builds: [DUMMY], ...settings });
  const countHurt = () => [1, 2, 3].filter((group) => !siege.isUnhurt(0, group)).length;
  while (countHurt() === 0) siege.run(0.1);
  expect(countHurt()).toBe(hurt);
});

test('twenty strong knights break a plain gate in about 46 s, and a fully upgraded one in about 18 minutes', () => {
  const firstFall = (level) => {
    const structures = [4, 5, 6].map((id) => ({ kind: 'gate', id, life: level, defence: level }));
    const ram = { size: 20, class: 'knight', start: { x: 93, y: 111 } };
    const { events } = createBattleRunner(gameData)(
      scenarioOf([[], [ram]], { structures, minutes: 20 }),
    );
    return events.find(({ kind }) => kind === 'gate-fell').second;
  };
  expect(firstFall(0)).toBeCloseTo(46, -1);
  expect(firstFall(3) / 60).toBeCloseTo(18, 0);
});

test('a party that focuses kills sooner than one that does not', () => {
  const firstDeath = (focusPercent, seed) => {
    const archers = { groups: [{ size: 5, class: 'elf', from: '2', defend: '2' }], focusPercent };
    const victims = [{ size: 12, class: 'spears', strength: 1, from: '3', wait: '3' }];
    return drill(YARD, [victims, archers], { seed }).runUntil('first-blood').second;
  };
  const total = (focus) => sumOf([1, 2, 3, 4, 5, 6], (seed) => firstDeath(focus, seed));
  expect(total(100)).toBeLessThan(total(0));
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
    const siege = drill(YARD, [[idlers], [{ size: 5, from: '1', attack: '5' }]]).run(90);
    expect(siege.isUnhurt(0)).toBe(false);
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
    ['attack', 2, true],
    ['defend', 2, false],
    ['defend', 6, true],
  ])('%s with a leash of %i goes for an enemy five tiles off: %s', (order, defendLeash, goes) => {
    const forces = [[{ size: 1, from: '2', [order]: '2' }], [idlers]];
    const siege = drill(YARD, forces, { data: withModel({ defendLeash }) });
    expect(siege.run(10).isUnhurt(1)).toBe(!goes);
  });
});

test('a tower shoots attackers over the wall, and they break it once they can reach it', () => {
  const behindWall = drill('a#1#T#d', [[], [{ size: 1, from: '1', attack: '1' }]]).run(8);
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
            [{ ...dummies(30), from: '3', wait: '3' }],
            [
              { size: 10, from: '3', attack: '3', ...extra },
              { size: 20, from: '3', wait: '3' },
            ],
          ],
          { builds: [DUMMY] },
        ).run(20);
      const wounds = (siege) => siege.players(0).reduce((sum, player) => sum + player.wounds, 0);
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
      [[{ ...dummies(3), from: 'C', wait: 'C' }], [{ size: 3, attack: 'C', areaSkill: true }]],
      {
        bystanders: 20,
        builds: [DUMMY],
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
