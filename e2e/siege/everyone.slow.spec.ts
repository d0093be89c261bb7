import { expect } from '@playwright/test';
import { mapOf, slideFingers, tapTile, tileSize, tilePoint } from '../map';
import { button, expectAccessible, PHONE, tab, test } from '../page';
import {
  clock,
  drill,
  finalHash,
  GATE_6,
  group,
  inspector,
  openScenario,
  scriptLines,
} from './siege';

test('a first visit opens on a battle that is ready to play', async ({ page }) => {
  await page.goto('#/siege');
  await expect(mapOf(page)).toBeVisible();
  await expect(mapOf(page)).toContainText(/Gate guard \d+/);
  await expect(button(page, 'Show Sunspear')).toBeHidden();
  await button(page, 'Gate 1 inner wall').click();
  await button(page, 'Show Sunspear').click();
  await expect(button(page, 'Show Sunspear')).toBeHidden();
  await button(page, 'Play').click();
  await expect(group(page, 1)).toContainText('auto');
});

test('an order is given and played by keyboard alone', async ({ page }) => {
  await openScenario(page, drill());
  await mapOf(page).focus();
  for (const key of ['d', '1', 'Shift+ArrowDown', 'Shift+ArrowDown'])
    await page.keyboard.press(key);
  const [tile] = /\d+, \d+/.exec(await inspector(page).locator('p.muted').textContent());
  await page.keyboard.press('Enter');
  await expect(scriptLines(page)).toHaveText([new RegExp(`1.: defend at ${tile}`)]);
  await page.keyboard.press('Space');
  await expect(clock(page)).not.toHaveText('0:00');
  await expect(page.getByRole('list', { name: 'On the map' })).toContainText('(group 1): defend');
});

test('a marker is dragged, and the map stays where it is', async ({ page }) => {
  await openScenario(page, drill());
  const tip = await tilePoint(page, [80, 104]);
  const to = await tilePoint(page, [93, 102]);
  await expect(page.getByTestId('group-label')).toHaveCount(2);
  const box = await page.getByTestId('marker-1').locator('text').boundingBox();
  const head = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.move(head.x, head.y);
  await page.mouse.down();
  await page.mouse.move(head.x + to.x - tip.x, head.y + to.y - tip.y, { steps: 3 });
  await page.mouse.up();
  await expect(scriptLines(page)).toHaveText([/wait.* 93, 102/]);
  expect(await tilePoint(page, [80, 104])).toEqual(tip);
});

test('every panel passes axe', async ({ page }) => {
  await openScenario(page, drill());
  await scriptLines(page).getByRole('button').click();
  await button(page, 'Teleport').click();
  await expectAccessible(page);
  await tab(page, 'Forces').click();
  await page.getByRole('button', { name: /Ram/ }).click();
  await finalHash(page);
  await expectAccessible(page);
  await tab(page, 'Castle').click();
  await page.getByRole('button', { name: /Statue 1/ }).click();
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap near a gate orders an attack on it, and a pinch orders nothing', async ({ page }) => {
    await openScenario(page, drill());
    await tapTile(page, [GATE_6[0], GATE_6[1] - 2]);
    const before = await tileSize(page);
    await slideFingers(
      page,
      [
        [88, 125],
        [78, 125],
      ],
      [
        [98, 125],
        [108, 125],
      ],
    );
    expect(await tileSize(page)).toBeGreaterThan(1.5 * before);

    const key = page.getByTestId('teleport-key');
    await button(page, 'Teleport').tap();
    await tapTile(page, [93, 114]);
    await expect(key).toContainText('Nobody can stand on 93, 114');
    await tapTile(page, [93, 114]);
    await tapTile(page, [93, 111]);
    await tapTile(page, [93, 117]);
    await expect(key).toContainText(/From 93, 111.*To 93, 117: blocked/);

    await button(page, 'Look').tap();
    await tapTile(page, [93, 128]);
    await expect(inspector(page)).toContainText('93, 128 · Buildings');
    await button(page, 'Orders and set-up').tap();
    await expect(scriptLines(page)).toHaveText([/1\): attack Gate 6/]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });
});
