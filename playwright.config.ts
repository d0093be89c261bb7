import { defineConfig } from '@playwright/test';
import { WITH_WEBGL, WITHOUT_WEBGL } from './e2e/launch-options';

const port = Number(process.env.BASTIDE_TEST_PORT ?? 4590);
/** The journeys that are about the drawing itself. */
const ABOUT_WEBGL = /canvas\.slow\.spec|@webgl/;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
  // Software rendering can stall a busy runner. A journey that needs its retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    // A service worker would hide requests from `page.route`, and store the whole app in every test.
    serviceWorkers: 'block',
  },
  projects: [
    { name: '2d', grepInvert: ABOUT_WEBGL, use: { launchOptions: WITHOUT_WEBGL } },
    { name: 'webgl', grep: ABOUT_WEBGL, use: { launchOptions: WITH_WEBGL } },
  ],
  webServer: { command: `node dist/cli/bastide.js --port ${port} --database :memory:`, port },
});
