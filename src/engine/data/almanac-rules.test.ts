import { expect, test } from 'vitest';
import { readBundled } from '../../../test/data';
import { fieldClasses } from '../almanac/terrain';
import { loadAlmanacRules } from './almanac-rules';

function loadEdited(edited, edit) {
  return loadAlmanacRules(async (file) => {
    const rows = JSON.parse(await readBundled(file));
    if (file === edited) edit(rows);
    return JSON.stringify(rows);
  });
}

test.each([
  ['units.json', (rows) => (rows[2].race = 'gnome'), '[2].race: "gnome" is not in races.json'],
  ['units.json', (rows) => delete rows[1].defence.ranged, '[1].defence.ranged: is missing'],
  ['terrains.json', (rows) => delete rows[0].attack.spears, '[0].attack.spears: is missing'],
  ['creatures.json', (rows) => (rows[0].id = 'knight'), '[0].id: "knight" already names a unit'],
  ['creature-groups.json', (rows) => rows.push({ id: 'bats', name: 'Bats' }), '[4].id: "bats" has'],
  ['gear-sets.json', (rows) => rows[1].terrains.push('bog'), '[1].terrains: "bog" is not in'],
  [
    'specialisation-buildings.json',
    (rows) => (rows[0].orBuilding = 'inn'),
    '[0].orBuilding: "inn"',
  ],
  ['wall-levels.json', (rows) => rows.splice(3, 1), '[3].level: must be 3'],
  ['town-populations.json', (rows) => rows.shift(), '[0].town: must be 2'],
  ['town-populations.json', (rows) => (rows[1].total = 1), '[1].total: must be at least 450'],
  ['units.json', (rows) => (rows[0].class = 'knight'), '[0].class: must be a troop class'],
  ['herbs.json', (rows) => (rows[0].fromHour = 18), '[0].toHour: is missing'],
])('a fault in %s is refused by file and field (%#)', async (file, edit, message) => {
  await expect(loadEdited(file, edit)).rejects.toThrow(`${file}: ${message}`);
});

test('a class that only sieges use needs no almanac figures', async () => {
  const rules = await loadEdited('classes.json', (rows) => rows.push({ ...rows[0], id: 'mage' }));
  expect(rules.classes.at(-1).id).toBe('mage');
  expect(fieldClasses(rules).map(({ id }) => id)).toEqual([
    'cavalry',
    'spears',
    'infantry',
    'ranged',
  ]);
});
