import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../test/almanac';
import { fight } from '../../engine/almanac/fight';
import { addressOf, readToolAddress } from './address';
import { battleForm, battleOf, huntForm, swapped } from './battle-forms';
import { cityForm, herbsForm, populationForm, sizeForm, terrainForm } from './table-forms';

const battle = battleForm(rules);

// People keep these links, so each must read the same in every later release.
test.each([
  [terrainForm(rules), 'terrain/terrain=large-hill&race=orc'],
  [
    battle,
    'battle/terrain=buildings&wall=20&commanders=knight:10:15&attackBonus=7.5&skills=cavalry:10&defenceBonus=3&attackers=fang:300:5,knight:2:0&defenders=giant-rats:331',
  ],
  [battle, 'battle/terrain=plains&attackers=&defenders='],
  [
    huntForm(rules),
    'hunt/terrain=plains&enemy=scritchers:host,rat:12&unit=axman&skill=5&losses=25',
  ],
  [sizeForm, 'size/count=0'],
  [herbsForm, 'herbs/by=tile&find=a%2Fb%3F+%26+%25%23'],
  [populationForm, 'population/towns=450,,2000'],
  [
    cityForm(rules),
    'city/city=trade&race=elf&copies=1&spell=8&plots=iron&added=kiln&dropped=merchants-guild',
  ],
])('a link reads and writes back unchanged (%#)', (form, link) => {
  const { values, unread, assumed } = readToolAddress<object>(form, `/almanac/${link}`);
  expect([unread, assumed]).toEqual([[], []]);
  expect(addressOf<object>(form, values)).toBe(`/almanac/${link}`);
});

test('a link gives its battle, with columns left off', () => {
  const link = '/almanac/battle?terrain=Buildings&attackers=fang:300&defenders=clanguard:331';
  const outcome = fight(rules, battleOf(readToolAddress(battle, link).values));
  expect([outcome.attack.total, outcome.defence.total]).toEqual([9240, 7613]);
});

test('any name in a link may be in capitals', () => {
  const { values, unread } = readToolAddress(
    terrainForm(rules),
    '/almanac/terrain/terrain=Plains&race=Orc',
  );
  expect([values.race, unread]).toEqual(['orc', []]);
});

test.each([
  'terrain=bog',
  'wall=21',
  'attackBonus=NaN',
  'attackers=gnome:3',
  'attackers=fang:-3',
  'attackers=fang:2.5',
  'attackers=fang:',
  'attackers=fang',
  'attackers=fang:3:0:9',
  'atackers=fang:3',
  'defend',
  'defenders=fang:1e30',
])('%s is reported, and no example army stands in', (part) => {
  const { values, unread } = readToolAddress(battle, `/almanac/battle/${part}`);
  expect(unread).toEqual([part]);
  expect(addressOf(battle, values)).toBe(addressOf(battle, { attackers: [], defenders: [] }));
});

const LINK = '/almanac/battle/terrain=buildings&attackers=fang:300:12.5&defenders=clanguard:331';

test.each([
  LINK.replaceAll('&', '&amp;'),
  LINK.replace('defenders', 'Defenders'),
  `${LINK})`,
  `${LINK}).`,
  `${LINK}%3E`,
  `${LINK}/under/abc`,
])('%s is read whole', (link) => {
  expect(readToolAddress(battle, link)).toEqual(readToolAddress(battle, LINK));
});

test('a list keeps the rows that can be read, up to its limit', () => {
  const rows = ['gnome:3', ...Array(21).fill('fang:1')].join(',');
  const { values, unread } = readToolAddress(battle, `/almanac/battle/defenders=${rows}`);
  expect([values.defenders.length, unread]).toEqual([20, [`defenders=${rows}`]]);
});

test('a part that comes twice is named', () => {
  expect(readToolAddress(battle, `${LINK}&terrain=plains`).unread).toEqual(['terrain=plains']);
});

test('wherever a link is cut, the example defenders are named or left out', () => {
  for (let end = '/almanac/battle/t'.length; end < LINK.length; end++) {
    const { values, assumed } = readToolAddress(battle, LINK.slice(0, end));
    const isExample = values.defenders.some(({ kind }) => kind.id === 'pikeman');
    expect(assumed.includes('defenders'), LINK.slice(0, end)).toBe(isExample);
  }
});

test('a link with a stray letter anywhere in its inputs says so', () => {
  const place = fc.integer({ min: '/almanac/battle/'.length, max: LINK.length });
  fc.assert(
    fc.property(place, fc.constantFrom('q', 'z', 'é', '#'), (at, letter) => {
      const { unread } = readToolAddress(battle, LINK.slice(0, at) + letter + LINK.slice(at));
      expect(unread.join()).toContain(letter);
    }),
  );
});

test('swapping the troops twice gives the same battle, and skill does not defend', () => {
  const swap = (link) => addressOf(battle, swapped(readToolAddress(battle, link).values));
  const defence = (link) =>
    fight(rules, battleOf(readToolAddress(battle, link).values)).defence.total;
  expect(swap(swap(LINK))).toBe(LINK);
  expect(defence(swap(LINK))).toBe(defence(swap(LINK.replace('12.5', '0'))));
});
