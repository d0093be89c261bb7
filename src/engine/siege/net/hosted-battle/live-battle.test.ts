import { expect, it } from 'vitest';
import { captors, drill, group, hostSetup } from '../../../../../test/live';
import { gameData } from '../../../../../test/siege';
import { unpackChunk } from '../recording/chunk';
import { LiveBattle } from './live-battle';

it("holds back a script's order that a person's has replaced within the same step", async () => {
  const scenario = drill();
  const line = (second, slot) => ({ when: { second }, action: 'wait', group: slot, x: 90, y: 20 });
  scenario.alliances[1].script = { attacking: [line(0, 1), line(1, 2)] };
  const setup = await hostSetup(scenario);
  const relayedWith = (inputs) => {
    const battle = new LiveBattle(gameData, { ...setup, inputs });
    battle.step(0);
    const { orders } = battle.step(25);
    return orders.filter(({ alliance }) => alliance === 1).map((order) => order.group);
  };
  const command = { action: 'attack', group: 2, x: 50, y: 20 };
  expect(relayedWith([])).toEqual([1, 2]);
  expect(relayedWith([{ tick: 15, alliance: 1, command }])).toEqual([1]);
  expect(relayedWith([{ tick: 5, alliance: 1, command }])).toEqual([1, 2]);
});

it('leaves the same report, history and replay, whichever checkpoint it goes on from', async () => {
  const holders = {
    name: 'Holders',
    crest: 'tide',
    groups: [group(9, { start: { x: 176, y: 205 } })],
  };
  const setup = await hostSetup(
    drill({ minutes: 1, statuesLock: false, alliances: [holders, captors()] }),
  );
  const order = (tick) => ({
    tick,
    alliance: 1,
    command: { action: 'attack', group: 1, x: 176, y: 205 },
  });
  const inputs = [199, 200, 401].map(order);
  const fight = (stops) => {
    const checkpoints = [];
    let step;
    for (const stop of [...stops, Infinity]) {
      const { tick = 0, state } = checkpoints.at(-1) ?? {};
      const since = inputs.filter((input) => input.tick >= tick);
      const battle = new LiveBattle(gameData, { ...setup, inputs: since, state });
      battle.runTo(stop);
      step = battle.step(stop);
      if (step.checkpoint) checkpoints.push(step.checkpoint);
    }
    return {
      report: step.report,
      events: checkpoints.flatMap(({ history }) => history.events),
      strengths: checkpoints.flatMap(({ history }) => history.strengths),
      replay: checkpoints
        .flatMap(({ replay }) => replay.flatMap(unpackChunk))
        .map(({ ms, bytes }) => `${ms} ${Buffer.from(bytes).toString()}`),
    };
  };
  const unbroken = fight([]);
  expect(unbroken.report.alliances[1].kills).toBeGreaterThan(0);
  expect(unbroken.strengths).toHaveLength(13);
  for (const stops of [[150], [200], [250, 399, 420]]) expect(fight(stops)).toEqual(unbroken);
});
