import { expect } from '@playwright/test';
import { button, test } from '../page';
import { card, cells, choose, field, group, openTool, summary } from './almanac';

test('terrain: a row gives its best class, and its gear by race', async ({ page }) => {
  await openTool(page, 'terrain');
  await expect(cells(page, 'Attack', 'Plains')).toHaveText(['+30% (best)', '−15%', '0%', '0%']);
  await button(page, 'Large Hill').first().click();
  await choose(page, 'Orc');
  await page.reload();
  await expect(summary(page)).toHaveText('Large Hill. Attack: Infantry, Ranged. Defence: Ranged.');
  await expect(card(page, 'Gear for Large Hill')).toContainText('War Wolf');
});

test('field battle: the winner, the losses and the working follow the typing', async ({ page }) => {
  await openTool(page, 'battle');
  const [attackers, defenders] = [
    group(page, 'attacking stack 1'),
    group(page, 'defending stack 1'),
  ];
  await field(attackers, 'Troops').selectOption('Fang');
  await field(attackers, 'Count').fill('300');
  await field(defenders, 'Troops').selectOption('Clanguard');
  await field(defenders, 'Count').fill('331');
  await expect(cells(page, "Defenders' losses", 'Clanguard')).toHaveText(['331', '330', '1']);
  await expect(card(page, 'Result')).toContainText('attackers would win with another 1 × Fang');

  await field(page, 'Terrain').selectOption('Buildings');
  await expect(summary(page)).toHaveText('Attackers win, losing 82.4%.');
  await expect(card(page, 'How it is worked out')).toContainText(
    '300 × 22 × (1 + 40% terrain)9,240',
  );
  await field(page, 'Wall').selectOption('20');
  await expect(summary(page)).toContainText('Defenders win');

  await button(page, 'Add commander').click();
  await expect(field(page, 'Commander')).toBeFocused();
  await page.reload();
  await expect(card(page, 'How it is worked out')).toContainText('1 × 3,965 × (1 − 50% terrain)');
  await button(page, 'Remove defending stack 1').click();
  await expect(summary(page)).toHaveText('Give both sides some troops.');
  await expect(button(page, 'Add defending stack')).toBeFocused();
});

test('how many: from a label or a count, to a battle that bears it out', async ({ page }) => {
  await openTool(page, 'hunt');
  await expect(summary(page)).toHaveText('Knight: send 14 to 75.');
  await field(page, 'Terrain').selectOption('Large Forest');
  await expect(page.getByRole('rowheader').first()).toContainText('Stalwart');
  await button(page, 'Stalwart').click();
  await field(page, 'Size').selectOption('Cornucopia');
  await expect(page.getByText('This size has no upper limit.', { exact: true })).toBeVisible();

  await field(page, 'Troops').selectOption('Elder Buck');
  await field(page, 'Size').selectOption('Exactly');
  await field(page, 'Count').fill('1,000');
  await field(page, 'Lose at most, %').fill('25');
  await expect(summary(page)).toHaveText('Stalwart: send 1,006.');
  await page.getByRole('link', { name: 'See the battle' }).click();
  await expect(cells(page, "Attackers' losses", 'Stalwart')).toHaveText(['1,006', '251', '755']);
  await page.goBack();
  await expect(field(page, 'Lose at most, %')).toHaveValue('25');
});

test('army size: counts as people type them, and labels to ranges', async ({ page }) => {
  await openTool(page, 'size');
  const count = field(page, 'Count');
  for (const typed of ['2,500', ' 2500 ', '2 500']) {
    await count.clear();
    await count.pressSequentially(typed);
    await expect(page).toHaveURL(/count=2500$/);
    await expect(summary(page)).toHaveText('Host: 816 to 2,500');
  }
  for (const [typed, message] of [
    ['-3', 'At least 0'],
    ['2.5', 'Type a whole number'],
    ['9'.repeat(30), 'At most 10,000,000'],
    ['lots', 'Type a number'],
  ]) {
    await count.fill(typed);
    await expect(count).toHaveAccessibleDescription(message);
    await expect(page.getByRole('main')).not.toContainText('NaN');
  }
  await field(page, 'Label').selectOption('Cornucopia');
  await expect(summary(page)).toHaveText('Cornucopia: 50,000 or more');
  await expect(count).toHaveValue('50,000');
});

test('herbs: from a herb to its tile, with the season and hours', async ({ page }) => {
  await openTool(page, 'herbs');
  await field(page, 'Filter').pressSequentially('snowb');
  await expect(page.getByRole('term')).toHaveText(['Snowbell']);
  await page.getByRole('link', { name: 'Petrified Forest' }).click();
  await expect(page.getByRole('radio', { name: 'By tile' })).toBeChecked();
  await expect(page.getByRole('definition')).toHaveText([
    'Ysanberries',
    'Snowbell arctic, winter, 18:00 to 06:00',
  ]);
});

test('population: each town typed makes room for the next', async ({ page }) => {
  await openTool(page, 'population');
  await button(page, 'Clear').click();
  await field(page, 'Town 1').fill('lots');
  await button(page, 'Clear').click();
  await expect(field(page, 'Town 1')).toHaveValue('');
  await field(page, 'Town 1').click();
  await page.keyboard.type('25,000');
  await page.keyboard.press('Tab');
  await page.keyboard.type('15000');
  await expect(summary(page)).toHaveText('You may have 7 towns. Town 8 needs 35,000 more.');
  await expect(cells(page, 'Population', '30')).toHaveText([
    '1,023,550',
    '35,295',
    '49,000',
    '983,550',
  ]);
  await field(page, 'Town 1').clear();
  await expect(field(page, 'Town 2')).toHaveValue('15,000');
  await expect(summary(page)).toContainText('You may have 5 towns.');
});

test('specialisations: race, copies and choices change the totals', async ({ page }) => {
  await openTool(page, 'city');
  await choose(page, 'Elf');
  await choose(page, '3');
  await choose(page, 'Foundry');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Foundry' })).toBeChecked();
  await expect(summary(page)).toHaveText('12,873 population. Each hour: 3,300 wood, 8,100 clay.');
  await expect(card(page, 'Cavalry city')).toContainText('52.5%');
  await choose(page, 'Bow');
  await expect(card(page, 'Bow city')).toContainText('our guess');
  await choose(page, 'Geomancer');
  await expect(card(page, 'Geomancer city')).toContainText('22%');
  await choose(page, 'Trade');
  await expect(card(page, 'Buildings')).toContainText('once every trader is trained');
  await page.getByRole('switch', { name: 'Merchants Guild' }).uncheck();
  await expect(summary(page)).toContainText('3,497 population');
});
