import { expect } from '@playwright/test';
import { clickTile, dragTiles, hoverTile, tilePicture } from '../map';
import { button, chooseFromNameMenu, documentName, expectSaved, tab, test } from '../page';
import {
  choose,
  city,
  exported,
  gold,
  placed,
  refusal,
  verdict,
  visit,
  visitWith,
} from './planner';

test('builds, is refused for radius, count group and gold, undoes and reloads', async ({
  page,
}) => {
  await visit(page);
  await expect(gold(page)).toHaveText('4,175');
  await expect(verdict(page)).toContainText('Buildable. The wall is sealed.');
  await chooseFromNameMenu(page, 'New plan');
  await expect(gold(page)).toHaveText('230');
  await expect(page.getByRole('button', { name: 'Forge' })).toContainText('needs city rank 2');

  await choose(page, 'House (gable door)');
  await hoverTile(page, [8, 0]);
  await expect(page.getByTestId('callout')).toContainText('outside the radius of 8 tiles');
  await clickTile(page, [8, 0]);
  await expect(refusal(page)).toContainText('Our reading of the rules');
  await expect(refusal(page)).toContainText('city rank 2 with a new rank 1 Hall, for 600 gold');
  await expect(gold(page)).toHaveText('230');
  await button(page, 'Fits 2 tiles to the left').click();
  await clickTile(page, [0, 4]);
  await expect(gold(page)).toHaveText('350');

  await choose(page, 'House (side door)');
  await clickTile(page, [0, -4]);
  await expect(refusal(page)).toContainText('Houses share a count');

  await page.getByLabel('Budget').fill('360');
  await choose(page, 'Well');
  await clickTile(page, [-4, 0]);
  await expect(refusal(page)).toContainText('40 over the budget of 360');
  await button(page, 'Place anyway').click();
  await expect(verdict(page)).toContainText('1 problem');

  await button(page, 'Undo').click();
  await expect(verdict(page)).toContainText('Buildable');
  await expectSaved(page);
  await page.reload();
  await expect(page.getByLabel('Budget')).toHaveValue('360');
  expect(await placed(page)).toEqual(['house-gable 5 -1', 'house-gable -1 3']);
});

test('shows the worked values, and upgrades the Hall', async ({ page }) => {
  await visitWith(page, city({ cityRank: 2, buildings: [{ type: 'guild-hall', x: 5, z: -2 }] }));
  await expect(gold(page)).toHaveText('930');
  await tab(page, 'Problems').click();
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText('Moving loses 100 gold');

  await dragTiles(page, [7, 0], [3, 0]);
  await page.getByRole('radio', { name: '5' }).check();
  for (const price of [300, 500, 800]) await button(page, `Upgrade for ${price} gold`).click();
  await expect(gold(page)).toHaveText('7,230');
  await expect(verdict(page)).toContainText('Buildable');
});

test('a lower rank loses nothing, and each problem lights its tiles', async ({ page }) => {
  await visit(page);
  const before = await placed(page);
  await page.getByRole('radio', { name: '1' }).check();
  await tab(page, 'Problems').click();
  const [barracks, forge] = [
    [4, -3],
    [4, 6],
  ];
  const unlit = [await tilePicture(page, barracks), await tilePicture(page, forge)];
  await page.getByRole('button', { name: 'Barracks at 3, −4 needs city rank 3' }).hover();
  expect(await tilePicture(page, barracks)).not.toBe(unlit[0]);
  expect(await tilePicture(page, forge)).toBe(unlit[1]);

  await page.getByRole('radio', { name: '3' }).check();
  await expect(verdict(page)).toContainText('Buildable');
  expect(await placed(page)).toEqual(before);
});

test('draws walls, and each undo returns exactly the plan before', async ({ page }) => {
  await visitWith(
    page,
    city({ cityRank: 3, buildings: [{ type: 'guild-hall', x: -7, z: -3, rank: 2 }] }),
  );
  const gestures = [
    async () => {
      await choose(page, 'Wall');
      await page.getByRole('radio', { name: 'Rectangle' }).check();
      await dragTiles(page, [-9, -5], [4, 5]);
    },
    async () => {
      await choose(page, 'Gate (runs along x)');
      await page.keyboard.press('r');
      await clickTile(page, [4, 0]);
      await expect(verdict(page)).toContainText('The wall is sealed');
    },
    async () => {
      await page.keyboard.press('e');
      await dragTiles(page, [-2, 5], [1, 5]);
      await expect(verdict(page)).toContainText('The wall has a gap');
    },
  ];
  const history = [];
  for (const gesture of gestures) {
    history.push(await exported(page));
    await gesture();
  }
  expect(history.map(({ buildings }) => buildings.length)).toEqual([1, 47, 45]);
  for (const earlier of history.toReversed()) {
    await page.keyboard.press('Control+z');
    expect(await exported(page)).toEqual(earlier);
  }
});

test('copies between plans on a French layout, with the clipboard denied', async ({ page }) => {
  const client = await page.context().newCDPSession(page);
  await page.context().grantPermissions([]);
  const strike = async (key, code, modifiers = 0, commands = []) => {
    await client.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key,
      code,
      modifiers,
      commands,
    });
    await client.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers });
  };
  const [CONTROL, SHIFT] = [2, 8];
  await visit(page);
  await expect(page.evaluate(() => navigator.clipboard.readText())).rejects.toThrow('denied');
  await dragTiles(page, [1, -2], [0, -4]);
  await strike('c', 'KeyC', CONTROL);

  // Through a fresh page, so that only the system's clipboard can carry them.
  await chooseFromNameMenu(page, 'New plan');
  await expect(documentName(page)).toHaveText('New city');
  await expectSaved(page);
  await page.reload();
  await hoverTile(page, [3, 0]);
  await strike('v', 'KeyV', CONTROL, ['paste']);
  await clickTile(page, [3, 0]);
  expect(await placed(page)).toEqual(['well 3 -1', 'banner-pole 3 1']);

  await strike('z', 'KeyW', CONTROL);
  await expect(gold(page)).toHaveText('230');
  await strike('?', 'KeyM', SHIFT);
  await expect(page.getByRole('dialog')).toContainText('Pick the building under the pointer');
});
