import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drill } from '../../../../test/siege';
import { DIRECTION_STEP, tileOf, tilesIn } from '../map/tiles';
import { findRoute } from './route-search';
import { costAt, UNREACHABLE } from './routes';
import { NONE } from './state';

const row = fc.array(fc.constantFrom('.', '.', '.', '#'), { minLength: 12, maxLength: 12 });

it('finds the cheapest way from every tile, however the walls stand', () => {
  fc.assert(
    fc.property(fc.array(row, { minLength: 10, maxLength: 10 }), fc.nat(11), (rows, column) => {
      const map = ['a..........d', ...rows.map((tiles) => tiles.join(''))];
      map[5] = `${map[5].slice(0, column)}1${map[5].slice(column + 1)}`;
      const { battle, at } = drill(map.join('\n'), [[{ size: 1 }], [{ size: 1 }]]);
      const goal = tileOf(at('1'));
      const question = { goal, strike: NONE, breaks: true, jumps: false };
      const route = findRoute(battle.arena, battle.layout, question);

      const tiles = tilesIn(battle.arena.field.bounds).filter((tile) => battle.arena.isClear[tile]);
      const viaNeighbours = (tile) =>
        DIRECTION_STEP.map((step, direction) => costAt(route, tile + step) + 2 + (direction & 1));
      expect(tiles.map((tile) => costAt(route, tile))).toEqual(
        tiles.map((tile) => (tile === goal ? 0 : Math.min(UNREACHABLE, ...viaNeighbours(tile)))),
      );
    }),
    { numRuns: 25 },
  );
});
