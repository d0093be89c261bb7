import { expect } from '@playwright/test';
import { clickTile, dragTiles } from '../map';
import { button, downloaded, expectAccessible, test } from '../page';
import { at, clock, drill, GATE_4, GATE_5, openScenario, scriptLines, type } from './siege';

test('a phase is planned in the editor, and a player reads their job from its link', async ({
  page,
}) => {
  const scenario = { ...drill({ attacking: [at(0, 'attack', 1, GATE_5)] }), version: 2 };
  const members = [
    { class: 'knight', count: 11 },
    { class: 'lord', name: 'Lord 1', job: 'crown' },
  ];
  scenario.alliances[1].groups = [{ name: 'Ram', members, start: { x: 80, y: 104 } }];
  await openScenario(page, scenario);
  const phases = page.getByTestId('phase');
  const drawing = page.getByRole('list', { name: 'Drawing' });

  await button(page, 'Add a phase').click();
  await type(page, 'Name', 'Swing left');
  await type(page, 'What to tell the players', '@everyone go *now*');
  await clickTile(page, GATE_4);
  await button(page, 'Draw it').click();
  await dragTiles(page, [90, 104], [70, 108]);
  await expect(phases).toHaveText([/Phase 1/, /Swing left.*Gate 5 falls · \d/]);
  await expect(scriptLines(page).last()).toContainText(/Gate 5 falls.*attack Gate 4/);
  await button(page, 'Move the phase earlier').click();
  await expect(phases.first()).toContainText('Swing left');
  await button(page, 'Undo').click();
  await expect(phases.last()).toContainText('Swing left');
  await expect(drawing).toContainText('Gold arrow');
  await expectAccessible(page);

  await button(page, 'Briefing').click();
  await button(page, 'Post').click();
  await expect(page.getByRole('dialog')).toContainText('@\u200Beveryone go \\*now\\*');
  const sheet = await downloaded(page, () => button(page, 'Save all on a sheet').click());
  expect(sheet.subarray(1, 4).toString()).toBe('PNG');
  expect(sheet.length).toBeGreaterThan(100_000);
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(page.getByTestId('save-state')).toHaveText('Read-only');

  await expect(clock(page)).not.toHaveText('0:00');
  await expect(drawing).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('heading', { name: 'Swing left' })).toBeVisible();
  await expect(drawing).toContainText('Gold arrow');
  await page.getByLabel('Show the job of').selectOption('Lord 1');
  await expect(page.getByRole('list', { name: 'Your job' })).toContainText(
    /Attack Gate 4.*take the crown/,
  );
  await expectAccessible(page);

  await button(page, 'Editor').click();
  await expect(button(page, 'Make a copy')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('list', { name: 'Your job' })).toContainText('Attack Gate 5');
});
