import { expect, test } from 'vitest';
import { conditionsOf, herbSitesBy } from '../src/engine/almanac/herbs';
import { townAllowanceOf, townSteps } from '../src/engine/almanac/population';
import { effectOf, specialise } from '../src/engine/almanac/specialisation';
import { sizeLabelOf } from '../src/engine/siege/size-labels';
import { named, rules } from '../test/almanac';
import { referenceText } from './reference';

const page = referenceText('sources/almanac.txt');
const between = (from, to) => page.slice(page.indexOf(from), page.indexOf(to));
const figure = (cell) => (/\d/.test(cell) ? Number(cell.replaceAll(/[,%]/g, '')) : undefined);
const tokensIn = (text) => [...text.matchAll(/(\d+)\]/g)].map((match) => Number(match[1]));
const ascending = (rows) => rows.map((row) => row.token ?? row).sort((a, b) => a - b);

function rowsOf(text) {
  const lines = text.split('\n').filter((line) => line.startsWith('|'));
  return lines.map((line) => line.split(/\s*\|\s*/).slice(1, -1));
}

test('the attack modifiers', () => {
  const [[, ...classes], , ...rows] = rowsOf(between('| Terrain', '| Size'));
  expect(rows).toHaveLength(rules.terrains.length);
  for (const [name, ...cells] of rows) {
    const { attack } = named(rules.terrains, name);
    expect(classes.map((title) => attack[named(rules.classes, title).id])).toEqual(
      cells.map(figure),
    );
  }
});

test('all 13 size labels, at both ends', () => {
  const rows = rowsOf(between('| Few', '1. Troops'));
  expect(rows).toHaveLength(13);
  for (const [name, min, max] of rows) {
    expect(sizeLabelOf(rules.sizeLabels, figure(min))).toBe(name);
    expect(sizeLabelOf(rules.sizeLabels, figure(max) ?? 1e12)).toBe(name);
  }
});

test('all 29 population rows', () => {
  const rows = rowsOf(between('| 2 | 450', 'all creds')).map((cells) => cells.map(figure));
  expect(rows).toHaveLength(29);
  expect(townSteps(rules)).toEqual(
    rows.map(([town, total, average, additional]) => ({ town, total, average, additional })),
  );
  for (const [town, total] of rows) {
    expect(townAllowanceOf(rules, [total]).allowed).toBe(town);
    expect(townAllowanceOf(rules, [total - 1]).next).toMatchObject({ town, missing: 1 });
  }
});

test('every herb row, with its conditions', () => {
  const mended = between('| Ancient Forest', 'Population Req')
    .replace('|Jungle|', '|\n| Jungle: |')
    .replace('March', 'Marsh')
    .replace('Think', 'Thick');
  const expected = rowsOf(mended).flatMap(([place, herbs]) => {
    const [, tiles, season, climate] =
      /^(.*?)(?: in (\w+) time 18-6 nightly)?(?: \((.*)\))?:$/.exec(place);
    const when = season ? `${climate}, ${season}, 18:00 to 06:00` : climate?.replace('/', ' or ');
    const names = herbs.match(/[A-Z][^,]+/g);
    return tiles
      .split(', ')
      .flatMap((tile) => names.map((herb) => `${tile}|${herb}|${when ?? ''}`));
  });
  for (const index of ['herb', 'tile'] as const) {
    const sites = herbSitesBy(rules.herbs, index).flatMap(([, found]) => found);
    const listed = sites.map((site) => `${site.tile}|${site.herb}|${conditionsOf(site)}`);
    expect(listed.sort()).toEqual(expected.sort((a, b) => (a < b ? -1 : 1)));
  }
});

test('the hunting troops, the creatures and the gear', () => {
  const hunters = rules.units.filter(({ hunter }) => hunter);
  expect(ascending(hunters)).toEqual(ascending(tokensIn(between('1. Troops', '2. Crafted'))));
  expect(rules.creatures.map(({ token }) => token)).toEqual(tokensIn(between('3. NPCs', '| Rare')));
  const sets = between('Plains:\n', '3. NPCs').split('\n').map(tokensIn);
  expect(
    rules.gearSets.map(({ id }) => rules.gear.filter(({ set }) => set === id).map((g) => g.token)),
  ).toEqual(sets.filter((tokens) => tokens.length));
});

test.each([
  ['Cavalry', /is (\d+)% upkeep reduction. 2 is (\d+)%, 3 is ([\d.]+)%/],
  ['Geomancer', /boost it to (\d+)%[^]*?to (\d+)%[^]*?to (\d+)%/],
])('the diminishing returns of a %s city', (name, pattern) => {
  const city = named(rules.specialisations, name);
  const effects = [1, 2, 3].map((copies) => effectOf(rules, city, copies, 8));
  expect(effects).toEqual(pattern.exec(page).slice(1).map(Number));
});

const cities = page.slice(page.indexOf('CAVALRY CITY')).split(/\n(?=[A-Z]+ CITY)/);

test.each(rules.specialisations.map((city, at) => [city.name, city, cities[at]]))(
  'the plots, key building and other buildings of a %s city',
  (name, city, text) => {
    const [title, ...lines] = text.split('\n');
    const plots = [city.resource, city.orResource]
      .filter(Boolean)
      .map((r) => `${city.otherPlots} ${r}`);
    expect(title).toContain(`${name.toUpperCase()} CITY`);
    expect(title.match(/\d \w+/g)).toEqual([`${city.foodPlots} food`, ...plots]);

    const byRace = rules.races.map(({ id }) =>
      specialise(rules, { city, race: id, copies: 1, added: [], dropped: [] }),
    );
    const [, population, costs] = /Pop: (\d+)\.? Res: (.*)/.exec(text);
    expect(byRace[0].key.building.population).toBe(Number(population));
    const amounts = costs.match(/\d+/g).map(Number);
    const resources = costs.toLowerCase().match(/[a-z]+/g);
    for (const { resource, hourly } of byRace[0].upkeep) {
      expect(hourly).toBe(amounts[resources.indexOf(resource)] ?? 0);
    }

    const listed = lines.slice(1).filter((line) => /^[A-Z].*Pop: \d+\.?$/.test(line));
    expect(listed.length).toBeGreaterThan(0);
    rules.races.forEach(({ id }, at) => {
      const suits = (line) => {
        const rule = /\((unless|if not|if)\b.*?(\w+)\)/i.exec(line);
        return !rule || (rule[2] === id) === (rule[1].toLowerCase() === 'if');
      };
      const built = byRace[at].others.filter(({ count }) => count > 0);
      expect(
        built.map(({ options }) => [options.map((o) => o.name).join('/'), options[0].population]),
      ).toEqual(
        listed
          .filter(suits)
          .map((line) => [/^[\w/ ]*\w/.exec(line)[0], Number(/Pop: (\d+)/.exec(line)[1])]),
      );
    });
  },
);
