import type { Page } from '@playwright/test';
import { clickTile, mapOf } from '../e2e/map';
import { documentName, dropFile, expectSaved, tab } from '../e2e/page';
import { noise } from '../src/art/shapes';
import { checkEdit } from '../src/engine/city/edit';
import type { Plan } from '../src/engine/city/plan';
import { tilesOf } from '../src/engine/city/tiles';
import { formatNumber } from '../src/engine/words';
import { at, planOf } from '../test/city';
import { cityRules } from '../test/data';
import { fullCity } from '../test/random-city';
import { busyMs, newPage, withBrowser } from './browser';
import { median, ms, type Row } from './measure';

const NUDGES = 40;
const LONE_NUDGES = 10;
const ARROWS = ['ArrowRight', 'ArrowLeft'];
const TARGET = '8 ms';
const NEXT_FRAME = 'new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))';

interface Case {
  name: string;
  plan: Plan;
  /** The tab that is open. */
  under: string;
  target?: string;
}

/** As many buildings as a file may hold, scattered: far over the maxima, and mostly off the land. */
function sprawl(): Plan {
  const { buildings } = cityRules;
  const heap = tilesOf({ x: 3, z: -55, width: 110, depth: 110 })
    .filter(({ x, z }) => noise(x, z) < 0.45)
    .slice(0, 4999)
    .map(({ x, z }, index) => at(index % 5 ? 'wall' : buildings[index % 14].id, x, z));
  return planOf(5, [...heap, at('lamp', -5, 0)]);
}

/** The main thread's time for each press of these keys in turn, with the frame that follows it. */
async function msForEachKey(page: Page, keys: readonly string[]): Promise<number> {
  const totalMs = await busyMs(page, async () => {
    for (let press = 0; press < NUDGES; press++) {
      await page.keyboard.press(keys[press % keys.length]!);
      await page.evaluate(NEXT_FRAME);
    }
  });
  // Not timed: Playwright's own checks can take the page's thread for over 100 ms.
  await expectSaved(page);
  return totalMs / NUDGES;
}

/** The same for a key that is pressed by itself, so that all which follows it counts in full. */
async function msForALoneKey(page: Page, keys: readonly string[]): Promise<number> {
  const times: number[] = [];
  for (let press = 0; press < LONE_NUDGES; press++)
    times.push(await busyMs(page, () => page.keyboard.press(keys[press % keys.length]!)));
  return median(times);
}

/** From the key to the saved plan. Each case has a fresh page, so that none profits from warm code. */
async function nudging(page: Page, { name, plan, under, target }: Case): Promise<Row> {
  await mapOf(page).waitFor();
  await dropFile(page, 'city.plan.json', { ...plan, name });
  await documentName(page).getByText(name).waitFor();
  await tab(page, under).click();
  const { x, z } = plan.buildings.findLast(
    (_, index) =>
      checkEdit(cityRules, plan, { kind: 'move', indexes: [index], dx: 1, dz: 0 }).length === 0,
  )!;
  // The first click fetches the rest of the app, and a message looks for a place. Neither is an edit.
  await busyMs(page, () => clickTile(page, [x, z]));
  await page.locator('[data-toast]').waitFor({ state: 'detached' });
  return {
    work: `Main-thread time for an edit of ${formatNumber(plan.buildings.length)} buildings: ${name}, under ${under}`,
    measured: `${ms(await msForEachKey(page, ARROWS))} in a run, ${ms(await msForALoneKey(page, ARROWS))} alone`,
    beside: `A key that does nothing: ${ms(await msForEachKey(page, ['j']))} and ${ms(await msForALoneKey(page, ['j']))}`,
    target,
  };
}

export function planEditsBench(): Promise<Row[]> {
  return withBrowser(async (browser, url) => {
    const full = fullCity();
    const standing = { cityRank: full.cityRank, buildings: full.buildings.slice(0, 60) };
    const progress = { standing, income: { goldPerWeek: 300, since: '2027-01-01' } };
    const cases: Case[] = [
      ...['Problems', 'Build order', 'Defence'].map((under) => ({
        name: 'a full city',
        plan: full,
        under,
        target: TARGET,
      })),
      { name: 'partly built and with dates', plan: { ...full, progress }, under: 'Build order' },
      { name: 'the largest plan', plan: sprawl(), under: 'Problems' },
    ];
    const rows: Row[] = [];
    for (const each of cases) {
      const page = await newPage(browser);
      await page.goto(url);
      rows.push(await nudging(page, each));
      await page.close();
    }
    return rows;
  });
}
