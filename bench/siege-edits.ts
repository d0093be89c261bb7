import type { Browser, Locator, Page } from '@playwright/test';
import { mapOf, tilePoint } from '../e2e/map';
import { button, documentName, dropFile } from '../e2e/page';
import { noise } from '../src/art/shapes';
import type { Drawing } from '../src/engine/drawing/drawing';
import type { Point } from '../src/engine/point';
import type { Scenario } from '../src/engine/siege/scenario';
import { formatNumber } from '../src/engine/words';
import { guildPlan } from '../test/guild-plan';
import { busyMs, newPage, withBrowser } from './browser';
import { ms, type Row } from './measure';

/** The usual size, ten times that, and the limits. */
const SIZES = [
  { players: 60, strokes: 6 },
  { players: 600, strokes: 60 },
  { players: 1000, strokes: 190 },
];
const CLASSES = ['BK', 'SM', 'Muse Elf', 'EE', 'MG', 'Dark Lord', 'SUM', 'RF'];
const STROKE_POINTS = 25;
const MOVES = 30;

function listOf(players: number): string {
  return Array.from({ length: players }, (_, at) => {
    const name = Math.floor(noise(at, 1) * 36 ** 5).toString(36);
    return `${at + 1}. Mu${name}${at} - ${CLASSES[at % CLASSES.length]}`;
  }).join('\n');
}

function drawingOf(strokes: number): Drawing {
  return Array.from({ length: strokes }, (_, stroke) => ({
    kind: 'pen',
    colour: 'red',
    points: Array.from({ length: STROKE_POINTS }, (__, at) => [
      50 + 2 * at + Math.round(40 * noise(stroke, 0)),
      40 + Math.round(90 * noise(stroke, 1) + 6 * noise(stroke, at + 2)),
    ]),
  }));
}

async function middleOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** The times to press and begin, to move once more, and to release. */
async function drag(page: Page, from: Point, to: Point): Promise<number[]> {
  await busyMs(page, () => page.mouse.move(from.x, from.y));
  const press = await busyMs(page, async () => {
    await page.mouse.down();
    await page.mouse.move(from.x + 12, from.y, { steps: 2 });
  });
  const moves = await busyMs(page, () => page.mouse.move(to.x, to.y, { steps: MOVES }));
  return [press, moves / MOVES, await busyMs(page, () => page.mouse.up())];
}

async function edit(browser: Browser, url: string, size: (typeof SIZES)[number]): Promise<Row[]> {
  // A short battle, so that the simulator's news soon ends.
  const scenario: Scenario = { ...(await guildPlan()), minutes: 1 };
  scenario.alliances[1]!.drawing = drawingOf(size.strokes);
  const page = await newPage(browser);
  await page.goto(`${url}#/siege`);
  await mapOf(page).waitFor();
  await dropFile(page, 'plan.json', scenario);
  await documentName(page).getByText(scenario.name).waitFor();
  await dropFile(page, 'list.txt', 'Axe - BK');
  await busyMs(page, () => button(page, 'Paste a list instead').click());

  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate((list) => navigator.clipboard.writeText(list), listOf(size.players));
  await page.locator('textarea').focus();
  const paste = await busyMs(page, () => page.keyboard.press('ControlOrMeta+v'));
  // By CSS, since finding a role among thousands of elements would count as the page's work.
  const seats = page.locator('[data-seat]');
  const shareOut = await busyMs(page, async () => {
    await page.locator('button:has-text("players in parties")').click();
    await seats.first().waitFor();
  });
  const swap = await drag(page, await middleOf(seats.nth(0)), await middleOf(seats.nth(7)));
  await page.keyboard.press('Escape');
  await mapOf(page).press('s');
  await busyMs(page, () => page.keyboard.press('p'));
  const pen = await drag(page, await tilePoint(page, [70, 80]), await tilePoint(page, [120, 100]));
  const share = await middleOf(button(page, 'Share'));
  const link = await busyMs(page, async () => {
    await page.mouse.click(share.x, share.y);
    await page.locator('input[value*="/shared/"]').waitFor();
  });
  await page.close();

  const [players, strokes] = [`${formatNumber(size.players)} players`, `${size.strokes} strokes`];
  return [
    { work: `Paste a list of ${players}`, measured: ms(paste) },
    { work: `Put ${players} in parties`, measured: ms(shareOut) },
    { work: `Drag one of ${players}: lift, move, drop`, measured: swap.map(ms).join(', ') },
    { work: `Draw over ${strokes}: press, move, release`, measured: pen.map(ms).join(', ') },
    { work: `Open Share for ${players} and ${strokes}`, measured: ms(link) },
  ];
}

/** All are the main thread's processor time, until it falls quiet. */
export function siegeEditsBench(): Promise<Row[]> {
  return withBrowser(async (browser, url) => {
    const rows = [];
    for (const size of SIZES) rows.push(...(await edit(browser, url, size)));
    return rows;
  });
}
