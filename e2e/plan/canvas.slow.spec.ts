import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { clickTile, hoverTile, mapOf, tilePicture, tilePoint, tileSize } from '../map';
import { button, test } from '../page';
import { choose, gold, placed, visit } from './planner';

const HALL = [-4, -1];
const GRASS = [2, 0];

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1100, height: 700 } });

    test('the canvas is sharp, and a click hits the tile that is drawn there', async ({ page }) => {
      await visit(page);
      const ratio = await mapOf(page)
        .locator('canvas')
        .evaluate((canvas) => canvas.width / canvas.clientWidth);
      expect(ratio).toBeCloseTo(deviceScaleFactor);
      const [bare, beside] = [await tilePicture(page, [7, 0]), await tilePicture(page, [9, 0])];
      await choose(page, 'Crates');
      await clickTile(page, [7, 0]);
      await page.keyboard.press('Escape');
      await page.mouse.move(0, 0);
      expect((await placed(page)).at(-1)).toBe('crates 7 0');
      expect(await tilePicture(page, [7, 0])).not.toBe(bare);
      expect(await tilePicture(page, [9, 0])).toBe(beside);
    });
  });
}

test('zoom and pan are clamped, and one action fits the view', async ({ page }) => {
  await visit(page);
  const [home, fitted] = [await tilePoint(page, [5, 5]), await tileSize(page)];
  await hoverTile(page, [0, 0]);
  await page.mouse.wheel(0, -5000);
  await expect.poll(() => tileSize(page)).toBeCloseTo(96);
  await page.mouse.wheel(0, 9000);
  await expect.poll(() => tileSize(page)).toBeCloseTo(fitted * 0.7);

  await page.mouse.down({ button: 'right' });
  await page.mouse.move(1430, 890, { steps: 2 });
  await page.mouse.up({ button: 'right' });
  const map = await mapOf(page).boundingBox();
  expect((await tilePoint(page, [-14.5, 0])).x).toBeCloseTo(map.x + map.width / 2);

  await button(page, 'Fit the city').click();
  expect(await tilePoint(page, [5, 5])).toEqual(home);
});

test('works with WebGL off', async ({ page }) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    const getContext = Reflect.get(prototype, 'getContext');
    prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  });
  await visit(page);
  expect(await tilePicture(page, HALL)).not.toBe(await tilePicture(page, GRASS));
  await choose(page, 'Well');
  await clickTile(page, [5, 0]);
  await expect(gold(page)).toHaveText('4,225');
});

test('everything returns after the WebGL context is lost, twice', async ({ page }) => {
  await visit(page);
  await tilePoint(page, HALL);
  const before = await mapOf(page).screenshot();
  for (const _ of [1, 2]) {
    await mapOf(page)
      .locator('canvas')
      .evaluate(async (canvas) => {
        const gpu = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve));
        await Promise.all([next('webglcontextlost'), gpu.loseContext()]);
        await new Promise((resolve) => setTimeout(resolve));
        await Promise.all([next('webglcontextrestored'), gpu.restoreContext()]);
      });
    await expect.poll(async () => before.equals(await mapOf(page).screenshot())).toBe(true);
  }
});

test('the first screen takes under 330 kB of script, then draws no frames', async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await visit(page);
  await tilePoint(page, HALL);
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(330_000);

  const framesAskedFor = await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    for (let frame = 0; frame < 20; frame++) await new Promise(request);
    return count;
  });
  expect(framesAskedFor).toBe(0);
});
