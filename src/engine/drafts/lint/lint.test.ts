import { expect, test } from 'vitest';
import { bundled, edited } from '../../../../test/drafts';
import { gridOf } from '../sheets/grid';
import { SHEETS } from '../sheets/sheet';
import { withValue } from '../values';
import { errorsIn, formatPath } from './finding';
import { lint } from './lint';

const lines = async (data) =>
  (await lint(data)).map(
    ({ severity, code, path, message }) => `${severity} ${code} ${formatPath(path)} | ${message}`,
  );
const standing = await lines(bundled);

test('the bundled data has two warnings, which go when their causes do', async () => {
  expect(standing).toEqual([
    expect.stringMatching(
      /^warning unreachable-limit land.json: buildingLimit .* 400 .* 191 at most/,
    ),
    expect.stringMatching(/^warning uneven-count-group .*Crates 4, Banner Pole 2, Lamp 4/),
  ]);
  const mended = edited((table, type) => {
    table('land').buildingLimit = 191;
    type('crates').maxByCityRank = type('banner-pole').maxByCityRank = type('lamp').maxByCityRank;
  });
  expect(await lines(mended)).toEqual([]);
});

test.each([
  [
    (_, type) => (type('well').countGroup = 'wells'),
    'error dangling-reference buildings.json: [11].countGroup',
  ],
  [(table) => table('buildings').pop(), 'error dangling-reference buildings.json: [13].rotatesTo'],
  [
    (table) => (table('model').insideTerrain = 'bog'),
    'error dangling-reference model.json: insideTerrain',
  ],
  [
    (table) => (table('model').standardSiege.meleeClass = 'monks'),
    'error dangling-reference model.json: standardSiege.meleeClass',
  ],
  [(table) => (table('units')[2].race = 'gnome'), 'error dangling-reference units.json: [2].race'],
  [(table) => (table('land').buildingLimit = 'many'), 'error invalid land.json: buildingLimit'],
  [
    (_, type) => type('well').maxByCityRank.pop(),
    'error invalid buildings.json: [11].maxByCityRank',
  ],
  [(table) => table('upgrades').splice(1, 1), 'error invalid upgrades.json: [1].level'],
  [(table) => (table('charter').tagLength.min = 5), 'error invalid charter.json: tagLength.min'],
  [
    (table) => (table('city-ranks')[4].hallRank = 6),
    'error unreachable-rank city-ranks.json: [4].hallRank | City rank 5 cannot be reached: it needs a Hall of rank 6, which no building has',
  ],
  [
    (table) => (table('city-ranks')[2].hallRank = 3),
    'rank 3, which cannot be built at city rank 2',
  ],
  [
    (table) => (table('city-ranks')[0].radius = 5),
    'City rank 2 cannot be reached: it needs a Hall of rank 1, for which the city has no room',
  ],
  [
    (table) => (table('permissions').roles[0].raiseCityRank = false),
    'error unreachable-rank permissions.json',
  ],
  [
    (_, type) => type('well').maxByCityRank.fill(0),
    'error unplaceable-building buildings.json: [11].maxByCityRank[4]',
  ],
  [
    (_, type) => (type('guild-hall').ranks[4].cityRank = 6),
    'error unplaceable-building buildings.json: [0].ranks[4].cityRank',
  ],
  [
    (_, type) => Object.assign(type('shrine').ranks[0], { width: 15, depth: 15 }),
    'error unplaceable-building buildings.json: [6].ranks[0].width',
  ],
  [
    (table) => (table('maps/castle').statues[1].x = 5),
    'error unwalkable-structure maps/castle.json: statues[1].x',
  ],
  [
    (table) => (table('maps/castle').defenderSpawn = [0, 250, 3, 255]),
    'error unwalkable-structure maps/castle.json: defenderSpawn',
  ],
  [
    (table) => table('size-labels').splice(2, 1),
    'error size-label-gap size-labels.json: [2].min | No size label covers 9 to 21',
  ],
  [(table) => (table('size-labels')[1].min = 3), 'error size-label-gap size-labels.json: [1].min'],
  [(table) => table('size-labels').pop(), 'No size label covers 50,000 and more'],
  [
    (_, type) => (type('well').maxByCityRank[3] = 1),
    'warning falling-maximum buildings.json: [11].maxByCityRank[3]',
  ],
  [
    (table) => (table('city-ranks')[3].radius = 11),
    'warning falling-radius city-ranks.json: [3].radius',
  ],
  [
    (_, type) => (type('wall').maxByCityRank[2] = 84),
    'warning too-few-walls buildings.json: [12].maxByCityRank[2]',
  ],
  [
    (_, type) => (type('shrine').maxByCityRank[1] = 1),
    'at city rank 2 can never be hit, since it unlocks at city rank 3',
  ],
  [
    (_, type) => (type('house-side').maxByCityRank[4] = 12),
    'warning uneven-count-group buildings.json: [2].maxByCityRank[4]',
  ],
])('finds one fault (%#): $1', async (edit, expected) => {
  const fresh = (await lines(edited(edit))).filter(
    (line) => !/buildingLimit \| The limit|Props share/.test(line),
  );
  expect(fresh).toEqual([expect.stringContaining(expected)]);
});

