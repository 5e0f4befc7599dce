import { ROOM_VIEW } from '../../src/games/inn/content/floorPlan';
import { figuresOf } from '../../src/games/inn/scene/figures';
import { worker } from '../games/inn/inns';
import { expect, test } from './game';
import { entry, savedInn, settled, sheet, visit } from './innVisit';
import { dialog } from './player';
import { misfits, tooSmall } from './textFit';
import { settle } from './tour';

test.use({ hasTouch: true, viewport: { width: 844, height: 390 } });

/** Waits first, since a quick second tap is taken for a slip of the finger. */
async function tap(page, name, within = page) {
  const target = within.getByRole('button', { name }).first();
  await target.waitFor();
  await page.waitForTimeout(600);
  await target.tap();
}

async function skipUnread(page) {
  await tap(page, /^(Skip|跳過)$/);
  await tap(page, /Skip\?|要跳過/);
}

const openPanel = (page, name) => tap(page, name, page.locator('.inn-panel-bar'));

test('a newcomer plays a day on a phone by touch alone', async ({ page, game }) => {
  test.setTimeout(180_000);
  await game.open('?debug&seed=7#/inn');
  await skipUnread(page);
  await tap(page, 'Young woman');
  await tap(page, 'Sign the deed');
  await skipUnread(page);
  await tap(page, 'Put the rice on');
  await skipUnread(page);

  await tap(page, 'Serve', sheet(page));
  await tap(page, '20×');
  await expect(page.locator('.inn-tiles dd').first()).not.toHaveText('0');
  await tap(page, 'Pause');
  expect(await page.evaluate(tooSmall, { targets: true })).toEqual([]);
  await openPanel(page, 'Staff');
  await tap(page, 'Hire', entry(page, 'Meng Siniang'));
  await openPanel(page, 'Build');
  await tap(page, 'Improve', entry(page, 'Kitchen'));
  await tap(page, 'Go to: Store');
  await tap(page, 'Next morning');
  await expect
    .poll(() => savedInn(page))
    .toMatchObject({ owner: { gender: 'female' }, levels: { kitchen: 2 }, tally: { days: 1, hired: 1 } });

  // A tap stands in for the chart's tooltip.
  await openPanel(page, 'Ledger');
  await page.locator('.inn-plot .u-over').tap({ position: { x: 15, y: 30 } });
  await expect(page.locator('.inn-notices')).toContainText(/1\/1: \+\d+ .+ = /);
});

test('a tap opens the room large, and one beside a person opens their sheet', async ({ page, game }) => {
  const inn = settled({ staff: [worker('player', 'lobby')] });
  const [owner] = figuresOf(inn, inn.minute, 0);
  await visit(page, game, inn);
  const room = page.locator('.inn-scene .inn-canvas');
  await room.locator('canvas').waitFor();
  const small = await room.boundingBox();
  const tapBesideOwner = async (by) => {
    await page.waitForTimeout(600);
    const { x, y, width } = await room.boundingBox();
    const zoom = width / ROOM_VIEW.width;
    await page.touchscreen.tap(x + owner.x * zoom + by, y + (owner.y - 13) * zoom);
  };

  await tapBesideOwner(-30);
  await expect(sheet(page)).toBeHidden();
  expect((await room.boundingBox()).width).toBeGreaterThan(1.6 * small.width);
  await tap(page, 'Back');
  await expect(sheet(page)).toHaveAccessibleName('Today');

  // At either size this misses the figure itself, which is 22 of the picture's pixels wide.
  for (const enlarged of [false, true]) {
    if (enlarged) await tap(page, 'Zoom');
    await tapBesideOwner(-20);
    await expect(sheet(page)).toHaveAccessibleName('Staff');
    await expect(sheet(page).getByText(inn.owner.name).first()).toBeVisible();
    await openPanel(page, 'Today');
  }
});

async function expectFit(page, screen) {
  for (const [width, height] of [
    [768, 1024],
    [1024, 768],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => Math.round((await page.locator('.stage').boundingBox()).width)).toBe(width);
    await page.evaluate(settle);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${screen} ${width}.png` });
    expect(await page.evaluate(misfits)).toEqual([]);
    expect(await page.evaluate(tooSmall, { targets: true })).toEqual([]);
  }
}

for (const language of ['en', 'zh-Hant']) {
  test(`the deed fits a tablet and a phone in ${language}`, async ({ page, game }) => {
    await game.open(`?debug&lang=${language}#/inn`);
    await skipUnread(page);
    await expect(page.locator('.inn-deed')).toBeVisible();
    await expectFit(page, `deed ${language}`);
  });

  test(`the report of time away fits a tablet and a phone in ${language}`, async ({ page, game }) => {
    await visit(page, game, settled(), { speed: 1, awayMs: 3_600_000, language });
    await expect(page.locator('.inn-report')).toBeVisible();
    await expectFit(page, `report ${language}`);
  });
}

test('an upright phone is asked to turn, and comes back to the same panel', async ({ page, game }) => {
  await visit(page, game, settled());
  await openPanel(page, 'Build');
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(dialog(page, 'Yuelai Inn')).toContainText('Turn your screen');
  await page.setViewportSize({ width: 667, height: 375 });
  await expect(entry(page, 'Kitchen')).toBeVisible();
  await openPanel(page, 'Street');
  await expect(page.locator('.inn')).toHaveCount(0);
});

test('bars and pressed buttons show their state in forced colours', async ({ page, game }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await visit(page, game, settled());
  await openPanel(page, 'Staff');
  await expect(page.locator('.inn-bar').first()).toHaveCSS('background-image', /linear-gradient/);
  const fillOf = (pressed) =>
    page
      .locator(`.inn-speeds [aria-pressed=${pressed}]`)
      .first()
      .evaluate((speed) => getComputedStyle(speed).backgroundColor);
  expect(await fillOf(true)).not.toBe(await fillOf(false));
});
