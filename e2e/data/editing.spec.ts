import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { cityRules } from '../../test/data';
import { pageOf } from '../../test/rules-page';
import {
  button,
  chooseFromNameMenu,
  documentName,
  downloaded,
  dropFile,
  expectAccessible,
  expectSaved,
  messages,
  pasteText,
  PHONE,
  tab,
  test,
} from '../page';
import { shareLink } from '../plan/planner';
import {
  cell,
  changes,
  dropOnImpact,
  go,
  openTable,
  preview,
  previewBanner,
  showBuildingsTable,
  shrinkRankThree,
  type,
} from './designer';

test('an invalid draft is kept, but cannot be previewed; keys move, mend and undo', async ({
  page,
}) => {
  await page.goto('#/data');
  await showBuildingsTable(page);
  await type(page, 'Forge: Refund percent', 'half');
  await expectSaved(page);
  await page.reload();
  await showBuildingsTable(page);
  const refund = cell(page, 'Forge: Refund percent');
  await expect(refund).toHaveValue('half');
  await expect(refund).toHaveAccessibleDescription(/but is "half"/);
  await button(page, 'Preview').click();
  await expect(messages(page)).toContainText('cannot be used');
  await expect(previewBanner(page)).toBeHidden();
  await expectAccessible(page);

  await openTable(page, 'Land');
  await page.getByRole('list', { name: 'Errors and warnings' }).getByRole('button').first().click();
  await expect(refund).toBeFocused();
  await page.keyboard.type('40');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('1 200\n');
  await expect(changes(page)).toHaveText([
    /Forge, refund percent: 50 → 40/,
    /Barracks, rubble seconds: 60 → 1,200/,
  ]);
  await expect(refund).toHaveAttribute('title', 'Was 50');
  await page.keyboard.press('Control+z');
  await expect(changes(page)).toHaveCount(1);
  await preview(page);
});

test('a table goes out as CSV and comes back, and the draft goes out as files and a link', async ({
  page,
}) => {
  await page.goto('#/data');
  await openTable(page, 'Plots');
  await button(page, 'Spreadsheet').click();
  const csv = String(
    await downloaded(page, () => page.getByRole('menuitem', { name: 'Export CSV' }).click()),
  );
  expect(csv).toContain(`Beastmarch,2,132,"'+x"`);
  await openTable(page, 'City ranks');
  await cell(page, 'Rank 2: Radius').click();
  await pasteText(page, '10\t450\r\n12\t1,000\r\n');
  await tab(page, 'Impact').click();
  await dropOnImpact(page, [['export.csv', csv.replace('132', '133').replaceAll(',', ';')]]);
  await expect(cell(page, 'Beastmarch-south: Z')).toHaveValue('133');
  await expect(changes(page)).toHaveCount(3);

  await button(page, 'Export').click();
  const files = unzipSync(
    await downloaded(page, () =>
      page.getByRole('menuitem', { name: 'Export files to commit' }).click(),
    ),
  );
  expect(Object.keys(files)).toEqual(['public/data/plots.json', 'public/data/city-ranks.json']);
  expect(strFromU8(files['public/data/plots.json'])).toBe(
    readFileSync('public/data/plots.json', 'utf8').replace('132', '133'),
  );

  await page.goto(await shareLink(page));
  await expect(button(page, 'Edit a copy')).toBeVisible();
  await expect(page.getByTestId('changes').getByRole('listitem')).toHaveCount(3);
  await dropFile(page, 'plots.csv', csv);
  await expect(messages(page)).toContainText('read-only');
});

test('a long table is paged, and typing and pasting go on across pages', async ({ page }) => {
  await page.goto('#/data');
  await openTable(page, 'Count groups');
  const rows = Array.from({ length: 250 }, (_, row) => `g${row + 1}\tGroup ${row + 1}`);
  await cell(page, 'Houses: Id').fill('half-typed');
  await pasteText(page, rows.join('\n'));
  await expect(cell(page, 'Group 1: Id')).toHaveValue('g1');

  await type(page, 'Group 100: Id', 'last');
  await expect(cell(page, 'Group 101: Id')).toBeFocused();
  await pasteText(page, '\tTents\r\n');
  await expect(cell(page, 'Tents: Id')).toHaveValue('');
  await cell(page, 'Tents: Id').fill('tent');
  await page.keyboard.press('ArrowUp');
  await expect(cell(page, 'Group 100: Id')).toHaveValue('last');
  await button(page, 'Next rows').click();
  await expect(cell(page, 'Tents: Id')).toHaveValue('tent');

  await button(page, 'Add a row').click();
  await expect(cell(page, 'Tents 2: Id')).toBeFocused();
  await expect(cell(page, 'Rows shown')).toHaveValue('200');
});

