import { expect } from '@playwright/test';
import { clickTile } from '../map';
import { button, dropFile, expectAccessible, expectSaved, tab, test } from '../page';
import { drill, group, openScenario, scriptLines, seek } from './siege';

test("a guild's list becomes parties, is kept for next week, and shows in the report", async ({
  page,
}) => {
  await openScenario(page, drill());
  await dropFile(page, 'guild.csv', 'Name,Class\nAxe,BK\n"Bolt,SM\nCure,EE');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('row 3');
  await button(page, 'Paste a list instead').click();
  await page
    .getByLabel('Paste the list')
    .fill('BK: Axe, <b>Mace</b>\nBolt - SM\nBoss - GM\nAbsent: Dart');
  await expect(button(page, 'Choose 1 class first')).toBeDisabled();
  await page.getByLabel('Boss', { exact: true }).selectOption('Lord');
  await expectAccessible(page);
  await button(page, 'Put 4 players in parties').click();

  const boss = page.getByRole('button', { name: /^Boss/ });
  await boss.click();
  await page.getByLabel('Job').selectOption('Crown');
  await boss.hover();
  await page.mouse.down();
  const newParty = page.getByText('New party', { exact: true });
  const { x, y } = await newParty.boundingBox();
  await page.mouse.move(x + 20, y + 10, { steps: 5 });
  await expect(newParty).toHaveAttribute('data-over', 'true');
  await page.mouse.up();
  await expect(page.getByRole('list', { name: 'Ram, party 2' })).toContainText(/Boss.*Crown/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await tab(page, 'Report').click();
  await expect(page.getByRole('table', { name: 'Players of Raiders' })).toContainText(
    '<b>Mace</b>',
  );
  await expectSaved(page);
  await page.reload();
  await dropFile(page, 'names.txt', 'Boss\nNewbie');
  await expect(page.getByLabel('Boss', { exact: true })).toHaveValue('lord');
  await expect(button(page, 'Choose 1 class first')).toBeDisabled();
});

test('a build kills faster than its tier, and a catapult is aimed on the map', async ({ page }) => {
  await openScenario(page, drill());
  await button(page, 'Catapult').click();
  await clickTile(page, [100, 108]);
  await expect(scriptLines(page).last()).toContainText('Catapult 1 at zone 2');
  await seek(page, '0:03');
  await expect(group(page, 1)).toContainText('Catapult 1 at zone 2');

  await tab(page, 'Forces').click();
  await button(page, 'Add a build').click();
  await page.getByLabel('Lowest damage').fill('90,000');
  await expect(button(page, 'Save the build')).toBeDisabled();
  await page.getByLabel('Highest damage').fill('90 000');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /Ram.*12 infantry/ }).click();
  await page.getByLabel('Class of row 1').selectOption('Build 1');
  await expect(page.getByRole('row', { name: /^Infantry/ })).toContainText(/^Infantry0\.\d s/);
  await expectAccessible(page);
});
