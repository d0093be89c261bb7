import { expect } from '@playwright/test';
import { newDraft } from '../../src/engine/drafts/draft';
import { button, changeData, expectAccessible, messages, PHONE, test } from '../page';
import { card, field, openTool, summary, tools } from './almanac';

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
  await expect(page.getByRole('heading', { name: 'How many do I need?' })).toBeFocused();
  await page.reload();
  await tools(page).getByRole('link', { name: 'Army size' }).click();
  await expect(field(page, 'Count')).toHaveValue('7');
});

test('a damaged link says which part is wrong, and keeps the rest', async ({ page }) => {
  await openTool(page, 'battle/terrain=buildings&attackers=fang:-3');
  await expect(page.getByRole('alert')).toContainText('attackers=fang:-3');
  await expect(field(page, 'Terrain')).toHaveValue('buildings');
  await expect(summary(page)).toContainText('No answer yet');
  await button(page, 'Go on without it').click();
  await expect(summary(page)).toHaveText('Give both sides some troops.');
});

test('a copied link gives the same winner under other rules, and none for a refused count', async ({
  page,
}) => {
  await openTool(page, 'battle/terrain=plains&attackers=knight:10:0&defenders=pikeman:1000');
  await expect(summary(page)).toContainText('Defenders win');
  const adopted = newDraft('Strong knights', [
    { op: 'set', path: ['units.json', { id: 'knight' }, 'attack'], was: 65, value: 10_000 },
  ]);
  await page.evaluate(
    (stored) => localStorage.setItem('bastide-rules', stored),
    JSON.stringify({ state: { adopted }, version: 1 }),
  );
  await page.reload();
  await expect(summary(page)).toContainText('Attackers win');
  await page.evaluate(() =>
    addEventListener('copy', (event) => (window.name = event.clipboardData.getData('text/plain'))),
  );
  const copied = () => page.evaluate(() => window.name);

  const count = field(page, 'Count').first();
  await count.fill('12000000');
  await button(page, 'Copy link').click();
  await expect(count).toBeFocused();
  expect(await copied()).toBe('');
  await count.fill('10');
  await button(page, 'Copy link').click();
  await expect(messages(page)).toContainText('Strong knights');

  const link = await copied();
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  await expect(card(page, 'Result')).toContainText('WinnerAttackers');
  await expect(page.getByText('Previewing “Strong knights”.')).toBeVisible();
});

test('the result stays in view beside a long army', async ({ page }) => {
  await openTool(page, `battle/attackers=${Array(20).fill('fang:9').join()}`);
  await field(page, 'Defence bonus (gear and other), %').fill('15%');
  await expect(page).toHaveURL(/defenceBonus=15/);
  await expect(card(page, 'Result')).toBeInViewport({ ratio: 1 });
});

test("the siege's size labels are the almanac's", async ({ page }) => {
  await changeData(page, 'size-labels.json', () => [{ name: 'Crowd', min: 1, max: 999 }]);
  await openTool(page, 'size');
  await expect(summary(page)).toHaveText('Crowd: 1 to 999');
});

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

for (const [device, options] of Object.entries({ desktop: {}, phone: SMALL_PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test('every tool fits the width and passes axe', async ({ page }) => {
      for (const address of ADDRESSES) {
        await openTool(page, address);
        await expectAccessible(page);
        const tooWide = await page
          .locator('main, main section, main td > div, main div:has(> h2)')
          .evaluateAll(
            (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).length,
          );
        expect(tooWide, address).toBe(0);
        if (device === 'phone') await expect(summary(page)).toBeInViewport();
      }
    });
  });
}
