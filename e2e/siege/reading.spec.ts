import { expect } from '@playwright/test';
import { hoverTile, mapOf, tilePoint, tileSize } from '../map';
import { button, test } from '../page';
import { at, drill, finalHash, GATE_4, inspector, openScenario, seek } from './siege';

async function tilesFromMiddle(page, tile) {
  const [box, { x, y }] = [await mapOf(page).boundingBox(), await tilePoint(page, tile)];
  return Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) / (await tileSize(page));
}

test('the camera steps to a turning point, goes where the overview says, and follows the fight', async ({
  page,
}) => {
  await openScenario(page, drill({ attacking: [at(0, 'attack', 1, GATE_4)], ramPercent: 500 }));
  await finalHash(page);
  await button(page, 'Next turning point').click();
  await expect(page.getByTestId('turning-point')).toContainText(
    'Raiders breaks Gate 4 (outer wall, left)',
  );
  await expect.poll(() => tilesFromMiddle(page, GATE_4)).toBeLessThan(1);

  await page.getByTestId('overview').click({ position: { x: 20, y: 20 } });
  await expect.poll(() => tilesFromMiddle(page, GATE_4)).toBeGreaterThan(80);

  await seek(page, '0:08');
  const follow = button(page, 'Follow the fight');
  await follow.click();
  await expect.poll(() => tilesFromMiddle(page, GATE_4)).toBeLessThan(8);
  await expect(page.getByTestId('group-label')).toHaveText(['1Ram 12']);
  await hoverTile(page, [68, 112]);
  await expect(inspector(page)).toContainText(/Infantry · Raiders, Ram \(group 1\)Health 100 %/);
  await expect(follow).toHaveAttribute('aria-pressed', 'true');
  await page.mouse.wheel(40, 0);
  await expect(follow).toHaveAttribute('aria-pressed', 'false');
});
