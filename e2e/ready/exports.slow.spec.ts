import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { go, shrinkRankThree } from '../data/designer';
import { mapOf } from '../map';
import { button, chooseFromNameMenu, documentName, downloaded, dropFile, tab } from '../page';
import { city, shareLink, visit } from '../plan/planner';
import { test, untilStored } from './host';

const NAME = 'Крепость Łódź Thành Đồng';
const PLAN = city({
  name: NAME,
  guild: { name: 'Φρουρά', tag: 'Ґ', kind: 'military', crest: 'tide' },
});

const saved = (page, name) => downloaded(page, () => button(page, name).click());
const chosen = (page, name) => downloaded(page, () => chooseFromNameMenu(page, name));
const parsed = async (bytes) => JSON.parse(String(await bytes));

function expectPicture(bytes) {
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');
  expect(bytes.length).toBeGreaterThan(50_000);
}

async function cutNetwork(page, host) {
  host.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

async function exportPlans(page) {
  await dropFile(page, 'city.plan.json', PLAN);
  await expect(documentName(page)).toHaveText(NAME);
  expectPicture(await chosen(page, 'Export a picture'));
  expect(await parsed(chosen(page, 'Export the plan file'))).toMatchObject({ name: NAME });
  await shareLink(page);
  await chooseFromNameMenu(page, 'Library');
  expect(String(await saved(page, 'Export all'))).toContain(NAME);
  await button(page, 'Close').click();
}

async function exportSiege(page) {
  await page.evaluate(() => (location.hash = '/siege/example-skirmish-at-the-gate'));
  await button(page, 'Briefing').click();
  await button(page, 'Post').click();
  expectPicture(await saved(page, 'Save all on a sheet'));
  await button(page, 'Close').click();
  const scenario = await parsed(chosen(page, 'Export the scenario file'));
  expect(scenario.format).toBe('bastide-scenario');
  await shareLink(page);
}

async function exportData(page) {
  await go(page, 'Data');
  await shrinkRankThree(page);
  await button(page, 'Spreadsheet').click();
  const csv = downloaded(page, () => page.getByRole('menuitem', { name: 'Export CSV' }).click());
  expect(String(await csv)).toMatch(/^3,.*\b11\b/m);
  const files = unzipSync(await chosen(page, 'Export files to commit'));
  expect(Object.keys(files)).toEqual(['public/data/city-ranks.json']);
  expect((await parsed(chosen(page, 'Export the draft file'))).changes).toHaveLength(1);
  await shareLink(page);
  await tab(page, 'Reference').click();
  expect(String(await saved(page, 'Export Markdown'))).toContain('Guild Hall');
}

async function exportRecording(page) {
  await go(page, 'Live');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await choosing).setFiles('test/fixtures/v1-host.recording');
  await expect(mapOf(page)).toBeVisible();
  expect(String(await saved(page, 'Export'))).toContain('bastide-recording');
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit, every export works with no network', async ({ page, host }) => {
    await visit(page, host.url);
    await untilStored(page);
    await cutNetwork(page, host);
    const failures = [];
    // The Live screen asks whether a server is there, which nothing stored can answer.
    page.on(
      'requestfailed',
      (request) => request.url().includes('/api/') || failures.push(request.url()),
    );
    await page.reload();
    await expect(mapOf(page)).toBeVisible();

    await exportPlans(page);
    await exportSiege(page);
    await exportData(page);
    await exportRecording(page);
    expect(failures).toEqual([]);
  });
});

test('a picture is exported though its fonts cannot be fetched', async ({ page }) => {
  await page.route('**/*.woff2', (route) => route.abort());
  await visit(page);
  expectPicture(await chosen(page, 'Export a picture'));
});
