import { expect, test } from 'vitest';
import { rules } from '../../../../test/almanac';
import { catalogueOf } from './catalogue';
import { search } from './search';

const catalogue = catalogueOf(rules, [{ id: 'herbs', name: 'Herbs', gives: 'Where they grow' }]);

test.each([
  ['herbs', 'Herbs', '/almanac/herbs'],
  ['queens HAIR', "Queen's Hair", 'herbs/by=herb&find=Queen%27s+Hair'],
  ['forest', 'Small Forest', 'terrain=small-forest'],
  ['rat', 'Rat', 'enemy=rat:horde'],
  ['war wolf', 'War Wolf', 'terrain=small-hill&race=orc'],
  ['merchants', 'Merchants Guild', 'city=trade'],
  ['town 2', 'Town 2', '/almanac/population'],
  ['[@i=5|77]', 'Knight', 'unit=knight'],
  ['knights', 'Knight', 'unit=knight'],
  ['500 pikemen', '500 × Pikeman', 'enemy=pikeman:500'],
  [' 2,500 ', 'An army of 2,500', 'size/count=2500'],
  ['a Horde of giant rats', 'Horde of Giant Rats', 'enemy=giant-rats:horde'],
  [
    '2 500 rats on large hill',
    '2,500 × Giant Rats on Large Hill',
    'large-hill&enemy=giant-rats:2500',
  ],
])('%j finds %s first', (typed, title, address) => {
  expect(search(rules, catalogue, typed)[0]).toMatchObject({
    title,
    address: expect.stringContaining(address),
  });
});

test('words that fit nothing find nothing', () => {
  expect(search(rules, catalogue, 'horde of dragons')).toEqual([]);
});
