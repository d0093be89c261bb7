import { expect } from '@playwright/test';
import { mapOf } from '../map';
import { button, dropFile, messages, PHONE, test } from '../page';
import { visit } from '../plan/planner';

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
