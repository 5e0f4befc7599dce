import { defineConfig } from '@playwright/test';
import { findChromium } from '../../src/tools/browser/findChromium';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    // Without a GPU, a small window keeps WebGL quick.
    viewport: { width: 480, height: 270 },
    locale: 'en-US',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
});
