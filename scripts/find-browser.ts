import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

function onPath(...names: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** The browser for tests and benchmarks: the setting, else one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const installed = onPath('chromium', 'chromium-browser', 'google-chrome');
  return process.env.BASTIDE_CHROMIUM ?? [...installed, chromium.executablePath()].find(existsSync);
}

export function findFirefox(): string | undefined {
  return process.env.BASTIDE_FIREFOX ?? onPath('firefox-esr', 'firefox').find(existsSync);
}

export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--enable-unsafe-swiftshader',
];
