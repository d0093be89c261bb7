import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Browser, type Page } from '@playwright/test';
import sirv from 'sirv';
import { CHROMIUM_FLAGS, findChromium } from '../scripts/find-browser';

export const WATCH_MS = 8000;
const QUIET = { forMs: 250, busyMs: 3 };

/** Runs `job` with a fresh browser and the address of the built app. */
export async function withBrowser<T>(
  job: (browser: Browser, url: string) => Promise<T>,
): Promise<T> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  const server = createServer(sirv('dist/app')).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    return await job(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}

/** A page that counts its frames in `drawn`. */
export async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({
    // Few pixels with the same layout, so that a machine without a GPU still composes 60 frames a second.
    viewport: { width: 1440, height: 900 },
    deviceScaleFactor: 0.25,
    serviceWorkers: 'block',
  });
  // Filling triangles is the GPU's work. In software it would starve the page of frames, so it is left out.
  await page.addInitScript(`
    window.drawn = 0;
    WebGL2RenderingContext.prototype.drawElements = () => {};
    WebGL2RenderingContext.prototype.clear = () => void drawn++;`);
  // tsx wraps named functions in this, those that are sent to the page too.
  await page.addInitScript('window.__name = (named) => named');
  return page;
}

/** The main thread's processor time during `work`, which may read that clock as it goes. */
async function mainThreadMs(
  page: Page,
  work: (readMs: () => Promise<number>) => Promise<unknown>,
): Promise<number> {
  const client = await page.context().newCDPSession(page);
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  const readMs = async (): Promise<number> => {
    const { metrics } = await client.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
  const before = await readMs();
  await work(readMs);
  const after = await readMs();
  await client.detach();
  return after - before;
}

/** The main thread's processor time from `work` until it falls quiet, so lint and saving count too. */
export function busyMs(page: Page, work: () => Promise<unknown>): Promise<number> {
  return mainThreadMs(page, async (readMs) => {
    await work();
    let [before, now] = [-Infinity, await readMs()];
    while (now - before > QUIET.busyMs) {
      await page.waitForTimeout(QUIET.forMs);
      [before, now] = [now, await readMs()];
    }
  });
}

/** The frames drawn during `work`, and the main thread's processor time for each. */
export async function watch(
  page: Page,
  work = (): Promise<void> => page.waitForTimeout(WATCH_MS),
): Promise<{ frames: number; frameMs: number }> {
  let frames = 0;
  const busyMs = await mainThreadMs(page, async () => {
    const before = await page.evaluate<number>('drawn');
    await work();
    frames = (await page.evaluate<number>('drawn')) - before;
  });
  return { frames, frameMs: busyMs / frames };
}
