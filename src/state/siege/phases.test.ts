import { produce } from 'immer';
import { expect, test } from 'vitest';
import { gameData, scenarioOf } from '../../../test/siege';
import { compileMap } from '../../engine/siege/map/compile';
import {
  addPhase,
  changeLine,
  describePhase,
  movePhase,
  removePhase,
  retriggerPhase,
} from '../../engine/siege/phases/edits';
import { phaseName, phasesOf } from '../../engine/siege/phases/phases';
import { phaseStarts } from '../../engine/siege/phases/starts';
import { pastMomentsOf } from '../../engine/siege/rehearsal/past-moments';
import { Rehearsal } from '../../engine/siege/rehearsal/rehearsal';
import { scenarioKind } from '../../engine/siege/scenario';
import { NEVER } from '../../engine/siege/time';
import { removeGroup } from './forces';
import { addOrderToScript } from './phases';

const field = compileMap(gameData, { kind: 'castle' });
const part = 'attacking';
const start = { second: 0 };
const later = { second: 90 };
const gateFell = { event: 'gate-fell', id: 5 };
const arrival = { event: 'arrived', group: 2, x: 93, y: 100 };
const gather = { when: start, action: 'wait', group: 2, x: 93, y: 100 };
const strike = { when: arrival, action: 'attack', group: 2, x: 93, y: 114 };
const release = { when: later, action: 'release', group: 1 };
const ours = {
  groups: [{}, {}],
  script: { attacking: [gather, strike, release], defending: [] },
  phases: { attacking: [{ name: 'Ram', when: arrival }], defending: [] },
};
const edited = (recipe, from = ours) => produce(from, (draft) => void recipe(draft));
const told = (alliance) =>
  phasesOf(alliance, part).map((phase, at) => [
    phaseName(phase, at),
    phase.when,
    phase.lines.length,
  ]);

test('naming a phase leaves the order and the script as they were', () => {
  const named = edited((it) => describePhase(it, { part, when: later }, { name: 'Free' }));
  expect(told(named)).toEqual([
    ['Phase 1', start, 1],
    ['Ram', arrival, 1],
    ['Free', later, 1],
  ]);
  expect(named.script).toBe(ours.script);
});

test('a new trigger takes the orders with it', () => {
  const moved = edited((it) => retriggerPhase(it, { part, when: arrival }, gateFell));
  expect(told(moved)[1]).toEqual(['Ram', gateFell, 1]);
  expect(moved.script.attacking).toEqual([gather, { ...strike, when: gateFell }, release]);
});

test('moving past an event changes no line, and moving past a time swaps the times', () => {
  const once = edited((it) => movePhase(it, { part, when: later }, -1));
  expect(told(once).map(([, when]) => when)).toEqual([start, later, arrival]);
  expect(once.script).toBe(ours.script);
  const twice = edited((it) => movePhase(it, { part, when: later }, -1), once);
  expect(twice.script.attacking.map(({ when }) => when)).toEqual([later, arrival, start]);
});

test('a deleted phase takes its orders, and an added one has none', () => {
  const without = edited((it) => removePhase(it, { part, when: arrival }));
  expect(without.script.attacking).toEqual([gather, release]);
  const added = edited((it) => addPhase(it, part, { name: '', when: { second: 30 } }), without);
  expect(told(added).map(([, , lines]) => lines)).toEqual([1, 0, 1]);
});

test.each([
  [
    'a click',
    (it) =>
      addOrderToScript(
        it,
        { part, when: start },
        { kind: 'command', command: { action: 'wait', group: 2, x: 93, y: 52 } },
        field,
      ),
  ],
  ['a changed line', (it) => changeLine(it, part, 0, { ...gather, y: 52 })],
  [
    'a route',
    (it) => {
      const waypoints = [31, 52].map((y) => ({ x: 93, y }));
      addOrderToScript(it, { part, when: start }, { kind: 'route', group: 2, waypoints }, field);
    },
  ],
])('a phase that waits for an arrival follows the marker that %s moves', (_, recipe) => {
  expect(told(edited(recipe))[1]).toEqual(['Ram', { ...arrival, y: 52 }, 1]);
});

test('it stays while another line gives the old marker', () => {
  const twice = edited((it) => it.script.attacking.push({ ...gather, when: later }));
  const moved = edited((it) => changeLine(it, part, 0, { ...gather, y: 52 }), twice);
  expect(told(moved)[1]).toEqual(['Ram', arrival, 1]);
});

test('it follows its group to a new number', () => {
  expect(told(edited((it) => removeGroup(it, 1)))[1]).toEqual(['Ram', { ...arrival, group: 1 }, 1]);
});

test('two phases cannot share a trigger', () => {
  const scenario = scenarioOf([[{ size: 1 }], [{ size: 1 }]]);
  scenario.alliances[1].phases = { attacking: [{ when: start }, { when: start }] };
  expect(scenarioKind.schema.safeParse(scenario).error.issues[0].message).toMatch(/same trigger/);
});

test('a phase begins when the simulator runs its lines', () => {
  const groups = [{ size: 1 }, { size: 5, start: { x: 93, y: 92 } }];
  const scenario = scenarioOf([[{ size: 1 }], { groups, script: ours.script }], { minutes: 1 });
  const rehearsal = Rehearsal.open(gameData, scenario);
  while (!rehearsal.isComputed) rehearsal.computeAhead();
  const moments = pastMomentsOf(rehearsal.scout, rehearsal.events);
  const { second } = rehearsal.events.find(
    (it) => it.kind === 'order' && !it.builtIn && it.y === 114,
  );
  const notes = [start, arrival, gateFell].map((when) => ({ when }));
  expect(second).toBeGreaterThan(0);
  expect(phaseStarts(notes, moments, 1, part)).toEqual([0, second, NEVER]);
  expect(phaseStarts(notes, moments, 1, 'defending')).toEqual([NEVER, NEVER, NEVER]);
});
