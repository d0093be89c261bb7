import { produce } from 'immer';
import { expect, test } from 'vitest';
import { example, gameData } from '../../../../test/siege';
import { findType } from '../../city/buildings';
import { createBattle } from '../sim/create';
import { describeEvent } from '../wording/narration';
import { prepareArena } from '../prepare';
import { briefingOf } from '../wording/briefing';
import { reportOf } from './report';

const siege = await example('thornhold');
const arena = prepareArena(gameData, siege);
const { field } = arena;
const indexOf = (type) => field.structures.findIndex(({ building }) => building.type === type);

test("a city's report bills every lost building in gold, by the plan's coordinates", () => {
  const battle = createBattle(arena, siege);
  for (const type of ['gate-z', 'forge']) battle.state.structureHealth[indexOf(type)] = 0;
  const goldOf = (type) => findType(gameData.city, type).ranks[0].gold;
  expect(reportOf(battle)).toMatchObject({
    damage: [],
    damageTotal: { zen: 0 },
    lostBuildings: [
      { name: 'Forge at 3, 5', gold: goldOf('forge') },
      { name: expect.stringMatching(/^Gate.* at 11, −1$/), gold: goldOf('gate-z') },
    ],
  });
});

test('the log names a fallen building as the plan does', () => {
  const { name, x, y } = field.structures[indexOf('forge')];
  const event = { kind: 'building-fell', alliance: 1, name, x, y };
  expect(describeEvent(siege, field, event)).toBe('Sunspear destroys Forge at 3, 5');
});

test("a city's briefing has the plan's coordinates, and no line from after the end", () => {
  const order = (second, action, x, y) => ({ when: { second }, action, group: 1, x, y });
  const scenario = produce(siege, ({ alliances: [, { script }] }) => {
    script.attacking = [
      order(0, 'wait', 145, 131),
      order(60, 'attack', 128, 128),
      order(5400, 'wait', 145, 131),
    ];
    script.defending = [order(0, 'defend', 139, 128)];
  });
  const slides = briefingOf(gameData, field, scenario, 1);
  expect(slides.map(({ moment, orders }) => [moment, ...orders()[0].sentences])).toEqual([
    ['At 0:00', 'Wait at 17, −3'],
    ['At 1:00', 'Attack the Cornerstone (0, 0)'],
    ['After we capture the city', 'Defend Gate 1 (11, 0)'],
  ]);
});
