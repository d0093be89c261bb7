import { expect, test } from 'vitest';
import { example, gameData } from '../../../../test/siege';
import { advanceTo } from '../sim/advance';
import { createBattle } from '../sim/create';
import { prepareArena } from '../prepare';
import { besiegedCity } from './city';

const siege = await example('thornhold');
const { plan } = siege.map;
const withBuildings = (buildings) => ({ ...plan, buildings });
const without = (type) =>
  withBuildings(plan.buildings.filter((building) => building.type !== type));

test("a plan's buildings take their roles from the data, with z turned to y", () => {
  const { structures, crown, switches } = besiegedCity(gameData, plan);
  expect(structures.filter(({ kind }) => kind === 'gate')).toMatchObject([
    { id: 1, area: { left: 139, right: 139, bottom: 127, top: 129 } },
  ]);
  expect(structures.filter(({ kind }) => kind === 'tower').map(({ area }) => area.top)).toEqual([
    132, 125,
  ]);
  expect([crown, switches]).toEqual([{ x: 128, y: 128 }, []]);
});

test('defenders respawn at the Barracks, else the Hall; attackers come from the gate side', () => {
  expect(besiegedCity(gameData, plan).defenderSpawn).toEqual({
    left: 130,
    right: 135,
    bottom: 128,
    top: 133,
  });
  expect(besiegedCity(gameData, without('barracks')).defenderSpawn).toEqual({
    left: 120,
    right: 127,
    bottom: 125,
    top: 132,
  });
  expect(besiegedCity(gameData, plan).attackerSpawn.left).toBeGreaterThan(150);
});

test('the order of the list means nothing, and unknown or far-off buildings are left out', () => {
  const strays = [
    { type: 'moat', x: 0, z: 9 },
    { type: 'well', x: 9000, z: 0 },
  ];
  const shuffled = withBuildings([...strays, ...plan.buildings.toReversed()]);
  expect(besiegedCity(gameData, shuffled).structures).toEqual(
    besiegedCity(gameData, plan).structures,
  );
});

test('attackers break the gate rather than the wall, and a Shrine locks the Cornerstone while it stands', () => {
  const map = {
    kind: 'city',
    plan: withBuildings([...plan.buildings, { type: 'shrine', x: -8, z: 4 }]),
  };
  const alliances = [{ ...siege.alliances[0], groups: [] }, siege.alliances[1]];
  const scenario = { ...siege, map, alliances, statuesLock: false };
  const battle = createBattle(prepareArena(gameData, scenario), scenario);
  advanceTo(battle, battle.endTick);
  const kinds = battle.events.map(({ kind }) => kind);
  expect(kinds.filter((kind) => /^(gate|statue|crown)/.test(kind))).toEqual([
    'gate-fell',
    'statue-fell',
    'crown-captured',
  ]);
  expect(battle.events.map(({ name }) => name)).not.toContain('Wall');
});

test("the chosen terrain lies round the city's land, and changes the battle", () => {
  const terrainAt = ({ terrain }, x, y) => gameData.terrains[terrain[y * 256 + x]].id;
  const field = besiegedCity(gameData, plan, 'large-forest');
  expect(terrainAt(field, field.bounds.left, 128)).toBe('large-forest');
  expect(terrainAt(field, 128, 128)).toBe('buildings');
  expect(terrainAt(besiegedCity(gameData, plan), field.bounds.left, 128)).toBe('plains');
  const wooded = { ...siege, map: { ...siege.map, terrain: 'large-forest' } };
  const healthAfter = (scenario) => {
    const battle = createBattle(prepareArena(gameData, scenario), scenario);
    advanceTo(battle, 3000);
    return battle.state.health.join();
  };
  expect(healthAfter(wooded)).not.toBe(healthAfter(siege));
  expect(() => besiegedCity(gameData, plan, 'swamp')).toThrow(/map.terrain: must be one of/);
});
