import { expect } from '@playwright/test';
import { clickTile, hoverTile, mapOf } from '../map';
import {
  button,
  chooseFromNameMenu,
  documentName,
  dropFile,
  expectSaved,
  messages,
  tab,
  test,
} from '../page';
import {
  at,
  drill,
  finalHash,
  gate,
  GATE_5,
  inspector,
  openScenario,
  scriptLines,
  seek,
  type,
} from './siege';

/** Open ground, with one rock at 80, 106. */
function terrainFile() {
  const bytes = Buffer.alloc(65_539);
  bytes[3 + 106 * 256 + 80] = 20;
  return bytes.toString('latin1');
}

const mapChoice = (page) => page.getByRole('combobox', { name: 'Map' });

test('forces, a start and upgrades change the battle and the bill', async ({ page }) => {
  await openScenario(page, drill());
  await tab(page, 'Forces').click();
  await button(page, 'Add a rival attacker').click();
  await button(page, 'Add group 4 of 7').click();
  await type(page, 'Group name', 'Scouts');
  await type(page, 'Players', '1');
  await button(page, 'Choose where it starts').click();
  await clickTile(page, [110, 106]);
  await expect(inspector(page)).toContainText('Attackers 2, Scouts');

  await tab(page, 'Castle').click();
  await page.getByRole('button', { name: /Gate 5.*level 0/ }).click();
  await page.getByRole('radiogroup', { name: 'Life level' }).getByLabel('2').check();
  await expect(page.getByTestId('bill')).toContainText('Total2,000,000 Zen, 5 jewels');
  await expect(gate(page, 5)).toContainText('3.50M');
  await page.getByRole('switch', { name: 'Destroyed' }).check();
  await expect(gate(page, 5)).toContainText('fallen');
  await expect(page.getByText('would add 9,500,000 Zen')).toBeVisible();
});

test('a dropped terrain is used and kept, and a wrong one is refused', async ({ page }) => {
  await openScenario(page, drill());
  await tab(page, 'Castle').click();
  for (const [content, cause] of [
    ['x'.repeat(131_076), 'does not decode'],
    ['short', 'has 5 bytes'],
    ['\x04'.repeat(65_539), "is not the castle's terrain"],
  ]) {
    await dropFile(page, 'Terrain31.att', content);
    await expect(messages(page)).toContainText(cause);
  }
  await expect(mapChoice(page).locator(':checked')).toHaveText('The castle (approximate)');

  await page.reload();
  await expect(mapOf(page)).toBeVisible();
  await dropFile(page, 'Terrain31.att', terrainFile());
  await expect(messages(page)).toContainText('is kept in this browser');
  await hoverTile(page, [80, 106]);
  await expect(inspector(page)).toContainText(/80, 106 · Blocked ground/);

  await expectSaved(page);
  await page.reload();
  await chooseFromNameMenu(page, 'New scenario');
  await expect(documentName(page)).toHaveText('New siege');
  await tab(page, 'Castle').click();
  await expect(mapChoice(page).locator(':checked')).toHaveText('Terrain: Terrain31.att');
});

test('a bad scenario gets its cause, and nothing is lost', async ({ page }) => {
  const crowded = drill({ attacking: [at(0, 'attack', 1, [250, 250])] });
  const [, raiders] = crowded.alliances;
  raiders.groups = Array.from({ length: 8 }, (_, slot) => ({
    ...raiders.groups[0],
    name: `Band ${slot + 1}`,
  }));
  await openScenario(page, crowded);
  const banner = page.getByRole('alert').filter({ hasText: 'cannot run yet' });
  await expect(banner).toContainText('has 8 groups, but an alliance has at most 7');
  await expect(banner).toContainText('the marker at 250, 250 is off the map');
  await expect(scriptLines(page)).toHaveCount(1);

  await dropFile(page, 'far.json', drill({ attacking: [at(0, 'attack', 1, [300, 5])] }));
  await expect(messages(page)).toContainText(/far\.json.*is off the map/);

  await button(page, 'Remove what does not fit').click();
  await tab(page, 'Forces').click();
  await page.getByRole('button', { name: /Band 8/ }).click();
  await button(page, 'Remove the group and its orders').click();
  await expect(banner).toHaveCount(0);
  await seek(page, '0:05');
});

test('changing the map says what was dropped, and can be undone', async ({ page }) => {
  const late = { ...at(0, 'attack', 1, [128, 128]), when: { event: 'gate-fell', id: 5 } };
  await openScenario(page, drill({ attacking: [late] }));
  await tab(page, 'Castle').click();
  await mapChoice(page).selectOption('City: Thornhold');
  await expect(messages(page)).toContainText('a script line of Raiders (this map has no gate 5)');
  await seek(page, '0:05');
  await messages(page).getByRole('button', { name: 'Undo' }).click();
  await tab(page, 'Orders').click();
  await expect(scriptLines(page)).toHaveText([/Gate 5 falls/]);

  await tab(page, 'Castle').click();
  await mapChoice(page).selectOption('City: Thornhold');
  await type(page, 'Seed', '9');
  await messages(page).getByRole('button', { name: 'Undo' }).click();
  await expect(messages(page)).toContainText('The scenario has changed since');
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('9');
});

test('a plan is besieged, and Back returns to it', async ({ page }) => {
  await page.goto('#/plan/example-thornhold');
  await button(page, 'Besiege').click();
  await expect(documentName(page)).toHaveText('Thornhold (besieged)');
  await hoverTile(page, [128, 128]);
  await expect(inspector(page)).toContainText('The Cornerstone');
  expect(await finalHash(page)).toMatch(/^[0-9a-f]{16}$/);
  await page.goBack();
  await expect(documentName(page)).toHaveText('Thornhold');
});

test('a link opens the same battle, read-only', async ({ page }) => {
  await openScenario(page, drill({ attacking: [at(0, 'attack', 1, GATE_5)] }));
  const hash = await finalHash(page);
  await button(page, 'Share').click();
  const field = page.getByRole('dialog').getByRole('textbox');
  await expect(field).toHaveValue(/#\/siege\/shared\//);
  const link = await field.inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await button(page, 'Editor').click();
  expect(await finalHash(page)).toBe(hash);
  await clickTile(page, [100, 105]);
  await expect(messages(page)).toContainText('read-only');
  await expect(scriptLines(page)).toHaveCount(1);
});
