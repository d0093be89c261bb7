import { expect } from '@playwright/test';

export async function openTool(page, address) {
  await page.goto(`./#/almanac/${address}`);
  await expect(tools(page).locator('[aria-current]')).toHaveAttribute(
    'href',
    `#/almanac/${address}`,
  );
}

export const tools = (page) => page.getByRole('navigation', { name: 'Tools' });
export const summary = (page) => page.getByTestId('answer');
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const group = (page, name) => page.getByRole('group', { name, exact: true });
export const card = (page, name) => page.getByRole('region', { name });
export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** The figures in the row that starts with `name`. */
export function cells(page, table, name) {
  const heading = page.getByRole('rowheader', { name: new RegExp(`^${name}\\b`) });
  const rows = page.getByRole('table', { name: table }).getByRole('row');
  return rows.filter({ has: heading }).getByRole('cell');
}
