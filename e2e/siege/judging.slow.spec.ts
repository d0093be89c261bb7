import { expect } from '@playwright/test';
import { inNode } from '../../scripts/siege-hash';
import { newDraft } from '../../src/engine/drafts/draft';
import { button, expectAccessible, tab, test } from '../page';
import { at, clock, drill, finalHash, openScenario, scriptLines, seek, type } from './siege';

const THRONE_ROOM = [176, 202];
const SWITCHES_AND_CROWN = [
  [167, 194],
  [184, 195],
  [176, 212],
];

/** Three groups that start in the throne room, far from the guards. */
function inThroneRoom(name, attacking) {
  const scenario = drill({ name, attacking, minutes: 2, statuesLock: false });
  const [x, y] = THRONE_ROOM;
  const raiders = scenario.alliances[1];
  raiders.groups = [1, 2, 3].map(() => ({ ...raiders.groups[0], start: { x, y } }));
  return scenario;
}

const coup = inThroneRoom(
  'Coup',
  SWITCHES_AND_CROWN.map((spot, slot) => at(0, 'attack', slot + 1, spot)),
);
const nap = inThroneRoom(
  'Nap',
  [1, 2, 3].map((number) => at(0, 'wait', number, THRONE_ROOM)),
);
const misfit = inThroneRoom('Misfit', [
  { when: { event: 'gate-fell', id: 9 }, action: 'release', group: 1 },
]);

test('the odds compare two scripts, and a run can be watched', async ({ page }) => {
  await openScenario(page, coup);
  await openScenario(page, misfit);
  await openScenario(page, nap);
  await tab(page, 'Odds').click();
  await type(page, 'Runs', '8');
  const rivals = page.getByLabel('Compare this script with');
  await expect(rivals.getByRole('option')).toHaveText(['Nothing', 'No script', 'Coup']);
  await rivals.selectOption('Coup');
  await button(page, 'Estimate the odds').click();
  await expect(page.getByText('“Coup” is better.')).toBeVisible();
  await expect(button(page, 'Estimate the odds')).toBeVisible();
  await expect(page.getByTestId('win-rate')).toHaveText('under 5 % likely at most 33 %');
  await expectAccessible(page);

  await page.getByRole('button', { name: /Seed 3,.*won/ }).click();
  await expect(page.getByText('Watching one run')).toBeVisible();
  await page.getByRole('radio', { name: 'Attacking' }).check();
  await expect(scriptLines(page).last()).toContainText('3): attack the crown');
  await button(page, 'Briefing').click();
  await button(page, 'Post').click();
  await expect(page.getByRole('dialog')).toContainText('Attack the crown');
  await page.keyboard.press('Escape');
  await button(page, 'Editor').click();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('not the run that you are watching');
  await page.keyboard.press('Escape');
  await tab(page, 'Report').click();
  await expect(page.getByRole('tabpanel', { name: 'Report' })).toContainText('Raiders wins');
  await button(page, 'Stop watching').click();
  await expect(page.getByRole('tabpanel', { name: 'Report' })).toContainText('Guards wins');

  await tab(page, 'Castle').click();
  await type(page, 'Seed', '9');
  await tab(page, 'Odds').click();
  await expect(page.getByText('Out of date.')).toBeVisible();
  await expect(rivals.locator(':checked')).toHaveText('Coup');
});

test('a long estimate can be cancelled, and keeps what is done', async ({ page }) => {
  await openScenario(page, drill({ minutes: 600 }));
  await tab(page, 'Odds').click();
  await type(page, 'Runs', '1000');
  await button(page, 'Estimate the odds').click();
  await expect(page.getByTestId('win-rate')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers().filter((it) => /trials/.test(it.url())).length).toBe(0);
  await expect(page.getByTestId('win-rate')).toBeVisible();
});

test('a loss is explained, and a better plan is taken and undone', async ({ page }) => {
  await openScenario(page, nap);
  await tab(page, 'Odds').click();
  await type(page, 'Runs', '2');
  await button(page, 'Find out why').click();
  await expect(page.getByText('In 2 of 2 lost runs we never take the crown.')).toBeVisible();
  await button(page, 'See it at 1:30').first().click();
  await expect(clock(page)).toHaveText('1:30');

  await type(page, 'Battles to spend', '60');
  await button(page, 'Find me a plan').click();
  await expect(page.getByText(/better\. Yours wins under 5 %/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Take this plan').first().click();
  await expect(button(page, /^Taken: see/)).toBeVisible();
  await button(page, 'Undo').click();
  await expect(button(page, /^Taken: see/)).toBeHidden();
  await expect(scriptLines(page)).toHaveCount(3);
});

test('a sweep sizes the enemy, and a ram time calibrates the model', async ({ page }) => {
  await openScenario(page, coup);
  await tab(page, 'Odds').click();
  await type(page, 'Runs', '2');
  await button(page, 'Find our limit').click();
  await expect(page.getByText('We still win half or more against 40 enemies')).toBeVisible();

  await type(page, 'breaks it in (min:s)', '2:00');
  await button(page, 'Calibrate the model').click();
  await expect(page.getByText(/Ram now breaks Gate 6 in (1:5|2:0)\d/)).toBeVisible();
  await expect(page.getByLabel('Damage to gates and walls')).not.toHaveValue('5,000');
});

test('a change of the game data keeps the playhead, and outdates the odds', async ({ page }) => {
  const adopted = newDraft('House rules');
  await page.addInitScript(
    (stored) => localStorage.setItem('bastide-rules', stored),
    JSON.stringify({ version: 1, state: { adopted } }),
  );
  await openScenario(page, coup);
  await seek(page, '1:10');
  await tab(page, 'Odds').click();
  await type(page, 'Runs', '2');
  await button(page, 'Estimate the odds').click();
  await expect(page.getByTestId('win-rate')).toBeVisible();

  await button(page, 'Reset').click();
  await expect(tab(page, 'Battle')).toHaveAttribute('aria-selected', 'true');
  await expect(clock(page)).toHaveText('1:10');
  await tab(page, 'Odds').click();
  await expect(page.getByText('The game data has changed since.')).toBeVisible();
  await openScenario(page, nap);
  await expect(clock(page)).toHaveText('0:00');
});

for (const name of ['skirmish', 'thornhold']) {
  test(`${name} ends with the same hash in Chromium as in Node`, async ({ page }) => {
    const { address, hash } = inNode(name);
    await page.goto(address);
    expect(await finalHash(page)).toBe(hash);
  });
}
