import { expect } from '@playwright/test';
import { mapOf, slideFingers, tapTile, tilePoint, tileSize } from '../map';
import {
  button,
  chooseFromNameMenu,
  documentName,
  expectAccessible,
  PHONE,
  tab,
  test,
} from '../page';
import { choose, city, gold, placed, refusal, visit, visitWith } from './planner';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger places and moves; two pinch and pan, and place nothing', async ({ page }) => {
    await visitWith(page, city());
    await button(page, 'Buildings').tap();
    await choose(page, 'Lamp');
    await tapTile(page, [3, 3]);
    await expect(gold(page)).toHaveText('250');

    const before = await tileSize(page);
    await slideFingers(
      page,
      [
        [-2, -2],
        [-4, -2],
      ],
      [
        [2, -2],
        [4, -2],
      ],
    );
    expect(await tileSize(page)).toBeGreaterThan(before * 1.3);
    const [from, to] = [await tilePoint(page, [0, 0]), await tilePoint(page, [0, 2])];
    await slideFingers(
      page,
      ...[-2, 2].map((x) => [
        [x, -2],
        [x, 0],
      ]),
    );
    const { y } = await tilePoint(page, [0, 0]);
    expect(y - from.y).toBeGreaterThan((to.y - from.y) / 2);
    await button(page, 'Done').tap();
    await slideFingers(page, [
      [3, 3],
      [-2, 4],
    ]);
    expect(await placed(page)).toEqual(['lamp -2 4']);

    await page.getByRole('button', { name: 'City 250 gold' }).tap();
    await expect(gold(page)).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });

  test("a panel's tabs stay in reach, and each opens at its top", async ({ page }) => {
    await visit(page);
    await button(page, 'Buildings').tap();
    await page.getByRole('button', { name: 'Guard Tower' }).scrollIntoViewIfNeeded();
    await expect(tab(page, 'On the map')).toBeInViewport({ ratio: 1 });
    await tab(page, 'On the map').tap();
    await page.getByRole('button', { name: 'Show more' }).scrollIntoViewIfNeeded();
    await tab(page, 'Palette').tap();
    await expect(page.getByRole('button', { name: 'Guild Hall' })).toBeInViewport({ ratio: 1 });
  });
});

test('a city is laid out by keyboard alone', async ({ page }) => {
  await visit(page);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const tabTo = async (control) => {
    while (!(await control.evaluate((element) => element === document.activeElement)))
      await press('Tab');
  };
  await tabTo(documentName(page));
  await press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Library' })).toBeFocused();
  await press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'New plan' })).toBeFocused();
  await press('Enter');
  await expect(gold(page)).toHaveText('230');

  await tabTo(page.getByRole('button', { name: 'Crates' }));
  await press('Enter Enter Enter');
  await expect(refusal(page)).toContainText('overlaps the Cornerstone');
  await press('Escape Shift+ArrowRight Enter ArrowDown Enter');
  await expect(page.getByTestId('readout')).toHaveText('x 5, z 1 · world 7, 133 · Crates');

  // Box both, nudge them, then pick up another from under the cursor.
  await press('v ArrowDown Enter ArrowUp ArrowUp Enter ArrowLeft Escape');
  await press('ArrowLeft q Shift+ArrowUp Enter');
  expect(await placed(page)).toEqual(['crates 4 0', 'crates 4 1', 'crates 4 -5']);

  await press('Escape');
  await tabTo(tab(page, 'Palette'));
  await press('ArrowRight');
  await tabTo(page.getByRole('button', { name: 'Crates at 4, 1' }));
  await press('Enter Delete');
  await expect(mapOf(page)).toBeFocused();
  await expect(gold(page)).toHaveText('250');
});

test('no panel or dialog has a serious axe finding', async ({ page }) => {
  await visit(page);
  await expectAccessible(page);
  await button(page, 'I already have a city').click();
  await expect(button(page, 'This is built')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Part of it is built: mark which').click();
  await page.getByLabel('Income a week').fill('300');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await tab(page, 'Guild').click();
  await button(page, 'Add an account').click();
  await page.getByRole('radio', { name: '2' }).check();
  await choose(page, 'Shrine');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await tab(page, 'On the map').click();
  for (const name of ['Walls', 'Problems']) {
    await tab(page, name).click();
    await expectAccessible(page);
  }
  for (const open of [
    () => chooseFromNameMenu(page, 'Library'),
    () => button(page, 'Share').click(),
    () => button(page, 'Keyboard shortcuts').click(),
    () => documentName(page).click(),
  ]) {
    await open();
    await expect(page.locator('[role=dialog], [role=menu]')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});
