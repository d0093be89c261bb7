import { expect, test } from 'vitest';
import { rules } from '../../../test/almanac';
import { fight } from '../../engine/almanac/fight';
import { addressOf, readAddress } from './address';
import { battleForm, battleOf, huntForm } from './battle-forms';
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
  const { values, unread } = readAddress<object>(form, `/almanac/${link}`);
  expect(unread).toEqual([]);
  expect(addressOf<object>(form, values)).toBe(`/almanac/${link}`);
});

test('a link gives its battle, with columns left off', () => {
  const link = '/almanac/battle?terrain=Buildings&attackers=fang:300&defenders=clanguard:331';
  const outcome = fight(rules, battleOf(readAddress(battle, link).values));
  expect([outcome.attack.total, outcome.defence.total]).toEqual([9240, 7613]);
});

test('any name in a link may be in capitals', () => {
  const { values, unread } = readAddress(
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
  'defenders=fang:1e30',
  `defenders=${Array(21).fill('fang:1').join(',')}`,
])('%s is reported, and the usual value stands in', (part) => {
  const { values, unread } = readAddress(battle, `/almanac/battle/${part}`);
  expect(unread).toEqual([part]);
  expect(addressOf(battle, values)).toBe(addressOf(battle, {}));
});