test('85 walls and a gate just ring rank 3, and a 14×14 building just fits rank 5', async () => {
  const data = edited((_, type) => {
    type('wall').maxByCityRank[2] = 85;
    Object.assign(type('shrine').ranks[0], { width: 14, depth: 14 });
  });
  expect(await lines(data)).toEqual(standing);
});

const placesOfErrors = async (data) =>
  errorsIn(await lint(data)).map(({ path }) => formatPath(path));

test.each([
  [
    (_, type) => {
      Object.assign(type('well'), { id: 'forge', code: 1 });
      type('lamp').refundPercent = 'lots';
    },
    ['[10].refundPercent', '[11].id', '[11].code'].map((place) => `buildings.json: ${place}`),
  ],
  [
    (table) => {
      table('upgrades')[1].level = 7;
      table('upgrades')[5].level = 'lots';
      table('upgrades').splice(9, 1);
    },
    ['[5].level', '[1].level', '[9].level'].map((place) => `upgrades.json: ${place}`),
  ],
  [
    (table) => {
      table('herbs')[0].fromHour = 3;
      table('herbs')[1].toHour = 4;
      table('herbs')[2].season = 'monsoon';
    },
    ['[2].season', '[0].toHour', '[1].fromHour'].map((place) => `herbs.json: ${place}`),
  ],
  [(table) => (table('cycle-states')[3].day = 'Sunday'), ['cycle-states.json: [3].day']],
  [
    (table) => (table('maps/castle').drawing[0] = { paint: 'wall', rect: [1, 2, 3] }),
    [expect.stringContaining('maps/castle.json: drawing[0].rect')],
  ],
  [
    (table) => (table('maps/castle').drawing[0] = { paint: 'wall', oval: [1, 2, 'x', 4] }),
    ['maps/castle.json: drawing[0].oval[2]'],
  ],
])('each error is named once, at its own cell (%#)', async (edit, places) => {
  expect(await placesOfErrors(edited(edit))).toEqual(places);
});

test.each(SHEETS.map((each) => [each.id, each]))(
  'a row of %s that is nonsense has an error in each cell',
  async (_, open) => {
    const { lines: rows } = gridOf(bundled, open);
    const cells = (open.isSettings ? rows : rows.slice(0, 1)).flatMap((row) => row.cells());
    const data = cells.reduce((all, { path }) => withValue(all, path, [[null]]), bundled);
    const places = await placesOfErrors(data);
    const unmarked = cells.filter(
      ({ path }) => !places.some((at) => at.startsWith(formatPath(path))),
    );
    expect(unmarked).toEqual([]);
  },
);
