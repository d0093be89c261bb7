import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../../test/almanac';
import { needFor } from '../../../engine/almanac/hunt';
import { troopKinds } from '../../../engine/almanac/troops';
import { readToolAddress } from '../../../state/almanac/address';
import { huntForm, huntOf } from '../../../state/almanac/battle-forms';
import { catalogueOf } from './catalogue';
import { search } from './search';

const catalogue = catalogueOf(
  rules,
  [{ id: 'herbs', name: 'Herbs', gives: 'Where they grow' }],
  {},
);
const find = (typed) => search(rules, catalogue, {}, typed);
const titles = (typed) => find(typed).entries.map(({ title }) => title);
const huntAt = ({ address }) => readToolAddress(huntForm(rules), address).values;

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
  expect(find(typed).entries[0]).toMatchObject({
    title,
    address: expect.stringContaining(address),
  });
});

test.each([
  ['Horde of giant rats in a building', 'Horde of Giant Rats on Buildings'],
  ['Horde of giant rats on large hills', 'Horde of Giant Rats on Large Hill'],
  ['Horde of rats at large hill', 'Horde of Giant Rats on Large Hill'],
  ['Horde of rats, large hill', 'Horde of Giant Rats on Large Hill'],
  ['Small hill: a few small scritchers', 'Few of Small Scritcher on Small Hill'],
  ['Horde of rats on large mou', 'Horde of Giant Rats on Large Mountain'],
  ['2500 men-at-arms', '2,500 × Man-at-Arms'],
  ['300 phalanxes', '300 × Phalanx'],
  ['300 x knight', '300 × Knight'],
  ['knights x300', '300 × Knight'],
  ['500 kobolds', '500 × Kobold Cohort'],
  ['Pack of death packs', 'Pack of Death Pack'],
  ['300 knights, 1,200 archers', '300 × Knight and 1,200 × Archer'],
  ['Horde of [@i=5|238]', 'Horde of Ratling'],
  ['12 [@i=5|77] Knights', '12 × Knight'],
  ['the large mountain', 'Large Mountain'],
  ['war wolves', 'War Wolf'],
])('%j is read as %s', (typed, title) => {
  expect(titles(typed)[0]).toBe(title);
});

test('a Horde of giant rats on the large mountain takes up to 195 Knights', () => {
  const values = huntAt(find('Horde of giant rats on the large mountain').entries[0]);
  const need = (which) => needFor(rules, huntOf(values), values.unit, which).count;
  expect(['best', 'middle', 'worst'].map(need)).toEqual([37, 96, 195]);
});

test.each([
  ['on a mountain', 'Mountain'],
  ['on mountains', 'Mountain'],
  ['in a forest', 'Forest'],
  ['in woods', 'Forest'],
  ['on a hill', 'Hill'],
])('a sighting %s offers both sizes', (place, terrain) => {
  expect(titles(`Horde of giant rats ${place}`)).toEqual(
    ['Small', 'Large'].map((size) => `Horde of Giant Rats on ${size} ${terrain}`),
  );
});

test.each([
  ['horde of dragons', 'dragons'],
  ['Horde of rats on large montain', 'montain'],
  ['Horde of rats not on plains', 'not'],
  ['Horde of rats on plains, large hill', 'large hill'],
  ['Horde of rats and knights', 'knights'],
  ['rats on large hill', 'rats'],
  ['Horde of 300 rats', 'Horde'],
  ['2k rats', '2k'],
  ['2.5k rats', '2.5k'],
  ['-300 rats', '-300'],
  ['12000000 rats', '12000000'],
  ['12000000', '12000000'],
  ['[@i=5|999]', '[@i=5|999]'],
  ['Horde of [@i=5|999]', '[@i=5|999]'],
  ['queens wig', 'wig'],
  ['???', '???'],
])('%j finds nothing, and names %j', (typed, word) => {
  expect(find(typed)).toEqual({ entries: [], problem: expect.stringContaining(`“${word}”`) });
});

test('pasted markup gives what it knows, and names the rest', () => {
  const typed = '[@i=5|77] [@c=112] [@c=9]';
  expect(titles(typed)).toEqual(["Plainsman's Spear", 'Knight']);
  expect(find(typed).problem).toBe('Unknown here: “[@c=9]”.');
});

test('a climate does not find the herb that shuns it', () => {
  expect(titles('desert')).toEqual(['Desert Flame', 'Hamada', 'Mesa', 'Parched Bones']);
});

const sightings = fc.record({
  size: fc.oneof(fc.integer({ min: 1, max: 10_000_000 }), fc.constantFrom(...rules.sizeLabels)),
  kind: fc.constantFrom(...troopKinds(rules)),
  joint: fc.constantFrom(' on ', ' on the ', ' in a ', ' at ', ', ', ' '),
  terrain: fc.constantFrom(...rules.terrains),
});
const textOf = ({ size, kind, joint, terrain }) =>
  `${size.name ?? size} of ${kind.name}${joint}${terrain.name}`;

test('any sighting opens with its size, its troops and its terrain', () => {
  fc.assert(
    fc.property(sightings, (seen) => {
      const { size, kind, terrain } = seen;
      const opened = huntAt(find(textOf(seen)).entries[0]);
      expect(opened).toMatchObject({ terrain, enemy: [{ kind, size }] });
    }),
  );
});

test('any word that is added to a sighting shows in every result, or is named', () => {
  const names = [...rules.terrains, ...rules.sizeLabels, ...rules.units, ...rules.creatures];
  const known = names.flatMap(({ name }) => name.split(' '));
  const words = fc.oneof(fc.stringMatching(/^[b-z]{2,6}q$/), fc.constantFrom(...known));
  fc.assert(
    fc.property(sightings, words, fc.nat(8), (seen, word, at) => {
      const typed = textOf(seen).split(' ').toSpliced(at, 0, word).join(' ');
      const { entries, problem } = find(typed);
      if (entries.length === 0) expect(problem).toContain(known.includes(word) ? '“' : word);
      for (const { title } of entries) expect(title).toContain(word.replace(/s$/, ''));
    }),
  );
});

test('a search changes only the inputs that it names', () => {
  const hunt =
    '/almanac/hunt/terrain=large-hill&commanders=knight:10:15&enemy=rat:12&unit=axman&skill=5&losses=25';
  const last = { hunt, population: '/almanac/population/towns=450,2000' };
  const kept = catalogueOf(rules, [], last);
  const open = (typed, at = 0) => search(rules, kept, last, typed).entries[at].address;
  expect(open('Host of scritchers')).toBe(hunt.replace('rat:12', 'scritchers:host'));
  expect(open('elder buck')).toBe(hunt.replace('rat:', 'elder-buck:'));
  expect(open('stalwart')).toBe(hunt.replace('axman', 'stalwart'));
  expect([open('town 7'), open('2,500', 1)]).toEqual([last.population, last.population]);
});
