import { expect } from '@playwright/test';
import { spawnServer } from '../../test/served';
import { go } from '../data/designer';
import { clickTile } from '../map';
import { button, expectSaved, messages } from '../page';
import { choose, gold, visit } from '../plan/planner';
import { test, tour, untilStored } from './host';

test('on a static host under a sub-path, all but going live works', async ({ page, host }) => {
  await visit(page, host.url);
  await tour(page);
  await button(page, 'Go live').click();
  await expect(page.getByRole('dialog')).toContainText('Going live needs the Bastide server');
});

test('Try again loads a screen once the network is back', async ({ page, context }) => {
  await visit(page);
  await choose(page, 'Well');
  await clickTile(page, [-8, 4]);
  await expectSaved(page);
  await context.setOffline(true);
  await go(page, 'Almanac');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Check the network');
  await button(page, 'Try again').click();
  await expect(messages(page)).toContainText('still cannot reach');

  await context.setOffline(false);
  await button(page, 'Try again').click();
  await expect(page.getByRole('main')).toContainText('Field battle');
  await go(page, 'Plan');
  await expect(gold(page)).toHaveText('4,225');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit, the app is installable and works with its server gone', async ({
    page,
  }) => {
    const server = await spawnServer(['--port', '0', '--database', ':memory:']);
    try {
      await visit(page, `http://127.0.0.1:${server.port}/`);
      await untilStored(page);
      const answer = page.waitForResponse('**/api/server');
      await page.evaluate(() => fetch('api/server').then((response) => response.text()));
      expect((await answer).fromServiceWorker()).toBe(false);
    } finally {
      await server.kill();
    }
    const client = await page.context().newCDPSession(page);
    await client.send('Network.clearBrowserCache');
    const failures = [];
    // The Live screen asks whether a server is there, which nothing stored can answer.
    page.on(
      'requestfailed',
      (request) => request.url().includes('/api/') || failures.push(request.url()),
    );
    await page.reload();
    await tour(page);
    expect(failures).toEqual([]);

    const { errors, data } = await client.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { icons, display } = JSON.parse(data);
    const sizes = await Promise.all(icons.map((icon) => page.evaluate(measureIcon, icon)));
    expect([display, ...sizes]).toEqual(['standalone', '192x192', '512x512', '512x512']);
  });
});

async function measureIcon({ src }) {
  const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
  return `${width}x${height}`;
}
