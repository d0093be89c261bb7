import { expect, test } from 'vitest';
import { changesBetween } from '../src/engine/drafts/diff';
import { cityDataOf } from '../src/engine/drafts/registry';
import { importRulesPage } from '../src/engine/drafts/rules-page/import';
import { changedRules } from '../test/city';
import { cityRules } from '../test/data';
import { referenceText } from './reference';

const page = referenceText('sources/guild-city.txt');
const asCopied = page.replaceAll(/^\|[-|]+\n|^\| *| *\|$/gm, '').replaceAll(/ *\| */g, '\t');

test.each([
  ['as it is', page],
  ['as a browser copies it', asCopied],
])('the page %s gives no change, and every line is understood', (_, text) => {
  expect(importRulesPage(cityRules, 'page', text)).toEqual({
    data: cityDataOf(cityRules),
    unread: [],
    remarks: [],
  });
});

test('the page puts back every figure that it states', () => {
  const other = changedRules(({ charter, land, plots, permissions, cityRanks, buildings }) => {
    Object.assign(charter, {
      gold: 1,
      kinds: ['Club'],
      nameLength: { min: 1, max: 1 },
      tagLength: { min: 1, max: 1 },
    });
    Object.assign(land, { cornerstoneGold: 1, buildingLimit: 1 });
    charter.crests.length = cityRanks.length = 1;
    Object.assign(plots[1], { zone: 'Elsewhere', x: 0, z: 0, gateSide: '-z' });
    permissions.officersMayBuild = true;
    Object.assign(permissions.roles[2], { build: 'yes', raiseCityRank: true });
    const ranks = [{ width: 9, depth: 9, gold: 1, cityRank: 1 }];
    for (const type of buildings) {
      Object.assign(type, {
        ranks,
        maxByCityRank: [9],
        refundPercent: 1,
        rubbleSeconds: 1,
        countGroup: 'gate',
      });
    }
  });
  expect(changesBetween(cityDataOf(cityRules), importRulesPage(other, 'page', page).data)).toEqual(
    [],
  );
});
