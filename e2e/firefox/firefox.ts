/** Playwright drives only its own build of Firefox, so these journeys use Puppeteer. */
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findFirefox } from '../../scripts/find-browser';
import { spawnServer } from '../../test/served';
import { MAP, middleOfTile } from '../map';

const PATIENCE_MS = 60_000;

/** Gives `visit`, which opens an address as a new person with storage of their own. */
export function setUpFirefox() {
  let browser, server;
  beforeAll(async () => {
    const executablePath = findFirefox();
    if (!executablePath) {
      throw new Error('No Firefox found. Install firefox-esr, or set BASTIDE_FIREFOX to its path.');
    }
    server = await spawnServer(['--port', '0', '--database', ':memory:']);
    const defaultViewport = { width: 1440, height: 900 };
    browser = await launch({ browser: 'firefox', executablePath, defaultViewport });
  });
  afterAll(() => Promise.all([browser?.close(), server?.kill()]));

  return async function visit(address) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(new URL(address, `http://127.0.0.1:${server.port}/`).href);
    return page;
  };
}

export const role = (kind, name) => `::-p-aria([role="${kind}"]${name ? `[name="${name}"]` : ''})`;
export const label = (name) => `::-p-aria([name="${name}"])`;
export const buttonWith = (text) => `::-p-xpath(//button[contains(., "${text}")])`;
export const testId = (id) => `[data-testid="${id}"]`;

export const click = (page, selector) => page.locator(selector).click();
export const press = (page, name) => click(page, role('button', name));

export async function read(page, selector) {
  const element = await page.waitForSelector(selector);
  return element.evaluate(({ value, textContent }) => value || textContent);
}

export function expectText(page, selector, text) {
  return expect.poll(() => read(page, selector), { timeout: PATIENCE_MS }).toMatch(text);
}

export async function type(page, selector, text) {
  await click(page, selector);
  await page.$eval(selector, (field) => field.select());
  await page.keyboard.type(text);
}

export async function clickTile(page, [x, y]) {
  const point = await (await page.waitForSelector(MAP)).evaluate(middleOfTile, { x, y });
  await page.mouse.click(Math.round(point.x), Math.round(point.y));
}

export async function seek(page, second) {
  const slider = await page.waitForSelector(role('slider', 'Time'));
  // React takes no notice of a change that is made through `value`, as Puppeteer's `fill` makes it.
  await slider.evaluate((input, to) => {
    input.valueAsNumber = to;
    input.dispatchEvent(new Event('input', { bubbles: true }));
  }, second);
}

/** What a button puts on the clipboard. */
export async function copiedBy(page, name) {
  await page.evaluate(() =>
    addEventListener('copy', (event) => (window.copied = event.clipboardData.getData('text')), {
      once: true,
    }),
  );
  await press(page, name);
  return page.evaluate(() => window.copied);
}
