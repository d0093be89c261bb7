import type { Browser, Locator } from '@playwright/test';
import { mapOf } from '../e2e/map';
import { button, tab } from '../e2e/page';
import { sumOf } from '../src/engine/lists';
import { newPage, withBrowser } from './browser';
import { ms, type Row } from './measure';

const PATIENCE_MS = 300_000;

/** The processor time of the page and its workers, which a busy machine does not stretch. */
async function processorMs(browser: Browser): Promise<number> {
  const client = await browser.newBrowserCDPSession();
  const { processInfo } = await client.send('SystemInfo.getProcessInfo');
  await client.detach();
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  return 1000 * sumOf(renderers, ({ cpuTime }) => cpuTime);
}

type Milestone = [work: string, sign: Locator, target: string];

/** A row for each milestone, counted from the click. */
async function afterClick(browser: Browser, on: Locator, milestones: Milestone[]): Promise<Row[]> {
  await on.hover();
  const [busyBefore, began] = [await processorMs(browser), performance.now()];
  await on.click();
  const rows: Row[] = [];
  for (const [work, sign, target] of milestones) {
    await sign.waitFor({ timeout: PATIENCE_MS });
    const measured = ms(performance.now() - began);
    const busy = ms((await processorMs(browser)) - busyBefore);
    rows.push({ work, measured, beside: `${busy} of processor time, over all threads`, target });
  }
  return rows;
}

/** What a player waits for on Thornhold, each in a browser that has fought no battle yet. */
export async function designScreenRows(): Promise<Row[]> {
  const defence = await withBrowser(async (browser, url) => {
    const page = await newPage(browser);
    await page.goto(url);
    await mapOf(page).waitFor();
    const figure = page.getByTestId('holds').getByText('Likely');
    return afterClick(browser, tab(page, 'Defence'), [['The first defence figure', figure, '3 s']]);
  });
  const design = await withBrowser(async (browser, url) => {
    const page = await newPage(browser);
    await page.goto(url);
    await button(page, 'Design it for me').click();
    return afterClick(browser, button(page, 'Design'), [
      ['The first designed city', button(page, 'Take this one').first(), '1 s'],
      ['The best designed city', page.getByText('The best comes first'), '10 s'],
    ]);
  });
  return [...defence, ...design];
}
