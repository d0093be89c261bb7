import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, changedRules, codesOf, guild, planOf, planWithHall, rowOf } from '../../../test/city';
import { cityRules } from '../../../test/data';
import { buildingsOf, leader, newGame, playAll } from '../../../test/random-city';
import { afterAllCases } from '../../../test/variety';
import { play } from './actions';

const charter = { action: 'charter', guild };
const plant = { action: 'plant', plot: 'beastmarch-south' };
const build = (type, x, z) => ({ action: 'build', type, x, z });
const refusal = (game, action, actor = leader, rules = cityRules) =>
  play(rules, game, actor, action).code;

describe('founding', () => {
  test('the charter tidies the name, and makes every character of the account the Leader', () => {
    const before = {
      ...newGame(),
      gold: 230,
      accounts: [{ name: 'lead', characters: ['Lead', 'Alt'] }],
    };
    const game = playAll(before, [
      { action: 'charter', guild: { ...guild, name: ' Thorn  Wardens', tag: 'thrn' } },
    ]);
    const alt = { ...leader, character: 'Alt' };
    expect(game).toMatchObject({ gold: 150, guild });
    expect(refusal(game, charter, alt)).toBe('already-done');
    expect(play(cityRules, game, alt, plant).game.gold).toBe(0);
  });

  test('needs a good charter, the gold, and the steps in order', () => {
    expect(refusal(newGame(), { action: 'charter', guild: { ...guild, tag: 'X' } })).toBe(
      'charter',
    );
    expect(refusal({ ...newGame(), gold: 79 }, charter)).toBe('not-enough-gold');
    expect(refusal(newGame(), plant)).toBe('not-allowed');
    expect(refusal(playAll(newGame(), [charter]), build('well', 1, 1))).toBe('no-city');
    expect(refusal(playAll(newGame(), [charter, plant]), plant)).toBe('already-done');
  });

  test.each([
    ['Beastmarch', 5, 133, undefined],
    ['Beastmarch', 2, 135.1, undefined],
    ['Beastmarch', 5, 134, 'not-on-plot'],
    ['Reedrot Fen', 2, 132, 'not-on-plot'],
  ])('planting from %s %d, %d: %s', (zone, x, z, code) => {
    expect(refusal(playAll(newGame(), [charter]), plant, { ...leader, at: { zone, x, z } })).toBe(
      code,
    );
  });
});

test.each([
  ['leader', false, true, true],
  ['officer', undefined, false, false],
  ['officer', true, true, false],
  ['member', true, false, false],
])(
  '%s, officers flag %s: builds %s, raises the rank %s',
  (role, officersMayBuild, builds, raises) => {
    const game = {
      ...newGame(planWithHall(2)),
      officersMayBuild,
      accounts: [{ name: '', characters: ['Lead'], role }],
    };
    const may = (action) => refusal(game, action) !== 'not-allowed';
    const works = [
      build('well', 1, 1),
      { action: 'upgrade', x: -7, z: -3 },
      { action: 'demolish', x: -7, z: -3 },
    ];
    expect(works.map(may)).toEqual([builds, builds, builds]);
    expect(may({ action: 'rank-up' })).toBe(raises);
    expect(may(plant)).toBe(raises);
  },
);

test('a rank-up needs its Hall, and the Hall its city rank', () => {
  const upgrade = { action: 'upgrade', x: -7, z: -3 };
  expect(refusal(newGame(planOf(1)), { action: 'rank-up' })).toBe('hall-rank');
  expect(refusal(newGame(planWithHall(1)), upgrade)).toBe('locked');
  expect(refusal(newGame(planWithHall(2)), { action: 'rank-up' })).toBe('hall-rank');
  expect(refusal(newGame(planWithHall(5)), { action: 'rank-up' })).toBe('unknown-city-rank');
  expect(refusal(newGame(planWithHall(3, [at('lamp', -2, 2)])), upgrade)).toBe('overlap');
  expect(refusal(newGame(planOf(1)), upgrade)).toBe('no-building');
});

test('order matters in a count group, and the plot has a limit', () => {
  const crates = newGame(planOf(1, rowOf('crates', 2, 1, 1)));
  expect(refusal(crates, build('banner-pole', 1, 2))).toBe('too-many');
  expect(
    refusal(newGame(planOf(1, rowOf('banner-pole', 2, 1, 1))), build('crates', 1, 2)),
  ).toBeUndefined();
  const small = changedRules(({ land }) => (land.buildingLimit = 2));
  expect(refusal(crates, build('well', 3, 3), leader, small)).toBe('plot-full');
});

test('a refund is half of all ranks, rounded down', () => {
  const game = newGame(planWithHall(4, [at('banner-pole', 1, 1)]));
  expect(play(cityRules, game, leader, { action: 'demolish', x: -7, z: -3 }).gold).toBe(-500);
  expect(play(cityRules, game, leader, { action: 'demolish', x: 1, z: 1 }).gold).toBe(-7);
});

test('a demolition frees the count at once, and the tiles after 60 seconds', () => {
  const game = playAll(newGame(planOf(1, [at('well', 1, 1)])), [
    { action: 'demolish', x: 1, z: 1 },
    { action: 'wait', seconds: 59 },
  ]);
  expect(refusal(game, build('well', 3, 3))).toBeUndefined();
  expect(play(cityRules, game, leader, build('well', 2, 2))).toMatchObject({
    code: 'rubble',
    seconds: 1,
  });
  expect(
    refusal(playAll(game, [{ action: 'wait', seconds: 1 }]), build('well', 2, 2)),
  ).toBeUndefined();
});

test('any city that actions reach is a legal plan, the Hall aside', () => {
  const spot = fc.noBias(fc.integer({ min: -14, max: 14 }));
  const kinds = fc.constantFrom(
    'build',
    'build',
    'build',
    'build',
    'upgrade',
    'rank-up',
    'demolish',
    'wait',
  );
  const types = fc.constantFrom(...cityRules.buildings.map(({ id }) => id));
  const tries = fc.array(fc.tuple(kinds, types, spot, spot, fc.nat()), {
    minLength: 300,
    maxLength: 600,
  });
  const ranksReached = new Set();
  fc.assert(
    fc.property(tries, (rolls) => {
      let game = playAll(newGame(), [charter, plant, build('guild-hall', -7, -3)]);
      for (const [action, type, x, z, die] of rolls) {
        const standing = buildingsOf(game);
        const target =
          action === 'build'
            ? { x, z }
            : standing[action === 'upgrade' ? 0 : die % standing.length];
        game =
          play(cityRules, game, leader, { action, seconds: 25, x, z, ...target, type }).game ??
          game;
      }
      ranksReached.add(game.city.cityRank);
      const codes = codesOf(planOf(game.city.cityRank, buildingsOf(game)));
      expect(codes.filter((code) => code !== 'hall-rank')).toEqual([]);
    }),
  );
  afterAllCases(() => expect(ranksReached).toContain(5));
});
