import { expect } from '@playwright/test';
import { button, documentName, expectAccessible, test } from '../page';
import { shareLink } from '../plan/planner';
import { cell, changes, type } from './designer';

const curve = (page) => page.getByRole('img', { name: /^Guild Hall, gold at each city rank/ });

test('a price is typed beside its building, and the draft is read as a review', async ({
  page,
}) => {
  test.slow();
  await page.goto('#/data');
  await button(page, 'Change a price').click();
  await page.keyboard.type('250');
  await expect(curve(page)).toHaveAccessibleName(/: 250; 550; .*Before: 200; 500; /);
  await page.keyboard.press('Escape');
  await expect(curve(page)).toHaveAccessibleName(/: 200; 500; [^B]*$/);
  await type(page, 'Rank 1: Gold', '250');
  await expect(documentName(page)).toHaveText(/^Buildings, \d/);
  await cell(page, 'Your reason').fill('Halls are <b>too cheap</b>.');
  await expectAccessible(page);

  await page.goto(await shareLink(page));
  const review = page.getByRole('article', { name: 'Review' });
  await expect(review).toContainText('Halls are <b>too cheap</b>.');
  await expect(review).toContainText('Guild Hall, rank 1, gold: 200 → 250');
  await expect(review).toContainText('4,175 → 4,225 gold');
  await expect(curve(page)).toBeVisible();
  await expect(review).toContainText('Every battle ends exactly as it did before', {
    timeout: 150_000,
  });
  await expectAccessible(page);

  await button(page, 'Edit a copy').click();
  await type(page, 'Rank 2: Width', '6');
  await expect(changes(page)).toHaveCount(2);
});