test('the rules page becomes a draft, and what is not understood is listed', async ({ page }) => {
  await page.goto('#/data');
  await tab(page, 'Game patch').click();
  const text = pageOf(cityRules, 'browser').replace(
    'costs 80 gold.',
    'costs 95 gold. Moats are free.',
  );
  await cell(page, 'The text of the page').fill(text);
  await tab(page, 'Edit').click();
  await tab(page, 'Game patch').click();
  await button(page, 'Make a draft').click();
  await expect(documentName(page)).toHaveText(/^Rules page, \d/);
  await expect(changes(page)).toHaveText([/Gold: 80 → 95/]);
  await expect(cell(page, 'Not understood')).toHaveText('Line 2: Moats are free.');
  await expectAccessible(page);
  await tab(page, 'Reference').click();
  await expect(page.getByText('A charter is 95 gold')).toBeVisible();
  await expectAccessible(page);
});

test('Back leaves with what is typed, and Forward finds it', async ({ page }) => {
  await page.goto('#/almanac/size');
  await go(page, 'Data');
  await openTable(page, 'City ranks');
  for (const radius of ['11', '10']) {
    await cell(page, 'Rank 3: Radius').fill(radius);
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Army size' })).toBeVisible();
    await page.goForward();
    await expect(changes(page)).toHaveText([new RegExp(`12 → ${radius}`)]);
  }
});

test('a version 1 draft lists what is gone, and each figure says whose it is', async ({ page }) => {
  await page.goto('#/data');
  await openTable(page, 'Combat rules');
  await dropFile(page, 'a.json', readFileSync('test/fixtures/v1.siege-draft.json', 'utf8'));
  await expect(cell(page, 'Party size')).toHaveValue('4');
  await expect(page.getByRole('row', { name: /^Party size/ })).toContainText("The game's");
  await type(page, 'Party size', '6');
  await expect(page.getByRole('list', { name: 'Changes without effect' })).toContainText(
    'defender wave seconds, 68 → 45',
  );
  await openTable(page, 'Classes');
  await cell(page, 'Knight: Strike ms').click();
  await expect(page.getByText(/^Our guess\s*Time between blows \(ms\)/)).toBeVisible();
});

test('hostile names stay text', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const set = { op: 'set', path: ['buildings.json', { id: 'wall' }, 'name'], value: name };
  const expectText = async (where) => {
    await expect(where).toContainText(name);
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  };
  await page.goto('#/data');
  await expect(documentName(page)).toBeVisible();
  await dropFile(page, 'a.json', { format: 'bastide-draft', version: 1, name, changes: [set] });
  await expectText(changes(page));
  await shrinkRankThree(page);
  await tab(page, 'Impact').click();
  await expectText(cell(page, 'New problems'));
  await tab(page, 'Reference').click();
  await expectText(page.getByRole('table', { name: 'Maxima' }));
  await preview(page);
  await go(page, 'Plan');
  await expectText(previewBanner(page));
  await expectText(page.getByRole('tabpanel', { name: 'Palette' }));
});

test('a blank draft from the library takes its name from its first change', async ({ page }) => {
  await page.goto('#/data');
  await chooseFromNameMenu(page, 'New draft');
  await expectSaved(page);
  await page.reload();
  await shrinkRankThree(page);
  await expect(documentName(page)).toHaveText(/^City ranks, \d/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a table is chosen, edited and previewed, and nothing overflows', async ({ page }) => {
    await page.goto('#/data');
    await button(page, 'Tables').tap();
    await shrinkRankThree(page);
    await page.getByRole('button', { name: 'Draft 1 change' }).tap();
    await preview(page);
    for (const view of ['Impact', 'Reference', 'Edit']) {
      await tab(page, view).tap();
      const panel = page.getByRole('tabpanel', { name: view });
      await expect(panel.getByRole('heading').first()).toBeVisible();
      expect(await panel.evaluate(({ scrollWidth }) => scrollWidth)).toBeLessThanOrEqual(390);
    }
    await expectAccessible(page);
    await chooseFromNameMenu(page, 'Delete');
    await expect(previewBanner(page)).toBeHidden();
  });

  test('what is typed without Enter is kept, previewed and followed', async ({ page }) => {
    await page.goto('#/data');
    await button(page, 'Tables').tap();
    await openTable(page, 'Land');
    await cell(page, 'Cornerstone gold').fill('200');
    await page.reload();
    await expect(documentName(page)).toHaveText(/^Land, \d/);
    await page.getByRole('button', { name: 'Draft 1 change' }).tap();
    await preview(page);
    await button(page, 'Tables').tap();
    await openTable(page, 'Land');
    await cell(page, 'Cornerstone gold').fill('1150');
    await button(page, 'Data').tap();
    await page.getByRole('menuitem', { name: 'Plan' }).tap();
    await expect(page.getByText('5,175').first()).toBeAttached();
  });
});
