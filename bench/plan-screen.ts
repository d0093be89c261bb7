import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { mapOf, tilePoint } from '../e2e/map';
import { documentName, dropFile } from '../e2e/page';
import { choose } from '../e2e/plan/planner';
import { formatClock } from '../src/engine/siege/time';
import { fullCity } from '../test/random-city';
import { newPage, watch, WATCH_MS, withBrowser } from './browser';
import { median, ms, type Row } from './measure';

const MOVES = 200;
const SEEKS = 60;
const BATTLE_SECONDS = 120 * 60;

/** Ours is the first callback of each frame, so the second of them sees exactly one frame's drawing. */
const NOTE_PROMPT_FRAMES = `
  addEventListener('pointermove', () => {
    const before = drawn;
    window.isPrompt = new Promise((resolve) =>
      requestAnimationFrame(() => requestAnimationFrame(() => resolve(drawn > before))));
  }, { capture: true })`;

async function firstScreen(page: Page, url: string): Promise<Row> {
  const scripts: Promise<Buffer>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await page.goto(url);
  await mapOf(page).waitFor();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  return {
    work: 'Gzipped script for the first screen',
    measured: `${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB`,
    target: '330 kB',
  };
}

async function pointerToGhost(page: Page): Promise<Row> {
  await dropFile(page, 'full.plan.json', { ...fullCity(), name: 'Full' });
  await documentName(page).getByText('Full').waitFor();
  await choose(page, 'Barracks');
  const points: { x: number; y: number }[] = [];
  for (let move = 0; move < MOVES; move++) {
    points.push(await tilePoint(page, [((move * 7) % 23) - 11, ((move * 5) % 19) - 9]));
  }
  await page.evaluate(NOTE_PROMPT_FRAMES);
  let prompt = 0;
  const { frames, frameMs } = await watch(page, async () => {
    for (const { x, y } of points) {
      await page.mouse.move(x, y);
      if (await page.evaluate('isPrompt')) prompt++;
    }
  });
  return {
    work: 'Pointer to ghost, full rank 5 city',
    measured: `the next frame for ${prompt} of ${MOVES} moves, with ${ms((frames * frameMs) / MOVES)} on the main thread for each`,
    target: 'the next frame',
  };
}

async function idle(page: Page): Promise<Row> {
  await page.waitForTimeout(WATCH_MS / 4);
  const { frames } = await watch(page);
  return { work: 'Frames drawn by an idle Plan screen', measured: `${frames}`, target: 'none' };
}

/** From the slider's event until the clock shows that second and the map has been drawn for it. */
function seekMs(page: Page, second: number): Promise<number> {
  return page.evaluate(`(async () => {
    const slider = document.querySelector('[aria-label=Time]');
    const clock = () => document.querySelector('[aria-busy=false] [data-testid=clock]')?.textContent;
    const [began, before] = [performance.now(), drawn];
    Reflect.set(HTMLInputElement.prototype, 'value', ${second}, slider);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    const frame = () => new Promise(requestAnimationFrame);
    do await frame();
    while (clock() !== '${formatClock(second)}');
    do await new Promise((resolve) => setTimeout(resolve));
    while (drawn === before);
    return performance.now() - began;
  })()`);
}

/** A page and its workers share one process, which is the browser's largest renderer. */
async function tabMegabytes(browser: Browser): Promise<number> {
  const client = await browser.newBrowserCDPSession();
  const { processInfo } = await client.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join(',')], { encoding: 'utf8' });
  return Math.round((Math.max(...kibibytes.split('\n').map(Number)) * 1024) / 1e6);
}

async function wholeBattle(browser: Browser, url: string): Promise<Row[]> {
  const page = await newPage(browser);
  await page.goto(`${url}#/siege/example-full-house`);
  await mapOf(page).waitFor();
  await seekMs(page, BATTLE_SECONDS);
  const computed = await tabMegabytes(browser);
  const times: number[] = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    times.push(await seekMs(page, (seek * 4451) % BATTLE_SECONDS));
  }
  return [
    {
      work: 'From a seek to its frame on screen, anywhere in `full-house`',
      measured: `${ms(median(times))}, and ${ms(Math.max(...times))} for the slowest of ${SEEKS}`,
      target: '100 ms',
    },
    {
      work: "The tab's resident memory, with its workers, after all 120 minutes",
      measured: `${computed} MB, and ${await tabMegabytes(browser)} MB after the seeks`,
      target: '500 MB',
    },
  ];
}

export async function planScreenBench(): Promise<Row[]> {
  const planRows = await withBrowser(async (browser, url) => {
    const page = await newPage(browser);
    return [await firstScreen(page, url), await pointerToGhost(page), await idle(page)];
  });
  return [...planRows, ...(await withBrowser(wholeBattle))];
}
