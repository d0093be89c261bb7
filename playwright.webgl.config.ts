// For a change to the canvas: the journeys that are usually drawn on a 2D canvas, drawn with WebGL.
import { defineConfig } from '@playwright/test';
import config from './playwright.config';
import { WITH_WEBGL } from './e2e/launch-options';

export default defineConfig({
  ...config,
  projects: [{ ...config.projects![0], name: 'webgl', use: { launchOptions: WITH_WEBGL } }],
});
