import { expect, test } from 'vitest';
import { planKind } from '../src/engine/city/plan';
import { verdictOf } from '../src/engine/city/verdict';
import { wallReport } from '../src/engine/city/walls/seal';
import { readDocument } from '../src/engine/documents/document';
import { thornhold } from '../test/city';
import { cityRules } from '../test/data';
import { referenceText } from './reference';

const lines = referenceText('sources/guild-city.txt')
  .trim()
  .split('\n')
  .map((line) => line.trim());
const { charter, land, plots, permissions, cityRanks, buildings } = cityRules;
const lineWith = (words) => lines.find((line) => line.includes(words));
const numbersIn = (text) => text.match(/\d+/g).map(Number);
const cellsOf = (line) =>
  line
    .split('|')
    .map((cell) => cell.trim())
    .filter(Boolean);

/** The rows between a table's header and the next heading. */
function table(header) {
  const rest = lines.slice(lines.indexOf(lineWith(header)) + 2);
  return rest
    .slice(
      0,
      rest.findIndex((line) => !line.includes('|')),
    )
    .map(cellsOf);
}

test('the charter', () => {
  const { gold, nameLength, tagLength, kinds, crests } = charter;
  const line = lineWith('Founding');
  expect(numbersIn(line)).toEqual([
    gold,
    nameLength.min,
    nameLength.max,
    tagLength.min,
    tagLength.max,
  ]);
  expect(/one of (.*?)\./.exec(line)[1].split(', ')).toEqual(kinds);
  expect(table('| Crest |')).toEqual(crests.map(({ name, id, colour }) => [name, id, colour]));
});

test('the plots', () => {
  expect(numbersIn(lineWith('Planting'))).toEqual([land.cornerstoneGold]);
  expect(table('| Plot |')).toEqual(
    plots.map(({ id, zone, x, z, gateSide }) => [id, zone, `${x}, ${z}`, gateSide]),
  );
});

test('who may build', () => {
  const line = lineWith('A plot holds');
  expect(numbersIn(line)).toEqual([land.buildingLimit]);
  expect(/build is (on|off)/.exec(line)[1] === 'on').toBe(permissions.officersMayBuild);
  expect(
    [...line.matchAll(/(?:The|An?) (\w+) may (not )?build/g)].map(([, name, not]) => [name, !not]),
  ).toEqual(permissions.roles.map(({ name, build }) => [name, build === 'yes']));
  expect(permissions.roles.filter((role) => role.raiseCityRank).map(({ name }) => name)).toEqual([
    /stay with the (\w+)/.exec(line)[1],
  ]);
});

test('the city ranks', () => {
  expect(table('| Rank |')).toEqual(
    cityRanks.map(({ radius, gold, hallRank, cornerstone }, index) =>
      [index + 1, radius, gold, hallRank || '—', cornerstone].map(String),
    ),
  );
});

test('the buildings', () => {
  const onThePage = lines.flatMap((line, index) => {
    if (!line.startsWith('Unlocks')) return [];
    const ranks = [...line.matchAll(/r\d+ (\d+×\d+ for [^)]*)/g)].map(([, text]) => {
      const [width, depth, gold, cityRank] = numbersIn(text);
      return { width, depth, gold, cityRank };
    });
    expect(numbersIn(line)[0]).toBe(ranks[0].cityRank);
    return {
      name: lines[index - 1],
      ranks,
      maxByCityRank: [...line.matchAll(/\d+:(\d+)/g)].map(([, most]) => Number(most)),
      refundPercent: Number(/(\d+)%/.exec(line)[1]),
      rubbleSeconds: Number(/(\d+) seconds/.exec(line)[1]),
      countGroup: /Shares the (\w+)/.exec(line)?.[1] ?? null,
    };
  });
  expect(buildings).toMatchObject(onThePage);
});

test('the sample plan is the bundled Thornhold: legal, sealed, and 4,175 gold', () => {
  const sample = readDocument(planKind, 'sample', referenceText('samples/thornhold.plan.json'));
  expect(sample).toEqual(thornhold);
  expect(verdictOf(cityRules, sample)).toMatchObject({ legal: true, gold: 4175 });
  expect(wallReport(cityRules, sample).sealed).toBe(true);
});
