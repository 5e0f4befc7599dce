import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listen } from '../../src/tools/browser/session';
import { serveBuild } from '../../src/tools/server';
import { BUILD, expect, test as base } from './game';
import { button, dialog, download, fight, lose, openHeld, press, reloadedBy } from './player';
import { refuseWrites, storedSave } from './storage';

const NEXT_VERSION = 'v9.9.9 (staging)';
let nextBuild;

const test = base.extend({
  /** A site of the test's own, on which `deploy()` swaps every file for those of the next build. */
  host: async ({ page }, provide) => {
    let files = serveBuild(BUILD);
    const site = await listen((request, response) => files(request, response));
    const host = { url: site.url, loads: 0 };
    host.deploy = () => {
      files = serveBuild(nextBuild);
      host.loads = 0;
    };
    page.on('load', () => host.loads++);
    await provide(host);
    await page.close();
    site.close();
  },
});

test.beforeAll(() => {
  nextBuild = mkdtempSync(join(tmpdir(), 'night-market-next-'));
  const variables = {
    VITE_VERSION: '9.9.9',
    VITE_ENVIRONMENT: 'staging',
    VITE_SITE_URL: 'https://stall.example/',
  };
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', nextBuild], {
    env: { ...process.env, ...variables },
    stdio: 'pipe',
  });
});
test.afterAll(() => rmSync(nextBuild, { recursive: true }));

const goTo = (page, route) => page.evaluate((hash) => (location.hash = hash), route);

test('the link preview takes its address from VITE_SITE_URL', () => {
  expect(readFileSync(join(nextBuild, 'index.html'), 'utf8')).toContain(
    '"https://stall.example/preview.jpg"',
  );
});

test('after a deploy the run goes on, and the next screen loads after one reload', async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  const [game] = await Promise.all([openHeld(page, host.url), page.waitForResponse(/assets\/later-/)]);
  host.deploy();
  const picking = await fight(page);
  expect([picking.phase, host.loads]).toEqual(['picking', 0]);

  const workbench = page.waitForResponse(
    (response) => /Workbench-.*js/.test(response.url()) && response.ok(),
  );
  await reloadedBy(page, () => goTo(page, '/workbench'));
  await workbench;
  await goTo(page, '/');
  await expect(page.getByText(NEXT_VERSION)).toBeVisible();
  await press(page, 'Continue wave 1');
  await expect.poll(game.snapshot).toEqual(picking);
  expect(host.loads).toBe(1);
});

test('a screen that is still missing after one reload gets a message', async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/404|dynamically imported/);
  await page.route('**/Workbench-*.js', (route) => route.fulfill({ status: 404 }));
  let visits = 0;
  page.on('request', (request) => (visits += Number(request.isNavigationRequest())));
  await page.goto(`${host.url}#/workbench`, { waitUntil: 'commit' });
  await expect(dialog(page, 'The delivery is late')).toBeVisible();
  expect(visits).toBe(2);
});

test('a missing screen does not reload away progress that storage refused', async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/404|dynamically imported|preload CSS/);
  await page.addInitScript(refuseWrites);
  await openHeld(page, host.url);
  await fight(page);
  host.deploy();
  await goTo(page, '/workbench');
  await expect(dialog(page, 'The delivery is late')).toBeVisible();
  expect(JSON.parse((await download(page, 'Export save')).text).defense.unfinished).toMatchObject([
    { seed: 7 },
  ]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  /** A returning player is in mid-run as a new build arrives and waits. */
  async function deployUnderRun(page, host) {
    await openHeld(page, host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await Promise.all([reloadedBy(page, () => page.reload()), page.waitForResponse(/workbox-window/)]);
    host.deploy();
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
    await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
    if (await button(page, 'Resume').isVisible()) await press(page, 'Resume');
  }

  test('an update waits for the run to end', async ({ page, host }) => {
    await deployUnderRun(page, host);
    await lose(page);
    expect(host.loads).toBe(0);

    await reloadedBy(page, () => press(page, 'Quit'));
    await expect(page.getByText(NEXT_VERSION)).toBeVisible();
    expect((await storedSave(page)).defense.history).toMatchObject([{ seed: 7, ended: true }]);
    expect(host.loads).toBe(1);
  });

  test('a build that crashes gives way to the one that waits', async ({
    page,
    host,
    game,
    expectedErrors,
  }) => {
    expectedErrors.push(/not a function/);
    await deployUnderRun(page, host);
    await page.evaluate(() => (WebGL2RenderingContext.prototype.drawArraysInstanced = null));
    await game.hold(false);
    await reloadedBy(page, () => press(page, 'Back to the title'));
    await expect(page.getByText(NEXT_VERSION)).toBeVisible();
    expect(host.loads).toBe(1);
  });
});
