import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { CHROMIUM_FLAGS, findChromium } from '../scripts/find-chromium';
import { ms, type Row } from './measure';

const WATCH_MS = 8000;
const DOTS = 4000;
/** Few pixels with the same layout, so that a machine without a GPU still composes 60 frames a second. */
const WINDOW = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 0.25 };

/** The main thread's processor time for each frame, which the page counts in `drawn`. */
async function watch(page: Page): Promise<{ frames: number; frameMs: number }> {
  const client = await page.context().newCDPSession(page);
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (): Promise<[number, number]> => {
    const { metrics } = await client.send('Performance.getMetrics');
    const busy = metrics.find(({ name }) => name === 'TaskDuration')!.value;
    return [await page.evaluate<number>('drawn'), 1000 * busy];
  };
  const [framesBefore, msBefore] = await read();
  await page.waitForTimeout(WATCH_MS);
  const [framesAfter, msAfter] = await read();
  await client.detach();
  const frames = framesAfter - framesBefore;
  return { frames, frameMs: (msAfter - msBefore) / frames };
}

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

export async function siegeScreenBench(): Promise<Row[]> {
  const server = createServer(sirv('dist/app')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage(WINDOW);
    // Filling triangles is the GPU's work. In software it would starve the page of frames, so it is left out.
    await page.addInitScript(`
      window.drawn = 0;
      WebGL2RenderingContext.prototype.drawElements = () => {};
      WebGL2RenderingContext.prototype.clear = () => void drawn++;`);
    const { port } = server.address() as AddressInfo;
    await page.goto(`http://127.0.0.1:${port}/#/siege/example-full-house`);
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

    const konva = await konvaFrameMs(await browser.newPage(WINDOW));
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
  } finally {
    await browser.close();
    server.close();
  }
}
