import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { go } from '../data/designer';
import { mapOf } from '../map';
import { button, tab, test as base } from '../page';
import { gold } from '../plan/planner';
import { seek, type } from '../siege/siege';

const SUB_PATH = 'guild/tools/';

/** A copy of the built app on a plain file server, under a sub-path. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, run) => {
    const root = mkdtempSync(join(tmpdir(), 'bastide-'));
    const folder = join(root, SUB_PATH);
    cpSync('dist/app', folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    await run({ url: `http://127.0.0.1:${server.address().port}/${SUB_PATH}`, folder, stop });
    stop();
    rmSync(root, { recursive: true });
  },
});

export function editFile({ folder }, path, edit) {
  writeFileSync(join(folder, path), edit(readFileSync(join(folder, path), 'utf8')));
}

export function raiseCharter(host) {
  editFile(host, 'data/charter.json', (text) => text.replace('"gold": 80', '"gold": 90'));
}

/** Puts up a release in which every script has a new name and the charter costs 10 gold more. */
export function deploy(host) {
  const assets = join(host.folder, 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const rename = (text) => text.replaceAll(new RegExp(scripts.join('|'), 'g'), 'next-$&');
  for (const name of scripts) {
    writeFileSync(join(assets, rename(name)), rename(readFileSync(join(assets, name), 'utf8')));
    rmSync(join(assets, name));
  }
  for (const path of ['index.html', 'service-worker.js']) editFile(host, path, rename);
  raiseCharter(host);
}

export function untilStored(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** From the Plan screen on Thornhold, uses each screen and each of the three workers. */
export async function tour(page) {
  await expect(gold(page)).toHaveText('4,175');
  await go(page, 'Almanac');
  await expect(page.getByRole('main')).toContainText('Field battle');
  await go(page, 'Data');
  await expect(page.getByRole('region', { name: 'Tables' })).toContainText('City ranks');

  await go(page, 'Live');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await choosing).setFiles('test/fixtures/v1-host.recording');
  await expect(mapOf(page)).toBeVisible();

  await page.evaluate(() => (location.hash = '/siege/example-skirmish-at-the-gate'));
  await tab(page, 'Odds').click();
  await seek(page, '1:00');
  await type(page, 'Runs', '2');
  await button(page, 'Estimate the odds').click();
  await expect(page.getByTestId('win-rate')).toContainText('%');
}
