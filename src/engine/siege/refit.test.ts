import { expect, test } from 'vitest';
import { example, gameData, scenarioOf } from '../../../test/siege';
import { compileMap } from './map/compile';
import { refit } from './refit';

const CASTLE = { kind: 'castle' };
const { map: city } = await example('thornhold');
const attack = (x, y) => ({ when: { second: 0 }, action: 'attack', group: 1, x, y });
const release = (when) => ({ when, action: 'release', group: 1 });

function moved(from, to, attacking, { start, structures } = {}) {
  const attackers = { groups: [{ size: 1, start }], script: { attacking } };
  const given = scenarioOf([[], attackers], { map: to, structures });
  const { scenario, dropped } = refit(
    gameData,
    compileMap(gameData, to),
    given,
    compileMap(gameData, from),
  );
  return { ...scenario, ...scenario.alliances[1], dropped };
}

test('from the castle to a city, only what names no place is kept', () => {
  const kept = release({ second: 30 });
  const lines = [attack(93, 114), attack(120, 120), release({ event: 'gate-fell', id: 1 }), kept];
  const extras = { start: { x: 110, y: 110 }, structures: [{ kind: 'gate', id: 1, life: 2 }] };
  const { script, groups, structures, dropped } = moved(CASTLE, city, lines, extras);
  expect([script.attacking, groups[0].start, structures]).toEqual([[kept], undefined, []]);
  expect(dropped).toHaveLength(5);
  expect(dropped).toContain('a script line of Alliance 1 (it was for the castle)');
});

test("a city's orders do not go to the castle", () => {
  expect(moved(city, CASTLE, [attack(128, 128)]).script.attacking).toEqual([]);
});

test('a changed plan keeps its orders, but for those whose gate has moved', () => {
  const buildings = city.plan.buildings.map((it) =>
    it.type === 'gate-z' ? { ...it, x: -11 } : it,
  );
  const changed = { kind: 'city', plan: { ...city.plan, buildings } };
  const lines = [attack(139, 128), attack(128, 128), attack(145, 120)];
  expect(moved(city, changed, lines)).toMatchObject({
    script: { attacking: lines.slice(1) },
    dropped: [expect.stringContaining('Gate 1 is not in that place')],
  });
});

test("a server's terrain keeps the castle's orders", () => {
  const terrain = { kind: 'terrain', name: 'mine', runs: '65535.1#' };
  expect(moved(CASTLE, terrain, [attack(93, 114), attack(120, 120)]).dropped).toEqual([]);
});
