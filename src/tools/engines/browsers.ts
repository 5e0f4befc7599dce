import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { build, type Rolldown } from 'vite';
import which from 'which';
import { findChromium } from '../browser/findChromium';
import { fail } from '../cli';
import type * as Rules from './finalState';

declare const rules: typeof Rules;

const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

export interface Engine {
  name: string;
  states: string[];
}

function findFirefox(): string | undefined {
  return (
    process.env.FIREFOX_PATH ??
    ['firefox', 'firefox-esr'].map((command) => which.sync(command, { nothrow: true })).find(Boolean) ??
    FIREFOX_PLACES.find((place) => existsSync(place))
  );
}

function installed(path: string | undefined, name: string, variable: string): string {
  return path && existsSync(path) ? path : fail(`${name} was not found. Install it, or set ${variable}.`);
}

/** Minified as in the real build, since a minifier may fold arithmetic. */
async function bundleRules(): Promise<string> {
  const entry = fileURLToPath(new URL('finalState.ts', import.meta.url));
  const bundles = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'rules', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return bundles[0]!.output[0].code;
}

async function playIn(options: LaunchOptions, content: string, codes: string[]): Promise<Engine> {
  const browser = await puppeteer.launch(options);
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    const states = await page.evaluate((given) => given.map((code) => rules.finalState(code)), codes);
    return { name: await browser.version(), states };
  } finally {
    await browser.close();
  }
}

/** Plays replays on a blank page in Chromium, then in Firefox. The rules need no WebGL. */
export async function playInBrowsers(codes: string[]): Promise<Engine[]> {
  const chromium = installed(findChromium(), 'Chromium', 'CHROME_PATH');
  const firefox = installed(findFirefox(), 'Firefox', 'FIREFOX_PATH');
  const script = await bundleRules();
  return [
    // As Playwright launches it: containers cannot start Chromium's sandbox.
    await playIn({ executablePath: chromium, args: ['--no-sandbox'] }, script, codes),
    await playIn({ executablePath: firefox, browser: 'firefox' }, script, codes),
  ];
}
