import { expect, test } from 'vitest';
import { cityRules, readBundled } from '../../../test/data';
import { loadCityRules } from './city-rules';
import { fileOfTable } from './tables';

test.each([
  [
    'buildings.json',
    (rows) => rows[2].maxByCityRank.pop(),
    '[2].maxByCityRank: needs a maximum for each',
  ],
  ['buildings.json', (rows) => (rows[1].countGroup = 'huts'), '[1].countGroup: "huts" is not in'],
  [
    'buildings.json',
    (rows) => (rows[1].rotatesTo = 'hut'),
    '[1].rotatesTo: "hut" is not a building',
  ],
  ['buildings.json', (rows) => (rows[1].code = 1), '[1].code: repeats 1'],
  ['land.json', (land) => delete land.buildingLimit, 'buildingLimit: is missing'],
  ['city-ranks.json', (rows) => delete rows[1].hallRank, '[1].hallRank: is missing'],
])('a gap in %s is an error, never permission (%#)', async (broken, edit, cause) => {
  const read = async (file) => {
    const value = JSON.parse(await readBundled(file));
    if (file === broken) edit(value);
    return JSON.stringify(value);
  };
  await expect(loadCityRules(read)).rejects.toThrow(`${broken}: ${cause}`);
});

/** Each object in a value, with each of its fields. */
function fieldsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  const own = Array.isArray(value) ? [] : Object.keys(value).map((key) => [value, key]);
  return [...own, ...Object.values(value).flatMap(fieldsOf)];
}

test('no field of any table may be left out', async () => {
  const tables = Object.fromEntries(
    Object.entries(structuredClone(cityRules)).map(([name, table]) => [fileOfTable(name), table]),
  );
  const fields = Object.values(tables).flatMap(fieldsOf);
  expect(fields.length).toBeGreaterThan(300);
  for (const [holder, key] of fields) {
    const kept = holder[key];
    delete holder[key];
    const loading = loadCityRules(async (file) => JSON.stringify(tables[file]));
    await expect(loading).rejects.toThrow(`${key}: is missing`);
    holder[key] = kept;
  }
});
