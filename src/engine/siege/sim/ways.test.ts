import { expect, test } from 'vitest';
import { drill } from '../../../../test/siege';
import { pointOf } from '../map/tiles';
import { hashOf } from './state';
import { withWays } from './ways';

const wayIn = (siege) =>
  withWays(siege.battle, siege.view()).alliances[1].groups[0].way?.map((leg) => leg.map(pointOf));

test('a way goes through the gap in a wall to the marker, and is gone on arrival', () => {
  const map = `
    a.......#.......1
    ........#........
    ........#........
    ........2.......d`;
  const siege = drill(map, [[], [{ size: 1, wait: '1' }]]).run(0.2);
  const [leg, ...more] = wayIn(siege);
  expect(more).toEqual([]);
  expect(leg.at(-1)).toEqual(siege.at('1'));
  expect(Math.min(...leg.map(({ y }) => y))).toBe(siege.at('2').y);
  expect(wayIn(siege.run(20))).toBeUndefined();
});

test('a warp parts a way in two', () => {
  const siege = drill('a........>#<.......1d', [[], [{ size: 1, wait: '1' }]]).run(0.2);
  expect(wayIn(siege).map((leg) => leg.at(-1))).toEqual([siege.at('>'), siege.at('1')]);
});

test("a teleporter's way goes over the wall, and looking at it leaves the battle alone", () => {
  const map = `
    a.............#.......1
    ..............#........
    ..............#........
    ..............G.......d`;
  const begin = () => drill(map, [[], [{ size: 1, teleporters: 100, wait: '1' }]]).run(0.2);
  const watched = begin();
  const [leg] = wayIn(watched);
  expect(leg.at(-1)).toEqual(watched.at('1'));
  expect(leg.some(({ y }) => y === watched.at('G').y)).toBe(false);
  expect(hashOf(watched.run(20).battle.state)).toBe(hashOf(begin().run(20).battle.state));
});

test('the full view, which a replay shows to every alliance, has no ways', () => {
  const siege = drill('a...................1d', [[], [{ size: 1, wait: '1' }]]).run(0.2);
  expect(wayIn(siege)).toHaveLength(1);
  expect(siege.view().alliances[1].groups[0]).not.toHaveProperty('way');
});
