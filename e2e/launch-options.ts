import type { LaunchOptions } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../scripts/find-browser';

const UNWANTED_FEATURES = [
  // Each new window would load the address bar's popups, which costs as much as loading the app.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // This list replaces Playwright's own, so it repeats what matters of that.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
];

const executablePath = findChromium();
const args = [...CHROMIUM_FLAGS, '--disable-gpu', `--disable-features=${UNWANTED_FEATURES.join()}`];

export const WITH_WEBGL: LaunchOptions = { executablePath, args };

/** Maps are then drawn on a 2D canvas. Without a graphics card, a WebGL frame costs seven times as much. */
export const WITHOUT_WEBGL: LaunchOptions = { executablePath, args: [...args, '--disable-webgl'] };
