import { test as base, expect } from '@playwright/test';
import { listen, openGame } from '../../src/tools/browser/session';
import { serveBuild } from '../../src/tools/server';
import { paceLikeAPerson } from './pacing';

export const BUILD = process.env.GAME_BUILD ?? 'dist';

/** Marks the tests that `npm test` runs: one for each main path, so that CI stays under ten minutes without a GPU. */
export const CORE = { tag: '@core' };

/** The automation interface of one page. */
export function gameOn(page, url) {
  return {
    open: (address = '?debug&seed=7#/defense') => openGame(page, url + address),
    snapshot: () => page.evaluate(() => window.nightMarket.snapshot()),
    hold: (on = true) => page.evaluate((held) => window.nightMarket.hold(held), on),
    step: (ticks) => page.evaluate((count) => window.nightMarket.step(count), ticks),
    choose: (id) => page.evaluate((given) => window.nightMarket.choose(given), id),
    scenario: (situation) => page.evaluate((given) => window.nightMarket.scenario(given), situation),
  };
}

/** Every test runs the production build under its own headers, and fails on a console error it did not expect. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const site = await listen(serveBuild(BUILD));
      await provide(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  /** Push a pattern for each console error that the test provokes on purpose. */
  expectedErrors: [
    async ({ context }, provide) => {
      const [expected, errors] = [[], []];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      await provide(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
  paced: [
    async ({ browser }, provide) => {
      const page = await browser.newPage();
      paceLikeAPerson(page);
      await page.close();
      await provide();
    },
    { scope: 'worker', auto: true },
  ],
  game: ({ page, site }, provide) => provide(gameOn(page, site.url)),
});

export { expect };
