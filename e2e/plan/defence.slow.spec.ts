import { expect } from '@playwright/test';
import { clickTile } from '../map';
import { button, expectAccessible, tab, test } from '../page';
import { gold, placed, verdict, visit } from './planner';

test('the weakest point follows an edit, and the figure comes with an interval', async ({
  page,
}) => {
  await visit(page);
  await tab(page, 'Defence').click();
  const weakest = page.getByRole('region', { name: 'Weakest point' });
  await expect(weakest).toContainText('Attackers break Gate');
  await expect(page.getByTestId('holds')).toContainText(/attackers.*Likely \d+ to \d+/, {
    timeout: 60_000,
  });
  await clickTile(page, [-11, 2]);
  await page.keyboard.press('Delete');
  await button(page, 'Stop').click();
  await expect(weakest).toContainText('need break nothing. No tower reaches them at −11, 2');
  await expectAccessible(page);
});

test('a design keeps the selection, and taking it is one undo', async ({ page }) => {
  await visit(page);
  await clickTile(page, [3, 5]);
  await button(page, 'Design it for me').click();
  await button(page, 'Design').click();
  await expect(button(page, 'Take this one')).toHaveCount(3, { timeout: 60_000 });
  await button(page, 'Stop').click();
  await button(page, 'Take this one').first().click();
  await expect(verdict(page)).toContainText('The wall is sealed');
  const buildings = await placed(page);
  expect(buildings).toContain('forge 3 5');
  expect(buildings).not.toContain('barracks 3 -4');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(gold(page)).toHaveText('4,175');
  expect(await placed(page)).toContain('barracks 3 -4');
});
