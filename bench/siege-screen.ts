import type { Page } from '@playwright/test';
import { newPage, watch, WATCH_MS, withBrowser } from './browser';
import { ms, type Row } from './measure';

const DOTS = 4000;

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

export function siegeScreenBench(): Promise<Row[]> {
  return withBrowser(async (browser, url) => {
    const page = await newPage(browser);
    await page.goto(`${url}#/siege/example-full-house`);
    await page.getByRole('radio', { name: '64×' }).check();
    await page.getByRole('button', { name: 'Play' }).click();
    await page.waitForTimeout(WATCH_MS / 2);

    const [from, began] = [await playedSeconds(page), performance.now()];
    const playing = await watch(page);
    const speed = (1000 * ((await playedSeconds(page)) - from)) / (performance.now() - began);
    await page.getByRole('button', { name: 'Pause' }).click();
    await page.waitForTimeout(WATCH_MS / 4);
    const idle = await watch(page);
    await page.close();

    const konva = await konvaFrameMs(await newPage(browser));
    const perSecond = Math.round((1000 * playing.frames) / WATCH_MS);
    return [
      {
        work: 'Main-thread time for a frame of the Siege screen, `full-house` at 64×',
        measured: `${ms(playing.frameMs)}, at ${perSecond} frames a second and ${Math.round(speed)}×`,
        beside: `a bare Konva layer of 4,000 dots: ${ms(konva)}`,
        target: 'a quarter of it',
      },
      { work: 'Frames drawn by a paused Siege screen', measured: `${idle.frames}`, target: 'none' },
    ];
  });
}
