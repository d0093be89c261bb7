import fc from 'fast-check';
import { expect, test } from 'vitest';
import { army, battleOn, fighter, kind, rules } from '../../../test/almanac';
import { fight, SLACK } from './fight';
import { needFor, rankHunters } from './hunt';
import { reinforcementFor } from './solver';
import { troopKinds } from './troops';

const units = fc.constantFrom(...rules.units);
const percents = fc.nat(60);
const fields = fc.record({
  terrain: fc.constantFrom(...rules.terrains),
  wallLevel: fc.nat(20),
  commanders: fc.array(fc.record({ unit: units, heroism: fc.nat(10), skillPercent: percents }), {
    maxLength: 3,
  }),
  attackBonusPercent: percents,
  defenceSkills: fc.array(fc.record({ against: fc.constant('cavalry'), percent: percents })),
  defenceBonusPercent: percents,
  skillPercent: percents,
  lossPercent: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 100 })),
});
const counts = fc.oneof(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 10_000_000 }));
const kinds = fc.constantFrom(...troopKinds(rules));

function meets(battle, count, lossPercent) {
  const outcome = fight(rules, { ...battle, attackers: [{ ...battle.attackers[0], count }] });
  return (
    outcome.winner === 'attackers' &&
    outcome.lossShare <= (lossPercent / 100) * (1 + SLACK) &&
    100 * outcome.attackers[0].lost <= lossPercent * count
  );
}

const huntOn = (terrain, name, min, max, lossPercent = 100) => ({
  ...battleOn(terrain),
  enemy: [{ kind: kind(name), min, max }],
  skillPercent: 0,
  lossPercent,
});

test("the solver's number meets the goal, and one fewer does not", () => {
  const enemies = fc.array(fc.tuple(kinds, counts), { minLength: 1, maxLength: 4 });
  const property = fc.property(fields, units, enemies, (field, unit, rows) => {
    const enemy = rows.map(([seen, count]) => ({ kind: seen, min: count, max: count }));
    const { count, battle } = needFor(rules, { ...field, enemy }, unit, 'middle');
    expect(meets(battle, count, field.lossPercent)).toBe(true);
    if (count > 0) expect(meets(battle, count - 1, field.lossPercent)).toBe(false);
  });
  fc.assert(property, { numRuns: 1000 });
});

test('the worst case beats every mix in the range, and fewer than the best case beats none', () => {
  const groups = fc.constantFrom(...rules.creatureGroups.map(({ name }) => kind(name)));
  const mixes = fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 4, maxLength: 4 });
  const property = fc.property(fields, units, groups, mixes, (field, unit, group, mix) => {
    const total = mix.reduce((sum, count) => sum + count);
    const { min, max } = rules.sizeLabels.find((label) => total <= label.max);
    fc.pre(total > 0);
    const hunt = { ...field, lossPercent: 100, enemy: [{ kind: group, min, max }] };
    const defenders = group.members.map((member, at) => ({ fighter: member, count: mix[at] }));
    const [best, worst] = [needFor(rules, hunt, unit, 'best'), needFor(rules, hunt, unit, 'worst')];
    expect(meets({ ...worst.battle, defenders }, worst.count, 100)).toBe(true);
    if (worst.count > 0) expect(meets(worst.battle, worst.count - 1, 100)).toBe(false);
    if (best.count > 0)
      expect(meets({ ...best.battle, defenders }, best.count - 1, 100)).toBe(false);
  });
  fc.assert(property, { numRuns: 500 });
});

test('a Horde of giant rats runs from 228 Ratlings to 462 Elder Bucks', () => {
  const hunt = huntOn('Plains', 'Giant Rats', 228, 462);
  const knights = (which) => needFor(rules, hunt, fighter('Knight'), which);
  expect(knights('best').count).toBe(Math.ceil((228 * 6 * 0.85) / 84.5));
  expect(knights('worst').count).toBe(Math.ceil((462 * 16 * 0.85) / 84.5));
  expect(knights('worst').battle.defenders).toEqual([
    { fighter: fighter('Elder Buck'), count: 462 },
  ]);
});

test('a tie is not a win', () => {
  const hunt = huntOn('Plains', 'Clanguard', 330, 330);
  expect(needFor(rules, hunt, fighter('Fang'), 'worst').count).toBe(301);
});

test.each([
  ['Plains', 'Knight'],
  ['Large Forest', 'Stalwart'],
])('the best hunter on %s is the %s', (terrain, name) => {
  const ranking = rankHunters(rules, huntOn(terrain, 'Giant Rats', 228, 462, 25));
  expect(ranking).toHaveLength(7);
  expect(ranking[0].unit.name).toBe(name);
});

test('either side is told how many more would win', () => {
  const armies = { attackers: army({ Fang: 300 }), defenders: army({ Clanguard: 331 }) };
  expect(reinforcementFor(rules, battleOn('Plains', armies), 'attackers').more).toBe(1);
  expect(reinforcementFor(rules, battleOn('Buildings', armies), 'defenders').more).toBe(71);
  expect(reinforcementFor(rules, battleOn('Plains'), 'attackers')).toBeUndefined();
});
