import { expect } from '@playwright/test';
import { clickTile, mapOf, tilePicture } from '../map';
import {
  button,
  chooseFromNameMenu,
  documentName,
  expectSaved,
  messages,
  tab,
  test,
} from '../page';
import { choose, city, gold, verdict, visit, visitWith } from './planner';

const steps = (page) => page.getByRole('tabpanel', { name: 'Build order' }).getByRole('listitem');
const remaining = (page) => page.getByTestId('remaining');

test('the checklist is ticked, scrubbed, copied and marked for a role', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read']);
  await visit(page);
  await expect(tab(page, 'Problems')).toHaveAttribute('aria-selected', 'true');
  await button(page, 'See what to build first').click();
  await page.getByRole('checkbox', { name: 'Found Thorn Wardens' }).dblclick();
  await expectSaved(page);
  await page.reload();
  await expect(remaining(page)).toContainText('4,095 gold to go');

  const barracks = await tilePicture(page, [4, -3]);
  await page.getByRole('slider').fill('2');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /Build Guild Hall/);
  expect(await tilePicture(page, [4, -3])).not.toBe(barracks);
  await page.getByRole('slider').press('End');
  expect(await tilePicture(page, [4, -3])).toBe(barracks);

  await page.getByLabel('Priority').selectOption('Ranks first');
  await expect(steps(page).nth(3)).toContainText('Raise the city to rank 2');
  await button(page, 'Copy as text').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    'Build Guild Hall at −5, 129',
  );

  await tab(page, 'Guild').click();
  await button(page, 'Add an account').click();
  await page.getByLabel('Role').selectOption('Officer');
  await page.getByLabel('Characters').fill('Scout, Smith');
  await tab(page, 'Build order').click();
  await page.getByLabel('Who is building').selectOption('Smith');
  await expect(steps(page).nth(2)).toContainText('Smith (Officer) may not build');
  await tab(page, 'Guild').click();
  await page.getByRole('switch', { name: 'Officers may build' }).check();
  await tab(page, 'Build order').click();
  await expect(steps(page).nth(2)).not.toContainText('may not');
  await expect(steps(page).nth(3)).toContainText('may not raise the city rank');
});

test('the checklist follows a building that is moved by a run of keys', async ({ page }) => {
  await visitWith(page, city({ buildings: [{ type: 'crates', x: 2, z: 2 }] }));
  await tab(page, 'Build order').click();
  await expect(steps(page).last()).toContainText('Build Crates at 4, 134');
  await clickTile(page, [2, 2]);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await expect(steps(page).last()).toContainText('Build Crates at 6, 133');
  await steps(page).last().getByRole('checkbox').check();
  await expect(page.getByText('All built.')).toBeVisible();
});

test('builds on from a city that stands, as far as the gold goes', async ({ page }) => {
  const buildings = [2, 3].map((x) => ({ type: 'crates', x, z: 2 }));
  await visitWith(page, city({ buildings }));
  await button(page, 'Start from the city I have').click();
  await button(page, 'Part of it is built: mark which').click();
  for (const { x, z } of buildings) await clickTile(page, [x, z]);
  await expect(page.getByText('All built.')).toBeVisible();

  await choose(page, 'Banner Pole');
  await clickTile(page, [-3, 2]);
  await expect(remaining(page)).toContainText('20 gold to go');
  await expect(gold(page)).toHaveText('20');
  await button(page, 'Hide what is done').click();
  await expect(steps(page).first()).toContainText('Demolish Crates');
  await page.getByLabel('Gold in hand').fill('10');
  await page.keyboard.press('Enter');
  await expect(steps(page).last()).toContainText('Your gold runs out here');

  await button(page, 'Replace…').click();
  await button(page, 'This is built').click();
  await expect(page.getByText("a city's rank cannot be lowered")).toBeVisible();
});

test('shows a leak, closes it with one click, and says when no ring fits', async ({ page }) => {
  await visit(page);
  await tab(page, 'Walls').click();
  const outside = await tilePicture(page, [0, -12]);
  await clickTile(page, [0, -11]);
  await page.keyboard.press('Delete');
  await expect(page.getByText('Not sealed.')).toBeVisible();
  expect(await tilePicture(page, [0, -12])).not.toBe(outside);

  await button(page, 'Draw the ring').click();
  await expect(verdict(page)).toContainText('Buildable. The wall is sealed.');
  await expect(messages(page)).toContainText('The ring is drawn');
  await mapOf(page).press('Control+z');
  await expect(gold(page)).toHaveText('4,170');

  await page.getByLabel('Budget').fill('4000');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/With this ring the city costs .* too much/)).toBeVisible();

  await page.getByLabel('Walkway').fill('4');
  await expect(button(page, 'Draw the ring')).toBeDisabled();
  await expect(page.getByRole('list', { name: 'In the way' })).toContainText('Guild Hall');
});

test('Besiege opens a siege of the plan, and Back returns to it', async ({ page }) => {
  await visit(page);
  await chooseFromNameMenu(page, 'Duplicate');
  await expect(documentName(page)).toHaveText('Thornhold (copy)');
  await button(page, 'Besiege').click();
  await expect(page).toHaveURL(/#\/siege\/\w+$/);
  await expect(documentName(page)).toContainText('Thornhold (copy)');
  await page.goBack();
  await expect(gold(page)).toHaveText('4,175');
});
