import { describe, expect, test } from 'vitest';
import { named, rules } from '../../../test/almanac';
import { conditionsOf, herbSitesBy } from './herbs';
import { townAllowanceOf } from './population';
import { effectOf, specialise } from './specialisation';
import { bestClasses, gearFor } from './terrain';

const namesOf = (rows) => rows.map(({ name }) => name);

describe('terrain', () => {
  test.each([
    ['Plains', 'attack', ['Cavalry']],
    ['Large Hill', 'attack', ['Infantry', 'Ranged']],
    ['Large Mountain', 'defence', ['Ranged']],
    ['Small Hill', 'attack', []],
  ] as const)('the best on %s in %s: %j', (terrain, stance, best) => {
    expect(namesOf(bestClasses(rules, named(rules.terrains, terrain), stance))).toEqual(best);
  });

  test('a mount is for its race alone', () => {
    const gear = (race) =>
      gearFor(rules, named(rules.terrains, 'Small Hill'), race).flatMap((set) => set.pieces);
    expect(namesOf(gear('orc'))).toEqual(expect.arrayContaining(['War Wolf', 'Silversteel Spear']));
    expect(namesOf(gear('dwarf'))).not.toContain('War Wolf');
    expect(gear('elf')).toHaveLength(10);
  });
});

describe('herbs', () => {
  const headings = (index, words) => herbSitesBy(rules.herbs, index, words).map(([name]) => name);

  test('are found without case or apostrophes, by either name', () => {
    expect(headings('herb', ' QUEENS hair')).toEqual(["Queen's Hair"]);
    expect(headings('herb', 'oasis')).toEqual(['Rahan Palm Wood', 'Spidertree Leaves']);
    expect(headings('tile', 'mandrake')).toEqual([]);
  });

  test('are not found by a climate that they shun', () => {
    expect(headings('tile', 'desert')).toEqual(['Hamada', 'Mesa', 'Parched Bones']);
    expect(headings('herb', 'arctic')).toEqual(['Snowbell']);
    expect(headings('herb', 'not desert')).toEqual(['Warpwood Shoot']);
  });

  test('are not all listed for a filter without a word', () => {
    expect(headings('herb', '???')).toEqual([]);
  });

  test('keep their own conditions on a shared tile', () => {
    const [[, sites]] = herbSitesBy(rules.herbs, 'tile', 'petrified');
    expect(sites.map(conditionsOf)).toEqual(['', 'arctic, winter, 18:00 to 06:00']);
  });
});

test.each([
  [[], 1, 2, 450],
  [[449], 1, 2, 1],
  [[450], 2, 3, 1550],
  [[9000, 12_000], 6, 7, 19_000],
  [[100, 100, 100], 1, 4, 4700],
  [[2_000_000], 30, undefined, undefined],
])('towns of %j allow %i, and town %s lacks %s', (populations, allowed, town, missing) => {
  const { next, ...standing } = townAllowanceOf(rules, populations);
  expect([standing.allowed, next?.town, next?.missing]).toEqual([allowed, town, missing]);
});

describe('specialisations', () => {
  const cityOf = (name, choices = {}) => {
    const usual = { race: 'human', copies: 1, added: [], dropped: [] };
    return specialise(rules, { city: named(rules.specialisations, name), ...usual, ...choices });
  };
  const built = ({ others }) =>
    others.filter(({ count }) => count).map(({ building }) => building.id);

  test('totals count every key building', () => {
    const { population, upkeep } = cityOf('Cavalry', { copies: 3 });
    expect(population).toBe(3 * 1796 + 6 * 1497 + 40);
    expect(upkeep.map(({ hourly }) => hourly)).toEqual([3300, 8100, 0, 0]);
  });

  test('the race and the choices decide the buildings', () => {
    const elven = built(cityOf('Cavalry', { race: 'elf', added: ['foundry'] }));
    expect(elven).toEqual(['kiln', 'blacksmith', 'saddlemaker', 'spearmaker', 'foundry']);
    expect(built(cityOf('Trade', { dropped: ['merchants-guild'] }))).toEqual(['foundry']);
  });

  test('a third Den brings its boosters', () => {
    expect(built(cityOf('Thief', { copies: 2 }))).toHaveLength(3);
    expect(built(cityOf('Thief', { copies: 3 })).slice(3)).toEqual(['carpentry', 'foundry']);
  });

  test('there is one Trade Office, and any number of Retreats', () => {
    expect(cityOf('Trade', { copies: 3 }).key.count).toBe(1);
    expect(cityOf('Geomancer', { copies: 9 }).key.count).toBe(9);
  });

  test.each([
    ['Cavalry', [30, 45, 52.5]],
    ['Geomancer', [16, 20, 22]],
  ])('each copy in a %s city gives half of the last', (name, effects) => {
    const city = named(rules.specialisations, name);
    expect([1, 2, 3].map((copies) => effectOf(rules, city, copies, 8))).toEqual(effects);
  });
});
