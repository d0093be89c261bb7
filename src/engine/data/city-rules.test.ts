import { expect, test } from 'vitest';
import { readBundled } from '../../../test/data';
import { loadCityRules } from './city-rules';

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
