import { expect } from '@playwright/test';
import { clickTile, dragTiles } from '../map';
import {
  button,
  chooseFromNameMenu,
  documentName,
  downloaded,
  dropFile,
  expectSaved,
  messages,
  pasteText,
  tab,
  test,
} from '../page';
import { choose, city, exported, gold, placed, shareLink, visit, visitWith } from './planner';

const ownPlans = (page) => page.getByRole('region', { name: 'Your plans' }).getByRole('listitem');

test('a link is short, opens read-only, and overwrites nothing', async ({ page }) => {
  await visit(page, '#/plan/example-sunmarch-citadel');
  const [link, citadel] = [await shareLink(page), await placed(page)];
  expect(link.length).toBeLessThanOrEqual(500);
  await dropFile(page, 'mine.json', city({ name: 'Mine' }));
  await expect(documentName(page)).toHaveText('Mine');

  await pasteText(page, `Have a look: <${link}>`);
  await expect(page.getByText('A shared plan.')).toBeVisible();
  await tab(page, 'Build order').click();
  await page.getByLabel('Priority').selectOption('Ranks first');
  const steps = page.getByRole('tabpanel', { name: 'Build order' }).getByRole('listitem');
  await expect(steps.nth(3)).toContainText('Raise the city to rank 2');
  await dragTiles(page, [-4, 0], [-4, 3]);
  await clickTile(page, [-4, 0]);
  await page.keyboard.press('Delete');
  expect(new Set(await placed(page))).toEqual(new Set(citadel));
  await page.goBack();
  await expect(documentName(page)).toHaveText('Mine');

  await page.goForward();
  await button(page, 'Make a copy').dblclick();
  await expectSaved(page);
  await chooseFromNameMenu(page, 'Library');
  await expect(ownPlans(page)).toHaveText([/Sunmarch Citadel/, /Mine/]);
});

test('what cannot be opened names its cause, and the open plan is untouched', async ({ page }) => {
  await visitWith(page, city({ buildings: [{ type: 'well', x: 2, z: 2 }] }));
  const [before, address] = [await exported(page), page.url()];
  const files = [
    ['notes.txt', 'buy more walls', 'notes.txt is damaged, or is another kind of file'],
    ['other.json', { name: 'x' }, 'is not a Bastide plan'],
    [
      'field.json',
      city({ buildings: [{ type: 'well', x: 'two', z: 2 }] }),
      'field.json: buildings[0].x must be',
    ],
    ['newer.json', city({ version: 99 }), 'was saved by a newer Bastide'],
    ['huge.json', city({ name: 'x'.repeat(1_000_000) }), 'over the limit of 1 MB'],
  ];
  for (const [name, content, cause] of files) {
    await dropFile(page, name, content);
    await expect(messages(page)).toContainText(cause);
  }
  await page.goto((await shareLink(page)).slice(0, -6));
  await expect(messages(page)).toContainText('The link is cut off');
  await expect(page).toHaveURL(address);
  expect(await exported(page)).toEqual(before);
});

test('exports a file that imports as the same plan, and a picture', async ({ page }) => {
  await visit(page);
  const file = await exported(page);
  await dropFile(page, 'thornhold.plan.json', { ...file, colour: 'red' });
  await expect(messages(page)).toContainText('Dropped the unknown field "colour"');
  await expectSaved(page);
  expect(await exported(page)).toEqual(file);

  const picture = await downloaded(page, () => chooseFromNameMenu(page, 'Export a picture'));
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 2000]);
  expect(picture.length).toBeGreaterThan(200_000);
});

test('the file from Share leaves out what the link leaves out', async ({ page }) => {
  const roster = { accounts: [{ name: 'Secret', role: 'leader', characters: [] }] };
  await visitWith(page, city({ budget: 900, progress: { goldInHand: 500, roster } }));
  expect(await exported(page)).toMatchObject({ progress: { roster } });
  await button(page, 'Share').click();
  const file = await downloaded(page, () => button(page, 'Export the plan file').click());
  expect(JSON.parse(String(file))).toMatchObject({ name: 'Testing', budget: 900 });
  expect(String(file)).not.toMatch(/progress|Secret/);
});

test('what an import dropped is still told after more files have come', async ({ page }) => {
  await visit(page);
  for (const name of ['a', 'b', 'c']) {
    await dropFile(page, `${name}.json`, city({ name, colour: 'red' }));
    await expect(documentName(page)).toHaveText(name);
  }
  for (const name of ['c', 'b', 'a']) {
    const report = `${name}.json: Dropped the unknown field "colour"`;
    await button(page.locator('[data-toast]', { hasText: report }), 'Dismiss').click();
  }
});

test('the library renames, duplicates, deletes with undo, and moves whole', async ({ page }) => {
  await visitWith(page, city());
  await chooseFromNameMenu(page, 'Library');
  const more = async (name, deed) => {
    await button(page, `More for ${name}`).click();
    await page.getByRole('menuitem', { name: deed }).click();
  };
  await more('Testing', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Keep</b>');
  await page.keyboard.press('Enter');
  await more('<b>Keep</b>', 'Duplicate');
  await expect(ownPlans(page)).toHaveCount(2);
  await more('<b>Keep</b> (copy)', 'Delete');
  await expect(ownPlans(page)).toHaveCount(1);
  await expect(button(messages(page), 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(ownPlans(page)).toHaveCount(2);

  const buffer = await downloaded(page, () => button(page, 'Export all').click());
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import').click(),
  ]);
  await chooser.setFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect(ownPlans(page)).toHaveCount(4);
});

test('one plan edited in two tabs loses neither edit', async ({ page, context }) => {
  await visitWith(page, city());
  const other = await context.newPage();
  await visit(other, page.url());
  for (const [tab, building] of [
    [page, 'Lamp'],
    [other, 'Well'],
  ]) {
    await choose(tab, building);
    await clickTile(tab, [3, 3]);
    await expectSaved(tab);
  }
  await expect(messages(other)).toContainText('Both are kept');
  for (const [tab, total] of [
    [page, '250'],
    [other, '280'],
  ]) {
    await tab.reload();
    await expect(gold(tab)).toHaveText(total);
  }
});

for (const [state, method, error] of [
  ['full', ['IDBObjectStore', 'put'], 'QuotaExceededError'],
  ['blocked', ['IDBFactory', 'open'], 'SecurityError'],
] as const) {
  test(`${state} storage is said plainly, with an offer to export`, async ({ page }) => {
    await page.addInitScript(
      ([[owner, name], errorName]) => {
        window[owner].prototype[name] = () => {
          throw new DOMException('', errorName);
        };
      },
      [method, error],
    );
    await visit(page);
    await page.getByLabel('Budget').fill('6,500');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(`storage is ${state}`);
    const file = await downloaded(page, () => button(page, 'Export the plan').click());
    expect(JSON.parse(String(file))).toMatchObject({ name: 'Thornhold', budget: 6500 });
  });
}
