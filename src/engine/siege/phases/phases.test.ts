import { expect, test } from 'vitest';
import { gameData, scenarioOf } from '../../../../test/siege';
import { withoutDrawings } from '../drawings';
import { compileMap } from '../map/compile';
import { scenarioAsKnown } from '../net/live/room-state';
import { hasSameBattle } from '../rehearsal/revision';
import { NEVER } from '../time';
import { dutyWords } from '../wording/duties';
import { dutyIn, namedPlayers } from './duties';
import { lastBegun, phaseName, phasesOf } from './phases';

const field = compileMap(gameData, { kind: 'castle' });
const gateFell = { event: 'gate-fell', id: 5 };
const atBridge = { event: 'arrived', group: 1, x: 93, y: 100 };
const lines = [
  { when: gateFell, action: 'wait', group: 2, x: 93, y: 130 },
  { when: atBridge, action: 'attack', group: 1, x: 93, y: 114 },
  { when: { second: 90 }, action: 'life-stone', group: 1, x: 93, y: 52 },
  { when: { second: 0 }, action: 'wait', group: 1, x: 93, y: 100 },
  { when: { second: 0 }, action: 'defend', group: 2, x: 93, y: 52 },
];
const read = (notes = [], attacking = lines) =>
  phasesOf(
    { script: { attacking }, phases: { attacking: notes.map((note) => ({ name: '', ...note })) } },
    'attacking',
  );
const rows = (phases) => phases.map((phase) => phase.lines.map((line) => lines.indexOf(line)));

test('lines that share a trigger are a phase, and a route stays in the phase that begins it', () => {
  const phases = read([], lines.toReversed());
  expect(rows(phases)).toEqual([[4, 3, 1], [2], [0]]);
  expect(phases.map(phaseName)).toEqual(['Phase 1', 'Phase 2', 'Phase 3']);
});

test('a note names a phase, and one for an arrival takes the rest of the route', () => {
  const phases = read([
    { name: 'Ram', when: atBridge },
    { name: 'Inside', when: gateFell },
  ]);
  expect(phases.map(phaseName)).toEqual(['Phase 1', 'Ram', 'Inside', 'Phase 4']);
  expect(rows(phases)).toEqual([[3, 4], [1], [0], [2]]);
});

test('timed phases are told in the order of the clock', () => {
  const notes = [{ when: { second: 90 } }, { when: gateFell }, { when: { second: 0 } }];
  expect(read(notes).map(({ when }) => when)).toEqual(notes.toReversed().map(({ when }) => when));
});

test('a line that waits for its own marker is not lost', () => {
  const circle = { when: atBridge, action: 'wait', group: 1, x: 93, y: 100 };
  expect(read([], [circle])).toEqual([{ when: atBridge, lines: [circle] }]);
});

test('the present phase is the one that began last', () => {
  const at = (fell, second) => lastBegun([90, fell], second);
  expect([at(NEVER, 0), at(NEVER, 90), at(60, 70), at(60, 95), at(90, 90)]).toEqual([
    -1, 0, 1, 0, 1,
  ]);
});

test('a player is told their own job alone', () => {
  const knight = (name, job) => ({ class: 'knight', count: 1, name, job });
  const groups = [{ members: [knight('Knight 1'), knight('Knight 2', 'stone')] }];
  const [plain, carrier] = namedPlayers(groups, 5);
  const phases = read([], lines.toReversed());
  const told = (player, index) =>
    dutyWords(field, phases[index], dutyIn(groups, phases, index, player));
  expect(plain).toEqual({ name: 'Knight 1', group: 1, companions: ['Knight 2'] });
  expect(told(plain, 0)).toEqual(['Wait at 93, 100', 'Then attack Gate 5 (93, 114)']);
  expect(told(plain, 1)).toEqual(['Attack Gate 5 (93, 114), as before']);
  expect(told(carrier, 1).at(-1)).toBe('Put the life stone at 93, 52');
  phases.push({ when: { event: 'crown-captured' }, lines: [] });
  expect([2, 3].flatMap((index) => told(plain, index))).toEqual([
    'Follow your marker',
    'Follow your marker',
  ]);
});

test('phases change no battle, and reach no other alliance', () => {
  const plain = scenarioOf([[{ size: 3 }], [{ size: 3 }]]);
  const alliances = plain.alliances.map((alliance, index) => ({
    ...alliance,
    phases: { attacking: [{ name: `Secret ${index}`, when: gateFell }], defending: [] },
  }));
  const noted = { ...plain, alliances };
  const secretsOf = (own) => JSON.stringify(scenarioAsKnown(noted, own)).match(/Secret \d/g);
  expect(hasSameBattle(plain, noted)).toBe(true);
  expect(withoutDrawings(noted)).toEqual(plain);
  expect([0, 1, -1].map(secretsOf)).toEqual([['Secret 0'], ['Secret 1'], null]);
});
