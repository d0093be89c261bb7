import { expect } from '@playwright/test';
import { mapOf } from '../map';
import { button, documentName, downloaded, dropFile, expectSaved } from '../page';

export const gold = (page) => page.getByTestId('gold');
export const verdict = (page) => page.getByTestId('verdict');
export const refusal = (page) => page.getByRole('main').getByRole('alert');

export function city(fields = {}) {
  const plan = { format: 'bastide-plan', version: 1, name: 'Testing', plot: 'beastmarch-south' };
  return { ...plan, cityRank: 1, buildings: [], ...fields };
}

/** A first visit, which opens on Thornhold. */
export async function visit(page, address = './') {
  await page.goto(address);
  await expect(mapOf(page)).toBeVisible();
}

export async function visitWith(page, plan) {
  await visit(page);
  await dropFile(page, 'city.plan.json', plan);
  await expect(documentName(page)).toHaveText(plan.name);
  await expectSaved(page);
  await button(page, 'Dismiss').first().click();
}

export function choose(page, name) {
  return page.getByRole('tabpanel', { name: 'Palette' }).getByRole('button', { name }).click();
}

export async function exported(page) {
  await mapOf(page).focus();
  return JSON.parse(String(await downloaded(page, () => page.keyboard.press('Control+s'))));
}

/** The open plan's buildings, as "lamp 3 4". */
export async function placed(page) {
  return (await exported(page)).buildings.map(({ type, x, z }) => `${type} ${x} ${z}`);
}

export async function shareLink(page) {
  await button(page, 'Share').click();
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/shared/);
  const link = await field.inputValue();
  await button(page, 'Close').click();
  return link;
}
