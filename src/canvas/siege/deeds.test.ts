import { expect, test } from 'vitest';
import { drill } from '../../../test/siege';
import { deedsIn } from './deeds';

const deedsOf = ({ battle }, view) => deedsIn(battle.arena.field, view, [...view.players.x.keys()]);

test('a blow runs from the striker to the enemy', () => {
  const siege = drill('a.12.d', [
    [{ size: 1, from: '2', defend: '2' }],
    [{ size: 1, from: '1', attack: '2' }],
  ]).run(2);
  expect(deedsOf(siege, siege.view())).toEqual([
    { kind: 'blow', alliance: 0, by: 0, on: 1 },
    { kind: 'blow', alliance: 1, by: 1, on: 0 },
  ]);
});

test('a blow at a gate runs to the gate, and an old view that names no targets has none', () => {
  const siege = drill('a...G..d', [[], [{ size: 1, attack: 'G' }]]).run(5);
  const view = siege.view();
  expect(deedsOf(siege, view)).toEqual([{ kind: 'blow', alliance: 1, by: 0, on: siege.at('G') }]);
  delete view.players.details.aimedAt;
  expect(deedsOf(siege, view)).toEqual([]);
});
