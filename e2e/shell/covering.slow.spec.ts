import { expect } from '@playwright/test';
import { dragTiles, mapOf, tileSize } from '../map';
import { button, dropFile, messages, PHONE, test } from '../page';
import { visit } from '../plan/planner';
import { drill, openScenario } from '../siege/siege';

/** The names of those buttons whose middle a finger cannot reach. */
function covered(buttons) {
  return buttons.evaluateAll((all) =>
    all.flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      return control.contains(onTop) ? [] : (control.ariaLabel ?? control.textContent);
    }),
  );
}

test.describe('on a small phone', () => {
  test.use(PHONE);

  test('every tool can be reached, and a sheet leaves room for the map', async ({ page }) => {
    for (const [address, sheet] of [
      ['#/plan', 'Buildings'],
      ['#/siege/example-skirmish-at-the-gate', 'Orders and set-up'],
    ]) {
      await visit(page, address);
      await button(page, sheet).tap();
      for (const viewport of [
        { width: 320, height: 640 },
        { width: 740, height: 340 },
      ]) {
        await page.setViewportSize(viewport);
        const tools = page.getByRole('group', { name: 'Tools' }).getByRole('button');
        await expect(tools.first()).toBeVisible();
        await expect.poll(() => covered(tools)).toEqual([]);
        const { width, height } = await mapOf(page).boundingBox();
        expect(Math.min(width, height)).toBeGreaterThan(140);
      }
    }
  });
});

test("a message keeps off a dialog's buttons", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 700 });
  await visit(page, '#/siege/example-skirmish-at-the-gate');
  await dropFile(page, 'notes.json', 'buy more walls');
  await button(page, 'Go live').click();
  await expect(button(page, 'Make the room')).toBeVisible();
  await expect(messages(page)).toContainText('notes.json');
  await expect.poll(() => covered(page.getByRole('dialog').getByRole('button'))).toEqual([]);
});

test("on a phone's side, a room's use can be chosen", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('#/live');
  await button(page, 'Go live').click();
  await expect(page.getByRole('radio', { name: 'The real siege' })).toBeInViewport({ ratio: 1 });
});

test("the siege map's labels lie over a drawing, and leave the overview after a short pan", async ({
  page,
}) => {
  await openScenario(page, drill());
  await button(page, 'Draw').click();
  await dragTiles(page, [60, 104], [110, 104]);
  await expect(page.getByRole('list', { name: 'Drawing' })).toContainText('Gold arrow');
  await button(page, 'Done').click();
  const label = page.getByTestId('group-label').filter({ hasText: 'Ram' });
  const overview = await page.getByTestId('overview').boundingBox();
  const isUnderOverview = async () => {
    const { x, y, width, height } = await label.boundingBox();
    const across = x + width > overview.x && x < overview.x + overview.width;
    return across && y + height > overview.y && y < overview.y + overview.height;
  };
  const start = await label.boundingBox();
  await button(page, 'Look').click();
  await page.mouse.move(400, 300);
  await page.mouse.down();
  for (let past = -20; past < 100; past += 4) {
    const x = 400 + overview.x - start.x - start.width + past;
    await page.mouse.move(x, 300 + overview.y + 60 - start.y);
    // Until the map has been drawn where it now is.
    await tileSize(page);
    await expect.poll(isUnderOverview).toBe(false);
  }
  await page.mouse.up();

  // Neither takes clicks, so neither would be found under a point.
  await page.evaluate(() => {
    for (const one of document.querySelectorAll('canvas, [data-testid=group-label]'))
      one.style.pointerEvents = 'auto';
  });
  await expect.poll(() => covered(label)).toEqual([]);
});
