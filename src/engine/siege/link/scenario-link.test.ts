import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guildPlan } from '../../../../test/guild-plan';
import { randomScenario } from '../../../../test/random-siege';
import { scenarioOf } from '../../../../test/siege';
import { readLink, writeLink } from '../../documents/link';
import { fromPayload, toPayload } from '../../documents/payload';
import { InputError } from '../../input-error';
import { hasSameBattle } from '../rehearsal/revision';
import { forOwnGuild } from './own-guild';
import { scenarioLink } from './scenario-link';

const BASE = 'https://bastide.our-guild.example.org/planner/';
const plan = await guildPlan();
const linkOf = (scenario) => writeLink(scenarioLink, BASE, scenario);
const isPacked = (link) => fromPayload(link.split('/').at(-1))[0] % 2 === 1;
const withNote = (scenario, note) => ({
  ...scenario,
  alliances: scenario.alliances.map((alliance) => ({
    ...alliance,
    phases: { attacking: [{ when: { second: 0 }, ...note }], defending: [] },
  })),
});

test('sixty named players and five drawn phases fit in one Discord message', () => {
  const { groups, phases } = plan.alliances[1];
  const names = groups.flatMap(({ members }) => members.map(({ name }) => name));
  expect(new Set(names).size).toBe(60);
  expect(names.join('').length / 60).toBeGreaterThan(8.5);
  expect(phases.attacking.map(({ text, drawing }) => [text.length >= 80, drawing.length])).toEqual(
    Array.from({ length: 5 }, () => [true, 6]),
  );
  const link = linkOf(forOwnGuild(plan, 1));
  expect(link.length).toBeLessThanOrEqual(2000);
  expect(readLink(scenarioLink, link)).toEqual(plan);
});

test('any scenario comes back whole', () => {
  const text = fc.string({ unit: 'binary', maxLength: 25 });
  const coordinate = fc.oneof(
    fc.integer({ min: -40, max: 2000 }).map((it) => it / 8),
    fc.constant(0.1),
  );
  const points = fc.tuple(fc.tuple(coordinate, coordinate));
  const shape = fc
    .record({ points, text })
    .map((it) => ({ ...it, kind: 'note', colour: 'red', text: `!${it.text}` }));
  const note = fc.record({ name: text, text, drawing: fc.array(shape, { maxLength: 3 }) });
  fc.assert(
    fc.property(randomScenario, note, (plain, added) => {
      const scenario = withNote(plain, added);
      expect(readLink(scenarioLink, linkOf(scenario))).toEqual(scenario);
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['half a character', { text: '\ud83d' }],
  [
    'very much',
    {
      drawing: Array.from({ length: 100 }, () => ({
        kind: 'text',
        colour: 'red',
        points: [[1, 1]],
        text: 'x'.repeat(280),
      })),
    },
  ],
])('a scenario with %s goes as JSON', (_, note) => {
  const scenario = withNote(plan, note);
  expect([plan, scenario].map(linkOf).map(isPacked)).toEqual([true, false]);
  expect(readLink(scenarioLink, linkOf(scenario))).toEqual(scenario);
});

test('bytes that are no scenario are refused', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300, size: 'max' }), (bytes) => {
      const payload = toPayload(Uint8Array.of(5, 2, ...bytes));
      expect(() => readLink(scenarioLink, payload)).toThrow(InputError);
    }),
    { numRuns: 10 },
  );
});

test('a packed link that has been posted still opens', () => {
  const posted =
    'BQLiKJaqKDQzKcg_58FGyqs9ZGlh3LQ_kcwD4Z1DPoyQspgc5dhjGCjIsqgpmAD_q6XN5agQdvSHFzTRmDaysSSF6AGjXwY';
  const { phases, groups } = readLink(scenarioLink, posted).alliances[1];
  expect(groups[0].members[0].count).toBe(4);
  expect(phases.attacking).toMatchObject([
    { name: 'Żubr', text: 'Hold the gate.', drawing: [{ points: [[93.5, 114]], text: 'Here' }] },
  ]);
});

test("a link for one's own guild has the same battle, and nothing else of the others", () => {
  const secret = withNote(scenarioOf([[{ size: 1 }], [{ size: 1 }]]), { text: 'Secret' });
  secret.alliances[0].groups[0].members[0].name = 'Secret';
  secret.alliances[0].drawing = [{ kind: 'text', colour: 'red', points: [[1, 1]], text: 'Secret' }];
  const own = forOwnGuild(secret, 1);
  expect(hasSameBattle(own, secret)).toBe(true);
  expect(own.alliances[1]).toEqual(secret.alliances[1]);
  expect(JSON.stringify(own.alliances[0])).not.toMatch(/Secret|phases/);
});
