import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { clickTile, mapOf } from '../map';
import {
  button,
  changeData,
  documentName,
  dropFile,
  expectAccessible,
  expectSaved,
  messages,
  pasteText,
  tab,
  test,
} from '../page';
import { choose, city, gold, placed, shareLink, verdict, visitWith } from '../plan/planner';
import { drill } from '../siege/siege';
import {
  cell,
  changes,
  dropOnImpact,
  go,
  openTable,
  preview,
  previewBanner,
  report,
  showBuildingsTable,
  shrinkRankThree,
  type,
} from './designer';

/** Whether the before and the after map each show a tile in the colour of a refusal. */
function redOnMaps(page, [x, z]) {
  return report(page)
    .locator('canvas')
    .evaluateAll(
      (maps, tile) =>
        maps.map((map) => {
          // Rank 3 is in view: 12 tiles each way and a margin. The spot is clear of the tile's cross.
          const at = (place) => map.width / 2 + (place * map.width) / 27;
          const [red, green] = map
            .getContext('2d')
            .getImageData(at(tile.x), at(tile.z - 0.25), 1, 1).data;
          return red > green + 60;
        }),
      { x, z },
    );
}

test('shrink the rank 3 radius, see Thornhold break, preview it, and discard the draft', async ({
  page,
}) => {
  await page.goto('#/data');
  await shrinkRankThree(page);
  await expect(changes(page)).toHaveText([/Rank 3, radius: 12 → 11/]);
  await button(page, 'See the impact').click();
  await expect(report(page)).toContainText('Thornhold becomes illegal');
  await expect(report(page)).toContainText('2 tiles: 11, −1; 11, 1');
  await expect(report(page)).toContainText('58 tiles');
  await expect.poll(() => redOnMaps(page, [-11, 1])).toEqual([false, true]);
  expect(await redOnMaps(page, [-11, 0])).toEqual([false, false]);
  await expectAccessible(page);

  await preview(page);
  await go(page, 'Plan');
  await expect(verdict(page)).toContainText('2 problems');
  await page.reload();
  await expect(verdict(page)).toContainText('2 problems');

  await go(page, 'Data');
  await button(page, 'Discard').click();
  await expect(previewBanner(page)).toBeHidden();
  await expect(changes(page)).toHaveCount(0);
  await go(page, 'Plan');
  await expect(verdict(page)).toContainText('Buildable');
});

test('add rank 6 and a new tower, build it, and see it shoot', async ({ page }) => {
  await visitWith(
    page,
    city({ cityRank: 5, buildings: [{ type: 'guild-hall', x: -7, z: -3, rank: 5 }] }),
  );
  await go(page, 'Data');
  await openTable(page, 'City ranks');
  await button(page, 'Add a row').click();
  await type(page, 'Rank 6: Radius', '18');
  await openTable(page, 'Plots');
  await button(page, 'Add a row').click();
  await type(page, 'Beastmarch-south-2: Zone', 'High Moor');
  await openTable(page, 'Count groups');
  await button(page, 'Add a row').click();
  await type(page, 'Houses 2: Name', 'Engines');
  await openTable(page, 'Buildings');
  await showBuildingsTable(page);
  await cell(page, 'Guard Tower: Name').click();
  await button(page, 'Add a row').click();
  await type(page, 'Guard Tower 2: Name', 'Ballista');
  await cell(page, 'Ballista: Count group').selectOption('house-2');
  // With potions, a player walks past one tower alive.
  await openTable(page, 'Player model');
  await type(page, 'Tower damage', '20000');
  await preview(page);

  await go(page, 'Plan');
  await page.getByRole('radio', { name: '6' }).check();
  await expect(documentName(page)).toHaveText('Testing (preview)');
  await page.getByRole('button', { name: /^Fit/ }).click();
  await choose(page, 'Ballista');
  await clickTile(page, [16, 0]);
  expect(await placed(page)).toContain('guard-tower-2 16 0');
  await expect(page.getByRole('region', { name: 'Engines' })).toContainText('1 / 6 together');
  await tab(page, 'Guild').click();
  await page.getByRole('combobox', { name: 'Plot' }).selectOption('beastmarch-south-2');
  await expect(verdict(page)).toContainText('Buildable');

  await button(page, 'Besiege').click();
  await tab(page, 'Report').click();
  await expect(page.getByRole('row', { name: /^Towers [1-9]/ })).toBeVisible({ timeout: 90_000 });

  await button(page, 'Switch back').click();
  await go(page, 'Plan');
  await expect(documentName(page)).toHaveText('Testing');
  expect(await placed(page)).toEqual(['guild-hall -7 -3']);
});

