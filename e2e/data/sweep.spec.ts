import { expect } from '@playwright/test';
import { button, expectAccessible, test } from '../page';
import { cell, changes, openTable } from './designer';

test('a designer solves for a target, takes the answer, and undoes it', async ({ page }) => {
  await page.goto('/#/data');
  await openTable(page, 'City ranks');
  await cell(page, 'Rank 4: Gold').click();
  await button(page, 'Sweep this cell').click();
  const verdict = page.getByTestId('sweep').getByRole('status');

  await cell(page, 'Target, in gold').fill('5');
  await page.keyboard.press('Enter');
  await expect(verdict).toContainText('No value in this range gives 5.');

  await cell(page, 'Target, in gold').fill('8,000');
  await button(page, 'Solve for the target').click();
  await expect(verdict).toHaveText(/^[\d,]+ gives 8,000\.$/);
  const [answer] = (await verdict.textContent()).split(' ');
  await expectAccessible(page);

  await button(page, 'Take it into the draft').click();
  await expect(changes(page)).toContainText([answer]);
  await button(page, 'Undo').click();
  await expect(changes(page)).toHaveCount(0);
});

test('a column changes by a percentage, as one undo', async ({ page }) => {
  await page.goto('/#/data');
  await openTable(page, 'City ranks');
  await cell(page, 'Rank 4: Radius').click();
  await button(page, 'Change many cells').click();
  await page.keyboard.type('+10%');
  await page.getByRole('checkbox', { name: 'Rank 1' }).uncheck();
  await button(page, 'Change 4 cells').click();
  await expect(cell(page, 'Rank 5: Radius')).toHaveValue('18');
  await button(page, 'Undo').click();
  await expect(changes(page)).toHaveCount(0);
});
