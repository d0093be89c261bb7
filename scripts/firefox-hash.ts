// Fights bundled scenarios in Firefox and in Node, and fails unless each ends in the same state.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { launch, type Browser } from 'puppeteer-core';
import sirv from 'sirv';
import { inNode } from './siege-hash';

const USUAL_SCENARIOS = ['skirmish', 'thornhold', 'castle'];
const PATIENCE_MS = 600_000;

function findFirefox(): string | undefined {
  const onPath = ['firefox-esr', 'firefox'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  return process.env.BASTIDE_FIREFOX ?? onPath.find(existsSync);
}

async function hashAt(browser: Browser, address: string): Promise<string | null> {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(address);
  await page.locator('[role=tab][id$=report]').click();
  const shown = await page.waitForSelector('[data-testid=hash]');
  const hash = await shown!.evaluate(({ textContent }) => textContent);
  await page.close();
  return hash;
}

const executablePath = findFirefox();
if (!executablePath) {
  console.error('No Firefox found. Install firefox-esr, or name a binary in BASTIDE_FIREFOX.');
  process.exit(2);
}

const server = createServer(sirv('dist/app')).listen(0, '127.0.0.1');
await once(server, 'listening');
const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const defaultViewport = { width: 1440, height: 900 };
const browser = await launch({ browser: 'firefox', executablePath, defaultViewport });
try {
  console.log(await browser.version());
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : USUAL_SCENARIOS) {
    const { hash, address } = inNode(name);
    const inFirefox = await hashAt(browser, base + address);
    console.log(`${name}: Node ${hash}, Firefox ${inFirefox}`);
    if (inFirefox !== hash) process.exitCode = 1;
  }
} finally {
  await browser.close();
  server.close();
}
console.log(process.exitCode ? 'The hashes differ.' : 'The same in both.');
