import { defineConfig } from '@playwright/test';
import { findChromium } from '../../src/tools/browser/findChromium';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  // Without a GPU, WebGL takes a whole machine, and a small window keeps it quick.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 480, height: 270 },
    locale: 'en-US',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
});
