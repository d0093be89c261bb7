import { expect } from '@playwright/test';
import { clickTile, mapOf } from '../map';
import { button, documentName, expectSaved, messages, tab, test } from '../page';
import { choose, gold, placed, visit } from './planner';

const intro = (page) => page.getByRole('complementary', { name: 'About this screen' });

test('a guild copies in its city, plans on, and gets what is left to pay with its dates', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-03-01T12:00');
  await visit(page);
  await expect(intro(page)).toContainText('Plan a guild city');
  await button(page, 'I already have a city').click();
  await button(page, 'Place my buildings on an empty map').click();
  await expect(documentName(page)).toHaveText('My city');
  await choose(page, 'Guild Hall');
  await clickTile(page, [-3, 0]);
  await button(page, 'This is my city').click();
  await expect(gold(page)).toHaveText('0');

  await page.getByRole('radio', { name: '2' }).check();
  await page.getByLabel('Gold in hand').fill('100');
  await page.getByLabel('Income a week').fill('150');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Rank 2 · 15 Mar' })).toBeVisible();
  await expectSaved(page);

  await page.clock.setFixedTime('2027-03-08T12:00');
  await page.reload();
  await expect(page.getByLabel('Gold in hand')).toHaveValue('250');
  await expect(page.getByTestId('finish')).toContainText('15 Mar');
  await tab(page, 'Walls').click();
  await expect(gold(page)).toHaveText('400');
  await expect(intro(page)).toBeHidden();
  await button(page, 'About this screen').click();
  await expect(intro(page)).toBeVisible();
});

test('copying a city goes on after a reload, and after work on another plan', async ({ page }) => {
  const finish = button(page, 'This is my city');
  await visit(page);
  const example = page.url();
  await button(page, 'I already have a city').click();
  await button(page, 'Place my buildings on an empty map').click();
  await expect(documentName(page)).toHaveText('My city');
  const own = page.url();
  await choose(page, 'Guild Hall');
  await clickTile(page, [-3, 0]);
  await expectSaved(page);
  await page.reload();
  await expect(finish).toBeVisible();

  await page.goto(example);
  await expect(gold(page)).toHaveText('4,175');
  await expect(finish).toBeHidden();
  await button(page, 'Start from the city I have').click();
  await button(page, 'All of it is built').click();

  await page.goto(own);
  await finish.click();
  await expect(gold(page)).toHaveText('0');
  await page.locator('summary', { hasText: 'Your city today' }).click();
  await button(page, 'Replace…').click();
  await button(page, 'I have no city yet').click();
  await expectSaved(page);
  await page.reload();
  await expect(button(page, 'Start from the city I have')).toBeVisible();
  await expect(finish).toBeHidden();
});

test('copying a city can be given up for good', async ({ page }) => {
  await visit(page);
  await button(page, 'I already have a city').click();
  await button(page, 'Place my buildings on an empty map').click();
  await button(page, 'It is only a plan').click();
  await expectSaved(page);
  await page.reload();
  await expect(documentName(page)).toHaveText('My city');
  await expect(button(page, 'Start from the city I have')).toBeVisible();
  await expect(button(page, 'This is my city')).toBeHidden();
});

test('the city is turned by menu and mirrored by key, with one undo each', async ({ page }) => {
  await visit(page);
  const before = await placed(page);
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Turn the city right' }).click();
  await expect(messages(page)).toContainText('The city is turned right.');
  expect(await placed(page)).toContain('gate-x -1 11');
  await mapOf(page).press('Shift+M');
  expect(await placed(page)).toContain('gate-x -1 -11');
  for (const _ of [1, 2]) await button(page, 'Undo').first().click();
  expect(await placed(page)).toEqual(before);
});
