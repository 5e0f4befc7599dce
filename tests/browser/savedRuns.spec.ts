import { readFileSync } from 'node:fs';
import { expect, test } from './game';
import { button, dialog, fight, lose, openHeld, press, ready, reloadedBy, takeFirstOffer } from './player';
import { fixture, SAVE_KEY, store, storedSave } from './storage';

const LONG_NIGHT = readFileSync('tests/fixtures/cases/wave-62-night.json', 'utf8');
const runs = async (page) => (await storedSave(page)).defense;
const rows = (page) => dialog(page, 'Unfinished runs').getByRole('listitem');

test('a new run ends no saved one, each can be continued, and ending one asks first', async ({
  page,
  site,
}) => {
  const save = fixture(2);
  await store(page, site.url, { [SAVE_KEY]: JSON.stringify(save) });
  const game = await openHeld(page, site.url, '?debug&lang=en#/');
  for (let tries = 0; tries < 5; tries++) {
    await press(page, 'New Classic run');
    await game.step(30);
    await page.goBack();
  }
  await press(page, 'Unfinished (7)');
  await expect(rows(page)).toHaveCount(6);
  await press(page, 'Older', 'Continue wave 3');
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await game.snapshot()).toMatchObject({ wave: 3, tick: 1289 });
  // A reload comes back to this tab's run, which is not the latest.
  await reloadedBy(page, () => page.reload());
  expect(await game.snapshot()).toMatchObject({ wave: 3, tick: 1289 });

  await press(page, 'Save and quit', 'Unfinished (7)', 'End run');
  expect((await runs(page)).history).toMatchObject(save.defense.history);
  await press(page, 'End this run?');
  await expect.poll(async () => (await runs(page)).unfinished.length).toBe(6);
  expect((await runs(page)).history).toHaveLength(save.defense.history.length + 1);
});

test('the lobby and the daily night leave a saved night waiting', async ({ page, site }) => {
  await store(page, site.url, { [SAVE_KEY]: JSON.stringify(fixture(2)) });
  const game = await openHeld(page, site.url, '?debug&lang=en#/masks');
  const night = await game.snapshot();
  await press(page, 'Save and change mask', 'Daily night');
  const daily = await game.step(30);
  await page.keyboard.press('Escape');
  await press(page, 'Save and change mask', 'Continue the daily');
  expect(await game.snapshot()).toEqual({ ...daily, phase: 'paused' });
  await press(page, 'Save and change mask', 'Unfinished (3)', 'Continue wave 2');
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await game.snapshot()).toEqual(night);
});

test('Back from a replay or the title shows the results again, and starts no run', async ({ page, site }) => {
  const game = await openHeld(page, site.url);
  await lose(page);
  for (const [away, there] of [
    ['Watch', 'Result'],
    ['Quit', 'Almanac'],
  ]) {
    await press(page, away);
    await expect(button(page, there)).toBeVisible();
    await page.goBack();
    await expect(dialog(page, 'Closing time')).toBeVisible();
    expect((await game.step(60)).tick).toBe(0);
  }
  expect(await runs(page)).toMatchObject({ unfinished: [], history: [{ seed: 7 }] });
  await reloadedBy(page, () => page.reload());
  expect(await game.step(60)).toMatchObject({ phase: 'playing', wave: 1, lives: 5 });
});

test('an old paused tab gives way to the one that played on, and undoes nothing as it closes', async ({
  page,
  context,
  site,
}) => {
  await openHeld(page, site.url);
  await fight(page, 120);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await storedSave(page))?.defense.unfinished.length).toBe(1);
  const other = await context.newPage();
  await openHeld(other, site.url);
  await press(other, 'Resume');
  await fight(other);
  await takeFirstOffer(other);
  await expect(page.getByRole('alert')).toHaveText('This run has gone on in another tab.');
  await expect(button(page, 'Continue wave 2')).toBeVisible();

  await lose(other);
  await expect(page.getByRole('alert')).toHaveText('This run has ended in another tab.');
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  await openHeld(other, site.url, '?debug#/');
  expect(await runs(other)).toMatchObject({ unfinished: [], history: [{ ended: true }] });
});

for (const [what, address, opened] of [
  ['a long night reopens', '#/masks', 'Resume'],
  ['its replay is checked', `#/replay/${JSON.parse(LONG_NIGHT).defense.unfinished[0].replay}`, 'Result'],
]) {
  test(`${what} behind a progress bar, and can be left meanwhile`, async ({ page, site }) => {
    test.slow();
    await store(page, site.url, { [SAVE_KEY]: LONG_NIGHT });
    await page.goto(`${site.url}?debug&lang=en${address}`);
    const bar = page.getByRole('dialog').getByRole('progressbar');
    const progress = () => bar.evaluate(({ value }) => value);
    await expect.poll(progress).toBeGreaterThan(0.05);
    await press(page, 'Back');
    await expect(page.getByText('Continue wave 62')).toBeVisible();

    await page.goBack();
    await expect.poll(progress).toBeGreaterThan(0.05);
    await ready(page);
    await expect(button(page, opened)).toBeVisible({ timeout: 120_000 });
    await expect(page.getByText(/Wave (1 of )?62/).first()).toBeVisible();
  });
}

test('results give their own game’s water, though earlier water is still to be poured', async ({
  page,
  site,
}) => {
  const save = fixture(3);
  save.defense.unfinished = [];
  Object.assign(save.sprout, { shown: 0, queue: [33], granted: ['defense:earlier'] });
  await store(page, site.url, { [SAVE_KEY]: JSON.stringify(save) });
  await openHeld(page, site.url, '?debug&seed=7&lang=en#/defense');
  await lose(page);
  const corner = page.locator('.sprout-corner');
  await expect(corner).toContainText('Earlier games’ water first');
  await expect(corner.getByRole('status')).toHaveText('+9 water');
});

test('a replay link opens with whatever a chat put round it, and no address is a dead end', async ({
  page,
  site,
}) => {
  const code = fixture(1).defense.history[0].replay;
  await openHeld(page, site.url, '?debug#/');
  const visit = async (hash) => {
    await page.evaluate(() => (location.hash = '/'));
    await expect(button(page, 'Almanac')).toBeVisible();
    await page.evaluate((given) => (location.hash = given), hash);
  };
  for (const tail of ['.', ')', '。', '%29', '/', '?utm_source=chat', '&fbclid=1', '%20look', '_', '\n']) {
    await visit(`/replay/${code}${tail}`);
    await expect(button(page, 'Result'), tail).toBeVisible();
  }
  const odd = [
    '/replay',
    '/replay/%',
    '/replay/%0A',
    '/replay/a/b#c',
    '//',
    '/?a',
    '/inn/x',
    '/%E0',
    '/Masks/',
    '/defense.',
  ];
  for (const hash of odd) {
    await visit(hash);
    await expect(page.getByRole('button').first(), hash).toBeVisible();
  }
});
