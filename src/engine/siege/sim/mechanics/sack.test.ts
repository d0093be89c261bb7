import { expect, test } from 'vitest';
import { at, heapedCity, planOf, thornhold } from '../../../../../test/city';
import { gameData, scenarioOf } from '../../../../../test/siege';
import { frontOf } from '../../commander/front';
import { pointOfPlanTile } from '../../map/coordinates';
import { tileOf } from '../../map/tiles';
import { prepareArena } from '../../prepare';
import { advanceTo } from '../advance';
import { createBattle } from '../create';
import { defenderOf, tickOf } from '../state';
import { damageStructure } from './structures';

function battleOver(plan, attackers = 20) {
  const scenario = scenarioOf([[], [{ size: attackers }]], { map: { kind: 'city', plan } });
  return createBattle(prepareArena(gameData, scenario), scenario);
}

function raze(battle, name) {
  const structure = battle.arena.structures.find((one) => one.name === name);
  damageStructure(battle, structure, structure.maxHealth, 1);
  advanceTo(battle, tickOf(battle.state) + 10);
}

test('a city is lost, once, when half of its town by price has fallen', () => {
  const town = [at('guild-hall', -7, -3), at('forge', 2, 2), at('well', 2, -4)];
  const battle = battleOver(planOf(3, [...town, at('guard-tower', -3, 6)]));
  raze(battle, 'Guard Tower 1');
  raze(battle, 'Forge');
  expect(defenderOf(battle.state)).toBe(0);
  raze(battle, 'Well');
  expect(defenderOf(battle.state)).toBe(1);
  raze(battle, 'Guild Hall');
  expect(battle.events.filter(({ kind }) => kind === 'town-sacked')).toMatchObject([
    { alliance: 1, gold: 200 },
  ]);
});

test('attackers sack the town where the Cornerstone is walled in, and only there', () => {
  const heaped = battleOver(heapedCity);
  advanceTo(heaped, 3000);
  expect(heaped.events.map(({ kind }) => kind)).toContain('town-sacked');
  const open = battleOver({ ...heapedCity, buildings: heapedCity.buildings.slice(0, 1) });
  expect(frontOf(open).objectives).toEqual([tileOf(pointOfPlanTile({ x: 0, z: 0 }))]);
});

test('a host that is held up at one hole strikes the wall beside it', () => {
  const walls = heapedCity.buildings.slice(1);
  const battle = battleOver(planOf(3, walls), 150);
  advanceTo(battle, 700);
  expect(battle.state.damageTaken.filter((damage) => damage > 0).length).toBeGreaterThan(5);
});

test('a jammed assault sends a group to another stretch of wall, and a small one does not', () => {
  const wallsOrdered = (size) => {
    const groups = [{ size }, { size }, { size }];
    const scenario = scenarioOf([[], groups], {
      map: { kind: 'city', plan: thornhold },
      ramPercent: 5,
    });
    const battle = createBattle(prepareArena(gameData, scenario), scenario);
    advanceTo(battle, 900);
    const { structures, structureAt } = battle.arena;
    return battle.events.filter(
      (event) => event.kind === 'order' && structures[structureAt[tileOf(event)]]?.kind === 'wall',
    ).length;
  };
  expect(wallsOrdered(4)).toBe(0);
  expect(wallsOrdered(60)).toBeGreaterThan(0);
});
