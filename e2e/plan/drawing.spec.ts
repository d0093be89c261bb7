import { expect } from '@playwright/test';
import { clickTile, dragTiles, hoverTile, mapOf, slideFingers, tapTile, tilePicture } from '../map';
import { button, expectAccessible, PHONE, test } from '../page';
import { gold, shareLink, visit } from './planner';

const shapes = (page) => page.getByRole('list', { name: 'Drawing' }).getByRole('listitem');

test('a plan is drawn on by mouse and keys, undone and shared', async ({ page }) => {
  await visit(page);
  const bare = await tilePicture(page, [2, 9]);
  await button(page, 'Draw').click();
  await page.getByRole('radio', { name: 'Red' }).check();
  await dragTiles(page, [-3, 9], [6, 9]);
  await page.keyboard.press('n');
  await clickTile(page, [4, -4]);
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>'.repeat(94));
  await page.keyboard.press('Enter');
  await expect(mapOf(page).getByRole('alert')).toHaveText('This is too long by 2 characters.');
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>Wizards</b>');
  await page.keyboard.press('Enter');
  await hoverTile(page, [4, -4]);
  for (const key of 'z ArrowDown Enter Shift+ArrowRight ArrowDown Enter q Delete'.split(' '))
    await page.keyboard.press(key);
  const drawn = ['Red note at 4, −4: <b>Wizards</b>', 'Red zone from 4, −3 to 9, −2'];
  await expect(shapes(page)).toHaveText(drawn);
  await expectAccessible(page);
  await page.keyboard.press('Control+z');
  await expect(gold(page)).toHaveText('4,175');

  await page.goto(await shareLink(page));
  await expect(button(page, 'Draw')).toBeDisabled();
  await expect(shapes(page)).toHaveText(['Red arrow from −3, 9 to 6, 9', ...drawn]);
  expect(await tilePicture(page, [2, 9])).not.toBe(bare);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger draws and writes, and two draw nothing', async ({ page }) => {
    await visit(page);
    await button(page, 'Draw').tap();
    await button(page, 'Pen').tap();
    await slideFingers(page, [
      [-6, 0],
      [6, 2],
    ]);
    // The first tap after a quick stroke counts.
    await button(page, 'Zone').tap();
    await expect(button(page, 'Zone')).toHaveAttribute('aria-pressed', 'true');
    await slideFingers(
      page,
      [
        [-3, 0],
        [-6, 0],
      ],
      [
        [3, 0],
        [6, 0],
      ],
    );
    await button(page, 'Text').tap();
    await tapTile(page, [0, -3]);
    await expect(page.getByRole('textbox', { name: 'Text' })).toBeFocused();
    await page.keyboard.type('Gate');
    await button(page, 'Done').tap();
    await expect(shapes(page)).toHaveText([/^Gold line/, /^Gold text.*: Gate$/]);
  });
});
