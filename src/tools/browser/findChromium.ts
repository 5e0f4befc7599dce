import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/** `CHROME_PATH`, an installed Chrome or Chromium, or Playwright's own download. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROME_PATH ??
    COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ??
    [...PLACES, chromium.executablePath()].find((place) => existsSync(place))
  );
}
