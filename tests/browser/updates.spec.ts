import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILD, CORE, expect } from './game';
import { bytesOf, expectKept, forgetDownloads, goTo, keptFiles, test, unkept } from './host';
import { deriveRelease } from './nextRelease';
import { dialog, download, fight, lose, openHeld, press, reloadedBy } from './player';
import { refuseWrites, storedSave } from './storage';

const NEXT_VERSION = 'v9.9.9';
const TITLE = '?debug#/';
let folder, nextBuild;

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'night-market-next-'));
  nextBuild = join(folder, 'derived');
  deriveRelease(nextBuild, '9.9.9');
});
test.afterAll(() => rmSync(folder, { recursive: true }));

const assetsOf = (build) => readdirSync(join(build, 'assets')).map((name) => `/assets/${name}`);

test('a build with other variables shows them', async ({ page, host }) => {
  const built = join(folder, 'built');
  const variables = {
    VITE_VERSION: '9.9.9',
    VITE_ENVIRONMENT: 'staging',
    VITE_SITE_URL: 'https://stall.example/',
  };
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', built], {
    env: { ...process.env, ...variables },
    stdio: 'pipe',
  });
  expect(readFileSync(join(built, 'index.html'), 'utf8')).toContain('"https://stall.example/preview.jpg"');
  host.deploy(built);
  await openHeld(page, host.url, TITLE);
  await expect(page.getByText('v9.9.9 (staging)')).toBeVisible();
});

test('after a deploy the run goes on, and the next screen loads after one reload', async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  const [game] = await Promise.all([openHeld(page, host.url), page.waitForResponse(/assets\/later-.*webp/)]);
  host.deploy(nextBuild);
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
  host.deploy(nextBuild);
  await goTo(page, '/workbench');
  await expect(dialog(page, 'The delivery is late')).toBeVisible();
  expect(JSON.parse((await download(page, 'Export save')).text).defense.unfinished).toMatchObject([
    { seed: 7 },
  ]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const lookForUpdate = (page) =>
    page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  const isWaiting = (page) =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

  /** A player is in mid-run as a new build arrives and waits. */
  async function deployUnderRun(page, host) {
    await openHeld(page, host.url);
    await expectKept(page, 'defense');
    host.deploy(nextBuild);
    await lookForUpdate(page);
    await expect.poll(() => isWaiting(page)).toBe(true);
  }

  test('an update fetches only what changed, and leaves no old file', CORE, async ({ page, host }) => {
    await openHeld(page, host.url, TITLE);
    await expectKept(page, 'defense');
    const before = await keptFiles(page);
    await forgetDownloads(page);
    host.deploy(nextBuild);
    await reloadedBy(page, () => lookForUpdate(page));
    await expect(page.getByText(NEXT_VERSION)).toBeVisible();

    const after = await keptFiles(page);
    expect(after).toHaveLength(before.length);
    expect(assetsOf(nextBuild)).toEqual(expect.arrayContaining(after));
    const fresh = after.filter((path) => !before.includes(path));
    expect(new Set(host.saw(/^\/assets\//))).toEqual(new Set(fresh));
    expect(bytesOf(fresh, nextBuild)).toBeLessThan(200_000);
  });

  test('it waits while another tab is open, and renews the places that were kept', async ({
    page,
    context,
    host,
  }) => {
    await openHeld(page, host.url, '?debug#/cards');
    await expectKept(page, 'cards');
    const other = await context.newPage();
    await openHeld(other, host.url, TITLE);
    await expectKept(other, 'defense');
    host.deploy(nextBuild);
    await lookForUpdate(other);
    await expect.poll(() => isWaiting(other)).toBe(true);
    await other.waitForTimeout(4000);
    expect([await isWaiting(other), await unkept(page, 'cards')]).toEqual([true, []]);

    await other.close();
    await reloadedBy(page, () => goTo(page, '/'));
    await host.goDown();
    await expect(page.getByText(NEXT_VERSION)).toBeVisible();
    expect(await unkept(page, 'defense', 'cards')).toEqual([]);
  });

  test('a place that was not kept opens in the new build, after one reload', async ({
    page,
    host,
    expectedErrors,
  }) => {
    expectedErrors.push(/404/);
    await deployUnderRun(page, host);
    await reloadedBy(page, () => goTo(page, '/workbench'));
    await expect.poll(() => host.saw(/Workbench-nextnext/)).not.toEqual([]);
    await goTo(page, '/');
    await expect(page.getByText(NEXT_VERSION)).toBeVisible();
    await expectKept(page, 'defense');
    expect(host.loads).toBe(1);
  });

  test('whoever had the whole game in the precache still has everything, in one copy', async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}404.html`);
    await page.evaluate(async (paths) => {
      const precache = await caches.open(`workbox-precache-v2-${location.origin}/`);
      await precache.addAll(paths);
      await precache.put('/index.html?__WB_REVISION__=old', new Response());
    }, assetsOf(BUILD));
    await forgetDownloads(page);
    host.deploy(nextBuild);
    await page.evaluate(() => navigator.serviceWorker.register('sw.js'));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    expect((await keptFiles(page)).toSorted()).toEqual(assetsOf(nextBuild).toSorted());
    expect(host.saw(/^\/assets\/(?!.*nextnext)/)).toEqual([]);
    expect(await page.evaluate(() => caches.match('/index.html?__WB_REVISION__=old'))).toBeUndefined();
  });

  test('a kept page whose code is neither kept nor on the host gives way to the new build', async ({
    page,
    host,
    expectedErrors,
  }) => {
    expectedErrors.push(/404|dynamically imported/);
    await openHeld(page, host.url, TITLE);
    await expectKept(page, 'defense');
    await page.evaluate(async () => {
      const files = await caches.open(`night-market-files-${location.origin}/`);
      for (const request of await files.keys())
        if (/\/start-.*js$/.test(request.url)) await files.delete(request);
    });
    await forgetDownloads(page);
    host.deploy(nextBuild);
    await page.goto(`${host.url}?lang=en#/`, { waitUntil: 'commit' });
    await expect(page.getByText(NEXT_VERSION)).toBeVisible();
  });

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
