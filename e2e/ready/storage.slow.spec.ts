import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { changes, go } from '../data/designer';
import { clickTile, mapOf } from '../map';
import { button, chooseFromNameMenu, documentName, expectSaved, tab, test } from '../page';
import { choose, gold, visit } from '../plan/planner';

const stored = JSON.parse(readFileSync('test/fixtures/v1.browser.json', 'utf8'));
const recording = (page) => page.getByRole('link', { name: /^Drill \(commander\)/ });
const mapChoice = (page) => page.getByRole('combobox', { name: 'Map' }).locator(':checked');

/** Lays `fields` over every record of a store. The page is a file of the site, so the app is not running. */
async function damage(page, database, store, fields) {
  await page.goto('icon.svg');
  await page.evaluate(
    async (asked) => {
      const opening = indexedDB.open(asked.database);
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction(asked.store, 'readwrite');
      const walk = transaction.objectStore(asked.store).openCursor();
      walk.addEventListener('success', () => {
        walk.result?.update({ ...walk.result.value, ...asked.fields });
        walk.result?.continue();
      });
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    },
    { database, store, fields },
  );
}

async function openNewScenario(page) {
  await chooseFromNameMenu(page, 'New scenario');
  await expect(documentName(page)).toHaveText('New siege');
  await tab(page, 'Castle').click();
}

test.describe('what version 1 left in a browser', () => {
  test.use({
    storageState: ({ baseURL }, run) =>
      run({ cookies: [], origins: [{ ...stored, origin: new URL(baseURL).origin }] }),
  });

  test('still opens', async ({ page }) => {
    await visit(page);
    await expect(documentName(page)).toHaveText('Citadelle d’été ☀ 🏰');
    await expect(page.getByText('Your rules are Sixth rank')).toBeVisible();
    await go(page, 'Siege');
    await expect(documentName(page)).toHaveText('Version 1');
    await openNewScenario(page);
    await expect(mapChoice(page)).toHaveText('Terrain: Terrain31.att');
    await go(page, 'Data');
    await expect(documentName(page)).toHaveText('Sixth rank');
    await expect(changes(page).first()).toBeVisible();
    await go(page, 'Live');
    await expect(page.getByRole('list', { name: 'Your rooms' })).toContainText('Skirmish');
    await recording(page).click();
    await expect(mapOf(page)).toBeVisible();
  });

  test('stops no screen when its documents and recordings are damaged', async ({ page }) => {
    await damage(page, 'bastide', 'documents', { document: { version: 1, name: 7 } });
    await damage(page, 'bastide-recordings', 'recordings', { madeAt: 'once' });
    await damage(page, 'bastide-recordings', 'chunks', { deflated: 'lost' });
    await visit(page);
    await expect(documentName(page)).toHaveText('Thornhold');
    await go(page, 'Siege');
    await expect(button(page, 'Play')).toBeVisible();
    await openNewScenario(page);
    await expect(mapChoice(page)).toHaveText('The castle (approximate)');
    await go(page, 'Data');
    await expect(documentName(page)).toHaveText('New draft');
    await go(page, 'Live');
    await recording(page).click();
    await expect(page.locator('[data-tone=refusal]')).toContainText('Back to the recordings');
  });
});

for (const [fault, text] of [
  ['were cut short', '{"state":{"'],
  [
    'have the wrong shape',
    '{"version":1,"state":{"rooms":null,"adopted":{"name":{}},"preview":{}}}',
  ],
]) {
  test(`settings that ${fault} are passed over`, async ({ page }) => {
    await page.addInitScript((damaged) => {
      for (const name of ['bastide-rules', 'bastide-live']) localStorage.setItem(name, damaged);
      sessionStorage.setItem('bastide-preview', damaged);
    }, text);
    await visit(page);
    await expect(gold(page)).toHaveText('4,175');
    await go(page, 'Live');
    await expect(button(page, 'Connect')).toBeVisible();
  });
}

test('a crash in one panel loses nothing, and the rest works on', async ({ page }) => {
  await visit(page);
  await choose(page, 'Well');
  await clickTile(page, [-8, 4]);
  await expect(gold(page)).toHaveText('4,225');
  // React can now make no new field, which the Guild tab is the first to need.
  await page.evaluate(() => {
    document.createElement = (name) => {
      if (name === 'input') throw new Error('Out of fields');
      return Document.prototype.createElement.call(document, name);
    };
  });
  await tab(page, 'Guild').click();
  const panel = page.getByRole('tabpanel', { name: 'Guild' });
  await expect(panel.getByRole('alert')).toContainText('Guild stopped working');

  await button(page, 'Undo').click();
  await expect(gold(page)).toHaveText('4,175');
  await button(page, 'Redo').click();
  await page.evaluate(() => delete document.createElement);
  await button(page, 'Try again').click();
  await expect(panel.getByRole('textbox').first()).toBeVisible();
  await expect(gold(page)).toHaveText('4,225');
  await expectSaved(page);
});
