import { expect, it } from 'vitest';
import { drill } from '../../../test/live';
import { gameData } from '../../../test/siege';
import { scenarioKind } from '../siege/scenario';
import { LiveBattle } from './live-battle';

it("holds back a script's order that a person's has replaced within the same step", () => {
  const scenario = drill();
  const line = (second, group) => ({ when: { second }, action: 'wait', group, x: 90, y: 20 });
  scenario.alliances[1].script = { attacking: [line(0, 1), line(1, 2)] };
  const relayedWith = (inputs) => {
    const setup = { scenario: scenarioKind.schema.parse(scenario), castle: [], inputs };
    const battle = new LiveBattle(gameData, setup);
    battle.step(0);
    const { orders } = battle.step(25);
    return orders.filter(({ alliance }) => alliance === 1).map(({ group }) => group);
  };
  const command = { action: 'attack', group: 2, x: 50, y: 20 };
  expect(relayedWith([])).toEqual([1, 2]);
  expect(relayedWith([{ tick: 15, alliance: 1, command }])).toEqual([1]);
  expect(relayedWith([{ tick: 5, alliance: 1, command }])).toEqual([1, 2]);
});
