import { expect } from '@playwright/test';
import { go, preview, shrinkRankThree } from '../data/designer';
import { clickTile, hoverTile } from '../map';
import { button, changeData, expectSaved, tab, test } from '../page';
import { choose, city, gold, placed, shareLink, verdict, visit, visitWith } from './planner';

test('missing or broken data names the file and field, and is never taken as permission', async ({
  page,
}) => {
  await changeData(page, 'city-ranks.json', (ranks) =>
    ranks.with(2, { ...ranks[2], radius: undefined }),
  );
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('city-ranks.json: [2].radius is missing');
  await page.unrouteAll();
  await page.route('**/data/land.json', (route) => route.fulfill({ status: 404 }));
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('land.json cannot be fetched');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(gold(page)).toHaveText('4,175');
});

test('reordered and extended data changes no link, and a new type can be built', async ({
  page,
}) => {
  await visit(page);
  const [link, before] = [await shareLink(page), await placed(page)];
  await changeData(page, 'buildings.json', (types) => [
    { ...types[4], id: 'bakery', code: 99, name: 'Bakery' },
    ...types.toReversed(),
  ]);
  await page.goto(link);
  await page.reload();
  await expect(page.getByText('It still costs 4,175 gold')).toBeVisible();
  expect(new Set(await placed(page))).toEqual(new Set(before));

  await button(page, 'Make a copy').click();
  await choose(page, 'Bakery');
  await clickTile(page, [-8, 4]);
  await expect(gold(page)).toHaveText('4,325');
});

test('a plan made under other data says what changed, and keeps a deleted building', async ({
  page,
}) => {
  await visitWith(
    page,
    city({
      buildings: [
        { type: 'well', x: 2, z: 2 },
        { type: 'lamp', x: -2, z: 2 },
      ],
    }),
  );
  await changeData(page, 'buildings.json', (types) => types.filter(({ id }) => id !== 'well'));
  await page.reload();
  const notice = page.getByText('It cost 300 gold and now costs 250, and is no longer legal');
  await expect(notice).toBeVisible();
  await expect(verdict(page)).toContainText('the game data has no such building');
  await tab(page, 'On the map').click();
  await expect(page.getByRole('button', { name: '"well" at 2, 2 has a problem' })).toBeVisible();

  await button(page, 'Got it').click();
  await expectSaved(page);
  await page.reload();
  expect(await placed(page)).toEqual(['well 2 2', 'lamp -2 2']);
  await expect(notice).toBeHidden();
});

test('a plan that was edited in this visit says what new rules do to it', async ({ page }) => {
  await visit(page);
  await choose(page, 'Well');
  await clickTile(page, [-8, 4]);
  await expectSaved(page);
  await go(page, 'Data');
  await shrinkRankThree(page);
  await preview(page);
  await go(page, 'Plan');
  await expect(page.getByText('It still costs 4,225 gold, and is no longer legal')).toBeVisible();
});

test('the ghost follows the radius to the tile, for odd and even footprints', async ({ page }) => {
  await visitWith(page, city());
  const edges = [
    ['Lamp', [8, 0], [8, 1]],
    ['Well', [6, 0], [7, 0]],
    ['Well', [-7, -3], [-7, -4]],
    ['House (side door)', [4, 5], [5, 5]],
  ];
  for (const [name, inside, outside] of edges) {
    await choose(page, name);
    await hoverTile(page, outside);
    await expect(page.getByTestId('callout')).toContainText('outside the radius');
    await hoverTile(page, inside);
    await expect(page.getByTestId('callout')).toBeHidden();
  }
});
