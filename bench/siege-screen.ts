import type { Browser, Page } from '@playwright/test';
import { newPage, watch, WATCH_MS, withBrowser } from './browser';
import { ms, type Row } from './measure';

const DOTS = 4000;

/** Close up, the camera follows the fight from the first minute on, and players are tokens. */
const CASES = [
  { scenario: 'full-house', speed: 64, isClose: false },
  { scenario: 'full-house', speed: 4, isClose: true },
  { scenario: 'siege-night', speed: 4, isClose: true },
];

async function konvaFrameMs(page: Page): Promise<number> {
  await page.setContent('<div id="board"></div>');
  await page.addScriptTag({ path: 'bench/node_modules/konva/konva.min.js' });
  await page.evaluate(`
    window.drawn = 0;
    const layer = new Konva.Layer({ listening: false });
    new Konva.Stage({ container: 'board', width: 844, height: 728 }).add(layer);
    const dots = Array.from({ length: ${DOTS} }, () => new Konva.Circle({ radius: 3, fill: 'orange' }));
    layer.add(...dots);
    new Konva.Animation(() => {
      drawn++;
      dots.forEach((dot, index) => dot.position({ x: (index * 13 + drawn) % 844, y: (index * 7) % 728 }));
    }, layer).start();
    undefined`);
  return (await watch(page)).frameMs;
}

async function playedSeconds(page: Page): Promise<number> {
  return Number(await page.getByRole('slider', { name: 'Time' }).inputValue());
}

async function play(
  browser: Browser,
  url: string,
  { scenario, speed, isClose }: (typeof CASES)[number],
): Promise<{ work: string; measured: string; idleFrames: number }> {
  const page = await newPage(browser);
  await page.goto(`${url}#/siege/example-${scenario}`);
  await page.getByRole('radio', { name: `${speed}×`, exact: true }).check();
  if (isClose) {
    await page.getByRole('slider', { name: 'Time' }).fill('60');
    await page.getByRole('button', { name: 'Follow the fight' }).click();
  }
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForTimeout(WATCH_MS / 2);

  const [from, began] = [await playedSeconds(page), performance.now()];
  const playing = await watch(page);
  const reached = (1000 * ((await playedSeconds(page)) - from)) / (performance.now() - began);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.waitForTimeout(WATCH_MS / 4);
  const idle = await watch(page, () => page.waitForTimeout(WATCH_MS / 4));
  await page.close();
  const perSecond = Math.round((1000 * playing.frames) / WATCH_MS);
  return {
    work: `Main-thread time for a frame of the Siege screen, \`${scenario}\` ${isClose ? 'close up ' : ''}at ${speed}×`,
    measured: `${ms(playing.frameMs)}, at ${perSecond} frames a second and ${Math.round(reached)}×`,
    idleFrames: idle.frames,
  };
}

export function siegeScreenBench(): Promise<Row[]> {
  return withBrowser(async (browser, url) => {
    const played = [];
    for (const one of CASES) played.push(await play(browser, url, one));
    const konva = await konvaFrameMs(await newPage(browser));
    const idleFrames = Math.max(...played.map((one) => one.idleFrames));
    return [
      ...played.map(({ work, measured }) => ({
        work,
        measured,
        beside: `a bare Konva layer of 4,000 dots: ${ms(konva)}`,
        target: 'a quarter of it',
      })),
      { work: 'Frames drawn by a paused Siege screen', measured: `${idleFrames}`, target: 'none' },
    ];
  });
}
