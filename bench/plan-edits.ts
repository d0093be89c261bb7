import type { Page } from '@playwright/test';
import { clickTile, mapOf, tilePoint } from '../e2e/map';
import { documentName, dropFile, tab } from '../e2e/page';
import { noise } from '../src/art/shapes';
import { checkEdit } from '../src/engine/city/edit';
import type { Plan } from '../src/engine/city/plan';
import { tilesOf } from '../src/engine/city/tiles';
import { formatNumber } from '../src/engine/words';
import { at, planOf } from '../test/city';
import { cityRules } from '../test/data';
import { fullCity } from '../test/random-city';
import { newPage, watch, withBrowser } from './browser';
import { ms, type Row } from './measure';

const NUDGES = 40;

/** As many buildings as a file may hold, scattered: far over the maxima, and mostly off the land. */
function sprawl(): Plan {
  const { buildings } = cityRules;
  const heap = tilesOf({ x: 3, z: -55, width: 110, depth: 110 })
    .filter(({ x, z }) => noise(x, z) < 0.45)
    .slice(0, 4999)
    .map(({ x, z }, index) => at(index % 5 ? 'wall' : buildings[index % 14].id, x, z));
  return planOf(5, [...heap, at('lamp', -5, 0)]);
}

/** From the key to the saved plan, with the tab that is open. */
async function nudging(page: Page, name: string, plan: Plan): Promise<Row> {
  await dropFile(page, 'city.plan.json', { ...plan, name });
  await documentName(page).getByText(name).waitFor();
  const { x, z } = plan.buildings.findLast(
    (_, index) =>
      checkEdit(cityRules, plan, { kind: 'move', indexes: [index], dx: 1, dz: 0 }).length === 0,
  )!;
  await clickTile(page, [x, z]);
  const { frames, frameMs } = await watch(page, async () => {
    for (let nudge = 0; nudge < NUDGES; nudge++) {
      await page.keyboard.press(nudge % 2 ? 'ArrowLeft' : 'ArrowRight');
      await tilePoint(page, [x, z]);
    }
  });
  return {
    work: `Main-thread time for an edit of ${formatNumber(plan.buildings.length)} buildings: ${name}`,
    measured: ms((frames * frameMs) / NUDGES),
  };
}

export function planEditsBench(): Promise<Row[]> {
  return withBrowser(async (browser, url) => {
    const page = await newPage(browser);
    await page.goto(url);
    await mapOf(page).waitFor();
    const rows = [
      await nudging(page, 'a full rank 5 city', fullCity()),
      await nudging(page, 'the largest plan', sprawl()),
    ];
    // What the defence adds is the gap between these two.
    for (const name of ['Problems', 'Defence']) {
      await tab(page, name).click();
      rows.push(await nudging(page, `a full city, under ${name}`, fullCity()));
    }
    return rows;
  });
}
