import { readdirSync } from 'node:fs';
import { BUILD, expect } from './game';
import { bytesOf, expectKept, forgetDownloads, goTo, keptFiles, test } from './host';
import { button, dialog, fight, lose, openHeld, press, takeFirstOffer } from './player';

const TITLE = '?debug#/';
const ALL_FILES = readdirSync(`${BUILD}/assets`).map((name) => `/assets/${name}`);

/** Hundreds of files take a while on a busy machine. */
const FOR_EVERYTHING = { timeout: 45_000 };

const expectAllKept = (page) =>
  expect.poll(async () => (await keptFiles(page)).toSorted(), FOR_EVERYTHING).toEqual(ALL_FILES.toSorted());

async function openOfflineSettings(page) {
  await press(page, 'Settings');
  await page.getByText('Offline', { exact: true }).click();
}

test('where there is no service worker, Settings says so and nothing is kept', async ({ page, host }) => {
  await openHeld(page, host.url, TITLE);
  await openOfflineSettings(page);
  await press(page, 'Try again');
  await expect(page.getByRole('alert')).toContainText('The browser keeps nothing here');
  expect([await keptFiles(page), host.saw(/music-boss/)]).toEqual([[], []]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a visit keeps Classic with all its music in 4.5 MB, and it plays offline', async ({ page, host }) => {
    await openHeld(page, host.url);
    await expectKept(page, 'defense');
    const kept = await keptFiles(page);
    const music = kept.flatMap((path) => /music-(\w+)-/.exec(path)?.[1] ?? []);
    expect(music.toSorted()).toEqual(['boss', 'fight', 'title']);
    console.log('Bytes of a visit to Classic:', bytesOf(host.asked));
    expect(bytesOf(host.asked)).toBeLessThanOrEqual(4_500_000);

    const failed = [];
    page.on(
      'requestfailed',
      (request) => request.failure().errorText.endsWith('FAILED') && failed.push(request.url()),
    );
    await host.goDown();
    const game = await openHeld(page, host.url, '?debug&seed=7&lang=en#/');
    await press(page, 'Play');
    await fight(page);
    await takeFirstOffer(page);
    await lose(page);
    await game.scenario({ wave: 5, enemies: [{ kind: 'starved', x: 1500, y: 500 }] });
    await game.hold(false);
    await expect.poll(async () => (await game.snapshot()).tick).toBeGreaterThan(20);
    expect(failed).toEqual([]);
  });

  test('offline, visited places open, and another says so until the network is back', async ({
    page,
    host,
    expectedErrors,
  }) => {
    await openHeld(page, host.url, '?debug#/cards');
    await expectKept(page, 'cards');
    expect(host.saw(/music-(fight|inn)|InnScreen/)).toEqual([]);
    await host.goDown();
    await openHeld(page, host.url, '?debug&lang=zh#/cards');
    await expect(page.locator('.table-backdrop')).toHaveCSS('position', 'absolute');

    expectedErrors.push(/Failed to load/);
    await openHeld(page, host.url, '?debug&lang=en#/masks');
    await expect(dialog(page, 'Closed while offline')).toContainText('not kept on this device');
    await press(page, 'Back to the title');
    await expect(button(page, 'Mask Night')).toHaveAccessibleDescription('Six masks, until dawn');
    await goTo(page, '/inn');
    await expect(dialog(page, 'Closed while offline')).toBeVisible();
    host.refuses = null;
    await expect(page.locator('.inn-stage')).toBeVisible();
    await expectKept(page, 'inn');
  });

  test('one button keeps everything, after a failure too, and beside another tab', async ({
    page,
    context,
    host,
    expectedErrors,
  }) => {
    await openHeld(page, host.url, TITLE);
    await expectKept(page, 'defense');
    await openOfflineSettings(page);
    const share = () => page.getByRole('progressbar').evaluate(({ position }) => position);
    const before = await share();
    expect(before).toBeCloseTo(bytesOf(await keptFiles(page)) / bytesOf(ALL_FILES), 2);

    expectedErrors.push(/Failed to load/);
    host.refuses = /music-inn/;
    await button(page, 'Keep everything').dblclick();
    await expect(page.getByRole('alert')).toContainText('The download was cut off', FOR_EVERYTHING);
    expect(await share()).toBeGreaterThan(before);
    expect(await share()).toBeLessThan(1);

    host.refuses = null;
    const other = await context.newPage();
    await Promise.all([openHeld(other, host.url, TITLE), press(page, 'Try again')]);
    await expect(button(page, 'Everything is kept')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await share()).toBe(1);
    await expectAllKept(page);
    await other.close();

    await host.goDown();
    const allLoad = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok));
    expect(await page.evaluate(allLoad, ALL_FILES)).not.toContain(false);
  });

  test('a full device is named as the cause, and is left with its room and the places visited', async ({
    page,
    context,
    host,
  }) => {
    await openHeld(page, host.url, TITLE);
    await expectKept(page, 'defense');
    const before = await keptFiles(page);
    const devtools = await context.newCDPSession(page);
    const origin = new URL(host.url).origin;
    const { usage } = await devtools.send('Storage.getUsageAndQuota', { origin });
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 500_000 });
    await openOfflineSettings(page);
    await press(page, 'Keep everything');
    await expect(page.getByRole('alert')).toContainText('no room left');
    expect((await keptFiles(page)).toSorted()).toEqual(before.toSorted());

    await forgetDownloads(page);
    host.asked = [];
    await openHeld(page, host.url, TITLE);
    await page.waitForTimeout(3000);
    expect(host.saw(/^\/assets\//)).toEqual([]);
  });

  test('on a silent line, a place that is not kept says so and can be left', async ({ page, host }) => {
    await openHeld(page, host.url, TITLE);
    await expectKept(page, 'defense');
    await openHeld(page, host.url, '?debug&lang=en#/');
    host.hold(/./);
    await goTo(page, '/inn');
    await press(page, 'Back to the title');
    await expect(button(page, 'Mask Night')).toBeVisible();
  });

  test('on a silent line, Settings still says how much is kept', async ({ page, host }) => {
    await openHeld(page, host.url, TITLE);
    await expectKept(page, 'defense');
    await forgetDownloads(page);
    host.asked = [];
    host.hold(/./);
    await openHeld(page, host.url, '?debug&lang=en#/');
    await expect.poll(() => host.saw(/sw\.js/)).not.toEqual([]);
    await openHeld(page, host.url, '?debug&lang=en&seed=1#/');
    await openOfflineSettings(page);
    await expect(page.getByText(/^4\.\d of 1\d\.\d MB kept$/)).toBeVisible();
  });

  test('Settings takes in what another tab has kept', async ({ page, context, host }) => {
    await openHeld(page, host.url, TITLE);
    await expectKept(page, 'defense');
    await openOfflineSettings(page);
    await expect(button(page, 'Keep everything')).toBeVisible();
    const other = await context.newPage();
    await openHeld(other, host.url, TITLE);
    await other.evaluate(() => dispatchEvent(new Event('appinstalled')));
    await expectAllKept(other);
    await other.close();
    // Under automation every tab has the focus, and none is told of it.
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(button(page, 'Everything is kept')).toBeVisible();
  });

  test('offline, the almanac says why pictures are missing, until they come', async ({
    page,
    host,
    expectedErrors,
  }) => {
    await openHeld(page, host.url, TITLE);
    await expectKept(page, 'defense');
    await host.goDown();
    expectedErrors.push(/Failed to load/);
    const note = page.getByText('These pictures need a network.');
    await press(page, 'Almanac');
    await expect(note).toBeHidden();
    await press(page, 'See Mask Night');
    await press(page, 'Masks');
    const face = page.locator('.almanac-page img[src*="tiger"]').first();
    await expect(note).toBeVisible();
    await expect(face).toBeHidden();
    host.refuses = null;
    await expect(face).toBeVisible();
    await expect(note).toBeHidden();
  });

  test('installing keeps everything', async ({ page, host }) => {
    await openHeld(page, host.url, TITLE);
    await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
    await expectAllKept(page);
  });
});
