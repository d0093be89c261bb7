import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { button, documentName, expectAccessible, expectSaved } from '../page';
import { gold, visit } from '../plan/planner';
import { seek, type } from '../siege/siege';
import { deploy, editFile, raiseCharter, test, untilStored } from './host';

test.use({ serviceWorkers: 'allow' });
test.beforeEach(async ({ page, host }) => {
  await visit(page, host.url);
  await untilStored(page);
});

const offer = (page) => page.getByRole('complementary', { name: 'Update' });
const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

test('an update waits for unsaved work and for an old tab', async ({ page, context, host }) => {
  const old = await context.newPage();
  await old.goto(`${host.url}#/almanac`);
  await page.evaluate(() => {
    window.put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put');
    delete IDBObjectStore.prototype.put;
  });
  await type(page, 'Budget', '6,500');
  await expect(page.getByRole('alert')).toContainText('storage is blocked');

  deploy(host);
  await reconnect(page);
  await button(page, 'Update').click();
  await expect(offer(page)).toContainText('not saved yet');
  await expectAccessible(page);

  await page.evaluate(() => Object.defineProperty(IDBObjectStore.prototype, 'put', window.put));
  await type(page, 'Budget', '7,000');
  await expectSaved(page);
  await button(page, 'Update').click();
  await expect(offer(page)).toContainText('open in another tab');

  // The host no longer has these screens' scripts, nor the price that they were built with.
  await button(old, 'Later').click();
  await expect(offer(old)).toBeHidden();
  await old.goto(`${host.url}#/siege`);
  await seek(old, '0:30');
  await old.goto(`${host.url}#/plan`);
  await expect(gold(old)).toHaveText('4,175');
  await old.close();

  // The browser takes a moment to forget a closed tab.
  await expect(async () => {
    if (await offer(page).isVisible()) await button(page, 'Update').click({ timeout: 2000 });
    await expect(gold(page)).toHaveText('4,185', { timeout: 2000 });
  }).toPass();
  await expect(page.getByLabel('Budget')).toHaveValue('7,000');
  await expect(page.locator('script[src*=next-]')).toBeAttached();
  await expect(offer(page)).toBeHidden();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a host's edits to the data come as an update, and work offline", async ({ page, host }) => {
  raiseCharter(host);
  const plans = join(host.folder, 'data/plans');
  renameSync(join(plans, 'thornhold.plan.json'), join(plans, 'ours.plan.json'));
  editFile(host, 'data/plans/index.json', (text) => text.replace('thornhold', 'ours'));
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expect(gold(page)).toHaveText('4,175');

  host.stop();
  await button(page, 'Update').click();
  await expect(gold(page)).toHaveText('4,185');
  await expect(documentName(page)).toHaveText('Thornhold');
});

test('a release that is half uploaded is not taken until it is whole', async ({ page, host }) => {
  deploy(host);
  editFile(host, 'index.html', (text) => text.replaceAll('next-', ''));
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(outcome).toBe('redundant');

  editFile(host, 'index.html', (text) => text.replaceAll(/[\w-]+\.js/g, 'next-$&'));
  await page.reload();
  await button(page, 'Update').click();
  await expect(gold(page)).toHaveText('4,185');
});