test('adopted rules last until they are reset, and travel with a link', async ({ page }) => {
  await page.goto('#/data');
  await openTable(page, 'Buildings: ranks');
  await type(page, 'Wall, rank 1: Gold', '6');
  await button(page, 'Use as my rules').click();
  await expect(button(page, 'Reset')).toBeVisible();
  await go(page, 'Plan');
  await page.reload();
  await expect(gold(page)).toHaveText('4,260');
  const link = await shareLink(page);
  await button(page, 'Reset').click();
  await expect(gold(page)).toHaveText('4,175');

  await pasteText(page, `Look: ${link}.`);
  await expect(page.getByText('came with a link')).toBeVisible();
  await expect(gold(page)).toHaveText('4,260');
  await button(page, 'Switch back').click();
  await expect(page.getByText('It cost 4,260 gold and now costs 4,175')).toBeVisible();

  await page.goto(link.slice(0, -4));
  await expect(messages(page)).toContainText('cut off');
  await expect(previewBanner(page)).toBeHidden();
});

test('a live room keeps the draft that it was made under', async ({ page }) => {
  await page.goto('#/data');
  await openTable(page, 'Siege timings');
  // With no Enter: the first click on Preview must take it.
  await cell(page, 'Battle minutes').fill('47');
  await preview(page);
  await dropFile(page, 'drill.json', drill({ minutes: undefined }));
  await expect(documentName(page)).toHaveText('Drill');
  await button(page, 'Go live').click();
  await button(page, 'Make the room').click();
  await expect(page).toHaveURL(/#\/live\//);
  await button(page, 'Close').click();
  await button(page, 'Switch back').click();
  await page.reload();
  await expect(page.getByText('47:00').first()).toBeVisible();
});

test('a deleted building gives a report on the examples, the library and a dropped batch', async ({
  page,
}) => {
  const withForge = (name) =>
    city({
      name,
      cityRank: 2,
      buildings: [
        { type: 'guild-hall', x: -7, z: -3 },
        { type: 'forge', x: 2, z: 2 },
      ],
    });
  await visitWith(page, withForge('Mine'));
  const link = await shareLink(page);
  await go(page, 'Data');
  await button(page, 'Forge').click();
  await button(page, 'Remove Forge').click();
  await tab(page, 'Impact').click();
  await cell(page, 'Generated cities').selectOption('0');
  await expect(page.getByText('3 of 4 plans become illegal')).toBeVisible();

  await dropOnImpact(page, [
    ['a.plan.json', JSON.stringify(withForge('Theirs'))],
    ['links.txt', `${link}\n${link}`],
    ['b.json', '{'],
  ]);
  await expect(page.getByText('6 of 7 plans become illegal')).toBeVisible();
  await expect(messages(page)).toContainText('b.json');
  await page.getByRole('button', { name: /^Theirs Player/ }).click();
  await expect(report(page)).toContainText('"forge" at 2, 2: the game data has no such building');
  await expect(report(page)).toContainText('980 → 830 gold (−150)');
});

test('a scenario is fought on the same seeds under both', async ({ page }) => {
  test.slow();
  await page.goto('#/data');
  await shrinkRankThree(page);
  await tab(page, 'Impact').click();
  await cell(page, 'Siege of Thornhold').uncheck();
  await cell(page, 'Skirmish at the gate').check();
  await cell(page, 'Battles').selectOption('4');
  await button(page, 'Compare before and after').click();
  await expect(page.getByText('Every battle ends exactly as it did before')).toBeVisible({
    timeout: 150_000,
  });

  await openTable(page, 'Builds');
  for (const name of ['Knight', 'Wizard', 'Elf'])
    await type(page, `${name}-strong: Multiplier`, '0,01');
  await button(page, 'Next rows').click();
  for (const name of ['Support-elf', 'Gladiator', 'Lord', 'Summoner'])
    await type(page, `${name}-strong: Multiplier`, '0,01');
  // Enter on the page's last row has turned it.
  await type(page, 'Fighter-strong: Multiplier', '1%');
  await tab(page, 'Impact').click();
  await expect(page.getByText('The draft has changed since')).toBeVisible();
  await button(page, 'Compare before and after').click();
  await expect(
    page.getByRole('row', { name: /^Gate \d \(outer wall, \w+\) falls \d+:\d\d.* never$/ }).first(),
  ).toBeVisible({ timeout: 150_000 });
});

test('a player gets the report for a plan made under other data', async ({ page }) => {
  await page.goto('./');
  await expect(mapOf(page)).toBeVisible();
  await dropFile(
    page,
    'a.plan.json',
    readFileSync('public/data/plans/thornhold.plan.json', 'utf8'),
  );
  await expectSaved(page);
  await changeData(page, 'city-ranks.json', (ranks) =>
    ranks.with(2, { ...ranks[2], radius: 11, gold: 900 }),
  );
  await page.reload();
  await button(page, 'See what changed').click();
  await expect(report(page)).toContainText('4,175 → 4,275 gold (+100)');
  await expect(changes(page)).toHaveText([/radius: 12 → 11/, /gold: 800 → 900/]);
  await expect.poll(() => redOnMaps(page, [-11, 1])).toEqual([false, true]);
});
