import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import sharp from 'sharp';
import { CORE, expect, test } from './game';
import { chooseFile, dialog, download, fight, lose, openHeld, press, takeFirstOffer } from './player';
import { SAVE_KEY, store, storedText, V1_FILE } from './storage';

const V1 = readFileSync(V1_FILE, 'utf8');
const BEST = JSON.parse(V1).defense.records.best.replay;
const BOMB = `NMD1-${deflateRawSync(Buffer.alloc(100_000_000)).toString('base64url')}`;

const replayBar = (page) => page.getByRole('region', { name: 'Replay' });
const openBestRun = (page) => page.getByRole('button', { name: /6 waves.*Classic best$/ }).click();

test(
  'a finished run is shared by link, and watched from its results',
  CORE,
  async ({ page, context, browser, site }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const game = await openHeld(page, site.url);
    await fight(page);
    await takeFirstOffer(page);
    await lose(page);
    const end = await game.snapshot();
    const figures = await page.getByRole('definition').allTextContents();
    expect(figures.slice(0, 2)).toEqual([String(end.wave - 1), String(end.kills)]);
    await press(page, 'Copy link');
    await expect(page.getByText('Link copied')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link.split('#/replay/NMD1-')[0]).toBe(site.url);

    const saved = await storedText(page);
    await press(page, 'Watch');
    await expect(replayBar(page)).toBeVisible();
    expect(await game.step(30_000)).toEqual(end);
    await press(page, 'Watch again');
    await expect.poll(game.snapshot).toMatchObject({ tick: 0, phase: 'playing' });
    expect(await storedText(page)).toBe(saved);

    const friend = await browser.newPage();
    await friend.goto(link);
    await press(friend, 'Result');
    await expect(friend.getByRole('definition')).toHaveText(figures);
    expect(await storedText(friend)).toBeNull();
    await friend.close();
  },
);

test('a replay from the history pauses, jumps, speeds up and offers its seed', async ({ page, site }) => {
  await page.clock.install();
  await store(page, site.url, { [SAVE_KEY]: V1.replaceAll('"kills":31', '"kills":999') });
  const game = await openHeld(page, site.url, '?debug#/');
  await press(page, 'Records');
  await openBestRun(page);
  await press(page, 'Watch');
  await expect(replayBar(page)).toContainText('6 waves · 31 kills');

  await press(replayBar(page), 'Pause');
  expect(await game.step(60)).toMatchObject({ phase: 'paused', tick: 0 });
  await page.getByRole('slider', { name: 'Jump to wave' }).fill('5');
  await expect.poll(game.snapshot).toMatchObject({ phase: 'paused', wave: 5 });
  await press(page, 'Previous wave', 'Previous wave', 'Next wave');
  await expect.poll(game.snapshot).toMatchObject({ phase: 'paused', wave: 4 });

  await press(page, 'Play');
  await page.clock.pauseAt(Date.now() + 120_000);
  await page.clock.runFor(50);
  await game.hold(false);
  for (const speed of [1, 2, 4, 8]) {
    await page.getByRole('button', { name: `${speed}×` }).dispatchEvent('click');
    const before = await game.snapshot();
    await page.clock.runFor(160);
    const ticks = (await game.snapshot()).tick - before.tick;
    expect(Math.round(ticks / 9.6)).toBe(speed);
  }
  await game.hold();
  await page.clock.resume();

  await press(page, 'Play this seed');
  await expect(page).toHaveURL(/#\/defense$/);
  await expect(replayBar(page)).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toContainText('Seed 25035358');
  expect(await game.snapshot()).toMatchObject({ tick: 0, wave: 1 });
});

test('a result is saved as a picture and as a file that opens again', async ({ page, site }) => {
  await store(page, site.url, { [SAVE_KEY]: V1 });
  await openHeld(page, site.url, '?debug#/');
  await press(page, 'Records');
  await openBestRun(page);
  await expect(dialog(page, 'That night')).toContainText('客棧🍜 <b>Mei</b>');

  const picture = await download(page, 'Save picture');
  expect(picture.name).toBe('night-market-25035358.png');
  expect(await sharp(picture.path).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
  expect((await sharp(picture.path).stats()).entropy).toBeGreaterThan(4);

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'))));
  await press(page, 'Copy link');
  await expect(page.getByRole('textbox', { name: 'Copy link' })).toHaveValue(`${site.url}#/replay/${BEST}`);

  const file = await download(page, 'Save replay');
  expect(file.name).toBe('night-market-25035358.replay.txt');
  await page.keyboard.press('Escape');
  await chooseFile(page, 'Open a replay file', `\uFEFF${file.text.replace(/.{76}/g, '$&\r\n')}`);
  await expect(replayBar(page)).toContainText('6 waves · 31 kills');
});

test('a bad link or file gets its message', async ({ page, site }) => {
  const bad = [
    [BEST.slice(0, -20), 'damaged or cut short'],
    [BOMB, 'too large'],
    [`${BEST.slice(0, 40)}%${BEST.slice(41)}`, 'damaged or cut short'],
    [BEST.padEnd(1_000_001, 'A'), 'too large'],
    ['', 'is empty'],
    ['hello', 'not a Night Market Defense replay'],
    [BEST.replace('NMD1', 'NMD9'), 'newer version'],
  ];
  await openHeld(page, site.url, '?debug#/');
  await press(page, 'Records');
  for (const [code, message] of bad) {
    await chooseFile(page, 'Open a replay file', code);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  for (const [code, message] of bad) {
    await page.evaluate((hash) => (location.hash = hash), `/replay/${code}`);
    await expect(dialog(page, 'Replay').getByRole('alert')).toContainText(message);
  }
  await press(page, 'Back');
  await expect(page.getByRole('region', { name: 'Main menu' })).toBeVisible();
});
