import { expect } from '@playwright/test';
import { mapOf } from '../map';
import { button, documentName, dropFile, tab } from '../page';

export const GATE_4 = [67, 114];
export const GATE_5 = [93, 114];
export const GATE_6 = [119, 114];

export const clock = (page) => page.getByTestId('clock');
export const gate = (page, id) => page.getByTestId(`gate-${id}`);
export const group = (page, number) => page.getByTestId(`group-${number}`);
export const inspector = (page) => page.getByTestId('inspector');
export const events = (page) => page.getByRole('region', { name: 'Events' });
export const scriptLines = (page) => page.getByTestId('script-line');

export const at = (second, action, number, [x, y]) => ({
  when: { second },
  action,
  group: number,
  x,
  y,
});

/** A mighty ram that waits before the outer wall, and guards who stay far from it. */
export function drill({ attacking = [at(0, 'wait', 1, [80, 104])], ...rest } = {}) {
  const troops = { class: 'infantry', teleporters: 0 };
  return {
    format: 'bastide-scenario',
    version: 1,
    name: 'Drill',
    minutes: 5,
    ramPercent: 5000,
    alliances: [
      {
        name: 'Guards',
        crest: 'tide',
        groups: [{ ...troops, name: 'Watch', size: 5 }],
        script: { defending: [at(0, 'wait', 1, [94, 146])] },
      },
      {
        name: 'Raiders',
        crest: 'sun',
        groups: [{ ...troops, name: 'Ram', size: 12, start: { x: 80, y: 104 } }],
        script: { attacking },
      },
    ],
    ...rest,
  };
}

export async function openScenario(page, scenario) {
  await page.goto('#/siege/example-skirmish-at-the-gate');
  await expect(mapOf(page)).toBeVisible();
  await dropFile(page, 'drill.scenario.json', scenario);
  await expect(documentName(page)).toHaveText(scenario.name);
  await expect(mapOf(page)).toBeVisible();
}

export async function seek(page, minutesAndSeconds) {
  const [minutes, seconds] = minutesAndSeconds.split(':').map(Number);
  await page.getByRole('slider', { name: 'Time' }).fill(String(60 * minutes + seconds));
  await expect(page.locator('[aria-busy=false]').getByTestId('clock')).toHaveText(
    minutesAndSeconds,
  );
}

export async function playFast(page) {
  await page.getByRole('radio', { name: '64×' }).check();
  await button(page, 'Play').click();
}

export async function type(page, label, text) {
  const field = page.getByRole('textbox', { name: label, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

export async function finalHash(page) {
  await tab(page, 'Report').click();
  return page.getByTestId('hash').textContent();
}
