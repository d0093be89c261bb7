import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { advanceTo } from '../src/engine/siege/sim/advance';
import { createBattle } from '../src/engine/siege/sim/create';
import { isWalkable } from '../src/engine/siege/map/battlefield';
import { compileMap } from '../src/engine/siege/map/compile';
import { readTerrainFile } from '../src/engine/siege/map/terrain-file';
import { tileAt, tilesIn, xOf } from '../src/engine/siege/map/tiles';
import { findZones } from '../src/engine/siege/map/zones';
import { prepareArena } from '../src/engine/siege/prepare';
import { bastide } from '../test/bastide';
import { example, gameData } from '../test/siege';
import { referencePath, referenceText } from './reference';

const terrainPath = referencePath('samples/Terrain31.att');
const readSample = (name) =>
  readTerrainFile(gameData, name, readFileSync(referencePath(`samples/${name}`)));
const { map } = readSample('Terrain31.att');
const real = compileMap(gameData, map);
const drawn = compileMap(gameData, { kind: 'castle' });

describe('the drawn castle agrees with the real terrain', () => {
  test.each([
    ['the whole map', { left: 0, bottom: 0, right: 255, top: 255 }, 0.96],
    ['the yards', { left: 50, bottom: 112, right: 130, top: 247 }, 0.99],
    ['the bridge', { left: 85, bottom: 65, right: 99, top: 82 }, 1],
    ['the throne room', { left: 150, bottom: 180, right: 200, top: 230 }, 1],
  ])('on the open tiles of %s, as intersection over union', (_, area, least) => {
    const open = tilesIn(area).map((tile) => isWalkable(real, tile) + isWalkable(drawn, tile));
    const [inBoth, inEither] = [2, 1].map((maps) => open.filter((count) => count >= maps).length);
    expect(inBoth / inEither).toBeGreaterThanOrEqual(least);
  });

  test.each([
    ['outer', 114, 55, 127],
    ['middle', 161, 69, 119],
    ['inner', 204, 81, 105],
  ])('on the %s wall, its gaps and its thickness', (_, wallY, left, right) => {
    const picture = (field) =>
      [2, 1, 0, -1, -2].map((dy) =>
        Array.from({ length: right - left + 1 }, (__, dx) =>
          isWalkable(field, tileAt(left + dx, wallY + dy)) ? '.' : '#',
        ).join(''),
      );
    expect(picture(drawn)).toEqual(picture(real));
  });

  test('on what each of the 64 sets of closed gates seals', () => {
    const yards = [
      [93, 100],
      [93, 125],
      [94, 185],
      [94, 225],
    ].map(([x, y]) => tileAt(x, y));
    const joined = (field, closed) => {
      const gates = field.structures.filter(
        ({ kind, id }) => kind === 'gate' && closed & (1 << (id - 1)),
      );
      const zones = findZones(
        field,
        gates.map(({ area }) => area),
      );
      return yards.map((yard) => zones[yard] === zones[yards[0]]);
    };
    for (let closed = 0; closed < 64; closed++)
      expect(joined(drawn, closed)).toEqual(joined(real, closed));
    expect(
      [0b111000, 0b000110, 0b000001].map((closed) => joined(real, closed).lastIndexOf(true)),
    ).toEqual([0, 1, 2]);
  });
});

describe("the game client's terrain", () => {
  test("for the battle differs from the server's only in ten tiles at the yards' edges", () => {
    const file = readSample('EncTerrain312.att');
    const field = compileMap(gameData, file.map);
    const differing = tilesIn({ left: 0, bottom: 0, right: 255, top: 247 }).filter(
      (tile) => isWalkable(field, tile) !== isWalkable(real, tile),
    );
    expect(differing.map((tile) => isWalkable(field, tile))).toEqual(Array(10).fill(true));
    expect(file.caution).toBeUndefined();
  });

  test('for peacetime is named as such, and a walk joins all that a battle needs', () => {
    const file = readSample('EncTerrain31.att');
    const field = compileMap(gameData, file.map);
    const zones = findZones(field, []);
    const zonesOf = (points) => [...new Set(points.map(({ x, y }) => zones[tileAt(x, y)]))];
    expect(zonesOf([...field.structures, { x: 94, y: 242 }])).toEqual(zonesOf([{ x: 93, y: 30 }]));
    expect(zonesOf([field.crown, { x: 160, y: 204 }])).toEqual(zonesOf(field.switches));
    expect(file.caution).toContain('peacetime');
  });
});

test('imported terrain is Buildings behind the outer wall, and Plains elsewhere', () => {
  const terrainOn = ([x, y]) => gameData.terrains[real.terrain[tileAt(x, y)]].id;
  expect(
    [
      [93, 100],
      [93, 30],
      [93, 125],
      [176, 200],
    ].map(terrainOn),
  ).toEqual(['plains', 'plains', 'buildings', 'buildings']);
});

test('on the real terrain, 70,112 jumps the outer wall and 67,112 is blocked by gate 4', () => {
  const from = (tile) =>
    bastide('teleports', '--from', tile, '--terrain', terrainPath, '--json').json();
  expect(from('70,112').allowed).toContainEqual([70, 116]);
  expect(from('67,112').blocked).toContainEqual({ x: 67, y: 117, gate: 4 });
});

test('on the real terrain, castle runs from the outer gates through the warp to a fight for the crown', async () => {
  const scenario = { ...(await example('castle')), map };
  // Under the other styles the defence can hold a gate for the whole battle.
  scenario.alliances[0].defenceStyle = 'throne-room';
  const battle = createBattle(prepareArena(gameData, scenario), scenario);
  const { state } = battle;
  const inThroneRoom = (alliance) =>
    state.tile.filter(
      (tile, player) =>
        state.health[player] > 0 && battle.allianceOf[player] === alliance && xOf(tile) >= 160,
    ).length;
  let fiercest = 0;
  for (let tick = 0; tick < 36_000; tick += 100) {
    advanceTo(battle, tick);
    fiercest = Math.max(fiercest, Math.min(inThroneRoom(0), inThroneRoom(1)));
  }
  const fallen = battle.events.filter(({ kind }) => kind === 'gate-fell').map(({ gate }) => gate);
  expect(fallen[0]).toBeGreaterThanOrEqual(4);
  expect(fallen).toContain(1);
  expect(fiercest).toBeGreaterThan(40);
});

test('the terrain table equals the published one', () => {
  const { values } = JSON.parse(referenceText('rules/troops.json')).terrainPercent;
  const theirs = ({ cavalry, spears, infantry, ranged }) => ({
    cavalry,
    spear: spears,
    sword: infantry,
    bow: ranged,
  });
  const ours = gameData.terrains.map(({ name, attack, defence }) => [
    name,
    { attack: theirs(attack), defence: theirs(defence) },
  ]);
  expect(Object.fromEntries(ours)).toEqual(values);
});
