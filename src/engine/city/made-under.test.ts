import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asSet, changedRules, thornhold } from '../../../test/city';
import { cityRules } from '../../../test/data';
import { importDocument } from '../documents/import';
import { readPlanLink } from './link/plan-link';
import { rulesChange, rulesFingerprint, stampPlan } from './made-under';
import { planKind } from './plan';

const saved = stampPlan(cityRules, thornhold);

function* leaves(value, path = []) {
  if (typeof value !== 'object' || value === null) yield path;
  else for (const [key, field] of Object.entries(value)) yield* leaves(field, [...path, key]);
}

test('the fingerprint covers every value in the rules', () => {
  const paths = [...leaves(cityRules)];
  const fingerprints = paths.map((path) =>
    rulesFingerprint(
      changedRules(
        (rules) => (path.slice(0, -1).reduce((part, key) => part[key], rules)[path.at(-1)] += 1),
      ),
    ),
  );
  expect(paths.length).toBeGreaterThan(300);
  expect(fingerprints).not.toContain(rulesFingerprint(cityRules));
});

test('a plan opened under other rules is told its old and new gold and legality', () => {
  const stricter = changedRules((_, type) => {
    type('wall').maxByCityRank[2] = 80;
    type('wall').ranks[0].gold = 6;
  });
  expect(rulesChange(cityRules, saved)).toBeUndefined();
  expect(rulesChange(stricter, thornhold)).toBeUndefined();
  expect(rulesChange(stricter, saved)).toEqual({
    oldRules: cityRules,
    matters: true,
    message:
      'This plan was made under other game data. It cost 4,175 gold and now costs 4,260, and is no longer legal.',
  });
  const dearShrine = changedRules((_, type) => (type('shrine').ranks[0].gold = 999));
  expect(rulesChange(dearShrine, saved).matters).toBe(false);
});

test('saved rules of a shape that we cannot read fall back to the saved gold', () => {
  const plan = {
    ...thornhold,
    madeUnder: { fingerprint: 'other', gold: 4000, rules: { land: 7 } },
  };
  expect(rulesChange(cityRules, plan).message).toContain(
    'It cost 4,000 gold and now costs 4,175, and is legal.',
  );
});

// These fixtures are what users hold. They are never regenerated.
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

test('a version 1 file opens whole', () => {
  const { document, changes } = importDocument(planKind, 'file', fixture('v1.plan.json'));
  expect(changes).toEqual([]);
  expect(document).toMatchObject(JSON.parse(fixture('v1.plan.json')));
});

test('version 1 links open, packed or not', () => {
  const { name, plot, cityRank, budget, guild, buildings } = JSON.parse(fixture('v1.plan.json'));
  const [packed, plain] = fixture('v1.links.txt')
    .trim()
    .split('\n')
    .map((link) => readPlanLink(cityRules, link));
  for (const plan of [packed, plain])
    expect(plan).toMatchObject({ name, plot, cityRank, budget, guild });
  expect(asSet(packed.buildings)).toEqual(asSet(buildings));
  expect(asSet(plain.buildings)).toEqual(asSet([...buildings, { type: 'moat', x: 90, z: 0 }]));
});
