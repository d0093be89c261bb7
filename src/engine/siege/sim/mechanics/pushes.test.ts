import { expect, test } from 'vitest';
import { drill, DUMMY, dummies, party } from '../../../../../test/siege';

const ROOM = `
  a#...........#d
  ##...........##
  ##..1.X......##
  ##...........##
  ##...........##`;
const against = (id) =>
  drill(
    ROOM,
    [[{ ...dummies(), from: 'X', defend: 'X' }], [{ ...party(id), from: '1', attack: 'X' }]],
    { builds: [DUMMY] },
  );

test.each([
  ['knight', true],
  ['wizard', true],
  ['lord', true],
  ['elf', false],
])('a %s pushes a holder off a switch: %s', (id, pushes) => {
  const siege = against(id);
  const holders = Array.from({ length: 120 }, () => siege.run(1).view().crown.holders[0]);
  expect(holders.includes(1)).toBe(pushes);
});

test("a lord's Earthshake throws three tiles straight away, and does no damage", () => {
  const siege = against('lord');
  while (siege.players(0)[0].x === siege.at('X').x) siege.run(0.1);
  expect(siege.players(0)).toMatchObject([
    { x: siege.at('X').x + 3, y: siege.at('X').y, wounds: 0 },
  ]);
});
