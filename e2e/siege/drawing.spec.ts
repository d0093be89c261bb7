import { expect } from '@playwright/test';
import { dragTiles, hoverTile } from '../map';
import { button, test } from '../page';
import { drill, finalHash, GATE_5, openScenario, scriptLines } from './siege';

test('a drawing leaves the battle alone, and a route becomes orders', async ({ page }) => {
  await openScenario(page, drill());
  const hash = await finalHash(page);
  const shown = await page.getByTestId('hash').elementHandle();
  await button(page, 'Draw').click();
  await dragTiles(page, [100, 104], [110, 125]);
  await expect(page.getByRole('list', { name: 'Drawing' })).toContainText('Gold arrow');
  // A battle that is fought again takes its report off the page meanwhile.
  expect(await shown.evaluate((element) => element.isConnected)).toBe(true);
  expect(await finalHash(page)).toBe(hash);

  await button(page, 'Done').click();
  await button(page, 'Route').click();
  await hoverTile(page, [74, 107]);
  await page.mouse.down();
  for (const tile of [[93, 102], GATE_5]) await hoverTile(page, tile);
  await page.mouse.up();
  await expect(scriptLines(page)).toHaveText([/74, 107/, /arrives.*93, 102/, /arrives.*Gate 5/]);
  await button(page, 'Undo').click();
  await expect(scriptLines(page)).toHaveText([/80, 104/]);
});
