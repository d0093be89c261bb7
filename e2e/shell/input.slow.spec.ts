import { expect } from '@playwright/test';
import { mapOf, tilePoint, tileSize } from '../map';
import { button, chooseFromNameMenu, documentName, downloaded, expectSaved, test } from '../page';
import { choose, city, placed, visit, visitWith } from '../plan/planner';

const budget = (page) => page.getByLabel('Budget');

test('typed text counts without Enter, and refused text is not shared', async ({ page }) => {
  await visitWith(page, city());
  await expect(page).toHaveTitle('Testing · Plan · Bastide');
  await budget(page).fill('1111');
  const file = await downloaded(page, () => page.keyboard.press('Control+s'));
  expect(JSON.parse(String(file)).budget).toBe(1111);

  await budget(page).fill('2222');
  await page.reload();
  await expect(budget(page)).toHaveValue('2,222');

  await budget(page).fill('3333');
  await page.goBack();
  await expect(documentName(page)).toHaveText('Thornhold');
  await page.goForward();
  await expect(budget(page)).toHaveValue('3,333');

  await budget(page).fill('lots');
  await button(page, 'Share').click();
  await expect(budget(page)).toBeFocused();
  await budget(page).fill('4444');
  await button(page, 'Share').click();
  const shared = await downloaded(page, () => button(page, 'Export the plan file').click());
  expect(JSON.parse(String(shared)).budget).toBe(4444);
});

test('text typed into an example is there after a reload', async ({ page }) => {
  await visit(page);
  await budget(page).fill('7777');
  await page.reload();
  await expect(budget(page)).toHaveValue('7,777');
  await expectSaved(page);
});

test('the second click of a double click does not reach what comes under it', async ({ page }) => {
  await visitWith(page, city({ cityRank: 5 }));
  await button(page, 'Share').dblclick({ delay: 80 });
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await choose(page, 'Lamp');
  await chooseFromNameMenu(page, 'Rename');
  await button(page, 'Rename').dblclick({ delay: 80 });
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await placed(page)).toEqual([]);
});

test('two fingers pan the map, and Space plays after a click', async ({ page }) => {
  await visit(page, '#/siege');
  await mapOf(page).hover();
  const [before, size] = [await tilePoint(page, [0, 0]), await tileSize(page)];
  await page.mouse.wheel(40, 0);
  await expect.poll(async () => (await tilePoint(page, [0, 0])).x).toBeCloseTo(before.x - 40);
  expect(await tileSize(page)).toBeCloseTo(size);

  await page.getByRole('slider', { name: 'Time' }).click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await button(page, 'Go to the fight').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
});
