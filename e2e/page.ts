import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

/** Fails any journey in which the page throws, or breaks the server's content security policy. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
    );
    await run(page);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name });
export const messages = (page) => page.getByRole('region', { name: 'Messages' });
export const documentName = (page) => page.getByTestId('document-name');
export const expectSaved = (page) =>
  expect(page.locator('[data-testid=save-state][data-saving=false]')).toHaveText('Saved');

export async function chooseFromNameMenu(page, name) {
  await documentName(page).click();
  await page.getByRole('menuitem', { name }).click();
}

export async function dropFile(page, name, content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

export function pasteText(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** The bytes of the file that `act` downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFile(await download.path());
}

/** Serves a data file as `change` leaves it, from the next load of the page. */
export function changeData(page, file, change) {
  return page.route(`**/data/${file}`, async (route) => {
    const table = JSON.parse(await readFile(`public/data/${file}`, 'utf8'));
    await route.fulfill({ json: change(table) });
  });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
