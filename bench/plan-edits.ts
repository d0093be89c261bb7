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
import { mainThreadMs, newPage, withBrowser } from './browser';
import { ms, type Row } from './measure';

const NUDGES = 40;
const TARGET = '8 ms';
const NEXT_FRAME = 'new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))';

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
  const busyMs = await mainThreadMs(page, async () => {
    for (let press = 0; press < NUDGES; press++) {
      await page.keyboard.press(keys[press % keys.length]!);
      await page.evaluate(NEXT_FRAME);
    }
    await expectSaved(page);
  });
  return busyMs / NUDGES;
}

/** From the key to the saved plan, with the tab that is open. */
async function nudging(page: Page, name: string, plan: Plan, target?: string): Promise<Row> {
  await dropFile(page, 'city.plan.json', { ...plan, name });
  await documentName(page).getByText(name).waitFor();
  const { x, z } = plan.buildings.findLast(
    (_, index) =>
      checkEdit(cityRules, plan, { kind: 'move', indexes: [index], dx: 1, dz: 0 }).length === 0,
  )!;
  await clickTile(page, [x, z]);
  return {
    work: `Main-thread time for an edit of ${formatNumber(plan.buildings.length)} buildings: ${name}`,
    measured: ms(await msForEachKey(page, ['ArrowRight', 'ArrowLeft'])),
    beside: `A key that does nothing: ${ms(await msForEachKey(page, ['j']))}`,
    target,
  };
}

export function planEditsBench(): Promise<Row[]> {
  return withBrowser(async (browser, url) => {
    const page = await newPage(browser);
    await page.goto(url);
    await mapOf(page).waitFor();
    const full = fullCity();
    const standing = { cityRank: full.cityRank, buildings: full.buildings.slice(0, 60) };
    const progress = { standing, income: { goldPerWeek: 300, since: '2027-01-01' } };
    const rows = [
      await nudging(page, 'a full rank 5 city', full, TARGET),
      await nudging(page, 'the same, partly built and with dates', { ...full, progress }),
      await nudging(page, 'the largest plan', sprawl()),
    ];
    // What the defence adds is the gap between these two.
    for (const name of ['Problems', 'Defence']) {
      await tab(page, name).click();
      rows.push(await nudging(page, `a full city, under ${name}`, full, TARGET));
    }
    return rows;
  });
}
