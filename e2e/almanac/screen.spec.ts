import { expect } from '@playwright/test';
import { changeData, expectAccessible, PHONE, test } from '../page';
import { field, openTool, summary, tools } from './almanac';

const ADDRESSES = [
  'terrain',
  'battle/commanders=knight:10:15&skills=cavalry:10&defenders=poisonous-crawlers:10000000',
  'hunt/enemy=scritchers:cornucopia,rat:12000&losses=1',
  'size',
  'herbs',
  'population',
  'city/city=thief',
];

test('the search box answers, and opens a tool by keyboard', async ({ page }) => {
  await openTool(page, 'size/count=7');
  await page.keyboard.press('/');
  await page.keyboard.type('2,500');
  const results = page.getByRole('listbox').getByRole('option');
  await expect(results).toContainText(['Host', 'Allows 3 towns']);
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Town 1')).toHaveValue('2,500');

  await field(page, 'Search the almanac').fill('a Legion of scritchers on large hill');
  await results.first().click();
  await expect(field(page, 'Size')).toHaveValue('legion');
  await expect(field(page, 'Terrain')).toHaveValue('large-hill');
  await tools(page).getByRole('link', { name: 'Army size' }).click();
  await expect(field(page, 'Count')).toHaveValue('7');
});

test('a damaged link says which part is wrong, and keeps the rest', async ({ page }) => {
  await openTool(page, 'battle/terrain=buildings&attackers=fang:-3');
  await expect(page.getByRole('alert')).toContainText('attackers=fang:-3');
  await expect(field(page, 'Terrain')).toHaveValue('buildings');
});

test("the siege's size labels are the almanac's", async ({ page }) => {
  await changeData(page, 'size-labels.json', () => [{ name: 'Crowd', min: 1, max: 999 }]);
  await openTool(page, 'size');
  await expect(summary(page)).toHaveText('Crowd: 1 to 999');
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test('every tool fits the width and passes axe', async ({ page }) => {
      for (const address of ADDRESSES) {
        await openTool(page, address);
        await expectAccessible(page);
        const tooWide = await page
          .locator('main, main section, main div:has(> h2)')
          .evaluateAll(
            (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).length,
          );
        expect(tooWide, address).toBe(0);
        if (device === 'phone') await expect(summary(page)).toBeInViewport();
      }
    });
  });
}
