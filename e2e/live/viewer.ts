import { expect } from '@playwright/test';
import { button } from '../page';

export const connection = (page) => page.getByTestId('connection');
export const fact = (page, name) => page.getByTestId(name).locator('dd');
export const time = (page) => page.getByRole('slider', { name: 'Time' });

export async function connectTo(page, address) {
  await page.goto('#/live');
  await page.getByLabel('Address').fill(address);
  await button(page, 'Connect').click();
}

export async function openFile(page, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles({
    name,
    buffer: Buffer.from(buffer),
    mimeType: 'application/octet-stream',
  });
}

/** What the host's Copy button puts on the clipboard. */
export async function copiedLink(host, whose) {
  await host.evaluate(() =>
    addEventListener(
      'copy',
      (event) => (window.copied = event.clipboardData.getData('text/plain')),
      { once: true },
    ),
  );
  await button(host, `Copy the link: ${whose}`).click();
  return host.evaluate(() => window.copied);
}

/** Another person, with storage of their own. */
export async function guest(browser, link, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(link);
  await expect(connection(page)).toHaveText('Connected');
  return page;
}
