import { expect } from '@playwright/test';
import { button } from '../page';

export const cell = (page, label) => page.getByLabel(label, { exact: true });
export const changes = (page) => page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
export const previewBanner = (page) => page.getByText(/^Previewing/);
export const report = (page) => page.getByTestId('plan-report');

export const go = (page, screen) => page.getByRole('link', { name: screen, exact: true }).click();

export function openTable(page, title) {
  return page.getByRole('region', { name: 'Tables' }).getByText(title, { exact: true }).click();
}

export async function type(page, label, text) {
  await cell(page, label).fill(text);
  await page.keyboard.press('Enter');
}

export async function shrinkRankThree(page) {
  await openTable(page, 'City ranks');
  await type(page, 'Rank 3: Radius', '11');
}

export async function preview(page) {
  await button(page, 'Preview').click();
  await expect(previewBanner(page)).toBeVisible();
}

/** Each file is its name and its text. */
export async function dropOnImpact(page, files) {
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of given) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByTestId('impact').dispatchEvent('drop', { dataTransfer });
}

export const showBuildingsTable = (page) => page.getByRole('radio', { name: 'Table' }).check();
