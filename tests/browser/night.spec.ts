import { snapshotOf } from '../../src/games/defense/rules/snapshot';
import { CORE, expect, gameOn, test } from './game';
import { expertsNight, NIGHT_ROUTE, openLobby, SAVED_NIGHT_ROUTE, storeNightSave } from './nights';
import { button, dialog, fight, lose, openHeld, press, reloadedBy, takeFirstOffer } from './player';
import { draw, frames } from './situations';
import { fixture, SAVE_KEY, store, storedSave } from './storage';

test(
  'the first night starts with no lobby, and its first table can be served',
  CORE,
  async ({ page, site }) => {
    const game = await openHeld(page, site.url, '?debug&seed=7#/');
    await button(page, 'Mask Night').press('Enter');
    await expect(page.getByRole('heading', { name: 'Wave 1/15' })).toBeVisible();
    expect((await game.snapshot()).night).toMatchObject({ mask: 'prince', difficulty: 1, tips: 0 });

    // He waits for a customer to leave the mist, and presses the key on the button that has lit up.
    await page.evaluate(() => {
      while (!window.nightMarket.step(10).enemies.some(({ order, x }) => order && x < 1500));
    });
    const lit = page.locator('.dish.ordered');
    await expect(lit).toContainText('Cook it!');
    await page.keyboard.press(`Digit${await lit.locator('.dish-key').textContent()}`);
    await game.step(1);
    await expect(lit).toContainText('Fire!');
    await draw(page, game);

    await lose(page);
    await press(page, 'Change mask');
    await expect(button(page, 'Wear it and start')).toBeVisible();
  },
);

test('a table that is served pays into the purse, raises the streak and scores', async ({ page, site }) => {
  const game = await openHeld(page, site.url, NIGHT_ROUTE);
  const customer = { kind: 'diner', x: 1200, y: 520, order: 'stinkyTofu' };
  const last = { kind: 'ghost', x: 1900, y: 214 };
  await game.scenario({
    lives: 1,
    stock: { tofu: 3 },
    player: { x: 960, y: 520 },
    enemies: [customer, last],
  });
  await page.keyboard.press('Digit2');
  await page.keyboard.down('Space');
  await page.keyboard.down('KeyD');
  const { tips, streak } = (await game.step(150)).night;
  expect([tips > 0, streak > 1]).toEqual([true, true]);
  await expect(page.getByRole('group', { name: 'Tips' })).toHaveText(String(tips));
  await expect(page.getByRole('group', { name: 'Streak' })).toHaveText(`×${streak}`);

  await page.keyboard.up('Space');
  await lose(page);
  const { takings } = (await game.snapshot()).night;
  await expect(page.getByRole('definition').first()).toHaveText(String(takings));
});

test('a night is chosen, played, reopened, lost and watched, by keyboard', CORE, async ({ page, site }) => {
  await storeNightSave(page);
  const game = await openHeld(page, site.url, '?debug&seed=7#/');
  await button(page, 'Mask Night').press('Enter');
  await button(page, 'Zhong Kui (locked)').press('Enter');
  await expect(button(page, 'Wear it and start')).toBeDisabled();
  await expect(page.getByText('To earn it: Hold out until dawn.')).toBeVisible();
  await button(page, 'Tiger Lord').press('Enter');
  await button(page, 'Wear it and start').press('Enter');
  expect((await game.step(180)).enemies).not.toEqual([]);

  await page.keyboard.press('Space');
  expect((await game.step(5)).ammo).toBe(9);
  await page.keyboard.press('KeyR');
  expect([(await game.step(5)).ammo, (await game.step(45)).ammo]).toEqual([0, 10]);
  await page.keyboard.press('KeyE');
  expect((await game.step(1)).night).toMatchObject({ mask: 'tiger', charge: 0 });

  const { offers } = await fight(page);
  await button(page, 'Reroll (3 left)').press('Enter');
  const rerolled = await game.snapshot();
  expect(new Set([...offers, ...rerolled.offers]).size).toBe(6);
  await expect(page.locator('.card').first()).toBeFocused();
  await reloadedBy(page, () => page.reload());
  expect(await game.snapshot()).toEqual(rerolled);

  await lose(page);
  const end = await game.snapshot();
  expect((await storedSave(page)).defense.records[3].tiger.best.score).toMatchObject({
    kills: end.kills,
    service: { takings: end.night.takings },
  });
  await press(page, 'Watch');
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  expect(await game.step(30_000)).toEqual(end);
});

test('dawn opens a mask and a difficulty, and the night can go on', async ({ page, site }) => {
  const { run, saved } = expertsNight(({ phase }) => phase === 'dawn');
  await storeNightSave(page, { unfinished: [saved] });
  const game = await openHeld(page, site.url, SAVED_NIGHT_ROUTE);
  expect(await game.snapshot()).toEqual(snapshotOf(run));
  await expect(dialog(page, 'Dawn!')).toBeVisible();
  await press(page, 'Stay open');
  await takeFirstOffer(page);
  await press(page, 'Next wave');
  await expect(page.getByRole('heading', { name: 'Wave 16' })).toBeVisible();

  await page.keyboard.press('Escape');
  await press(page, 'Save and change mask');
  await expect.poll(async () => (await storedSave(page)).defense.unfinished).toMatchObject([{ wave: 16 }]);
  await press(page, 'Zhong Kui', 'Mild', 'Wear it and start');
  expect((await game.snapshot()).night).toMatchObject({ mask: 'zhongKui', difficulty: 2 });
});

test('an unfinished night of rule set 2 goes on with no purse and no counter', async ({ page, site }) => {
  await store(page, site.url, { [SAVE_KEY]: JSON.stringify(fixture(2)) });
  const game = await openHeld(page, site.url, '?debug&lang=en#/masks');
  await press(page, 'Resume');
  await expect(page.getByRole('heading', { name: 'Wave 2/15' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Tips' })).toBeHidden();
  await fight(page);
  await takeFirstOffer(page);
  expect(await game.snapshot()).toMatchObject({ phase: 'playing', wave: 3 });

  await lose(page);
  await expect(page.getByRole('term').first()).toHaveText('Waves survived');
  await expect
    .poll(async () => (await storedSave(page)).defense.history[0])
    .toMatchObject({ rules: 2, ended: true });
});

test('wave 290 draws, with numbers of any size', async ({ page, site }) => {
  const game = await openHeld(page, site.url, NIGHT_ROUTE);
  const enemies = ['ghost', 'frenzied'].map((kind, index) => ({ kind, x: 1200 + 300 * index, y: 520 }));
  const night = { tips: 1_000_000, carts: [{ id: 'grill', level: 2 }] };
  await game.scenario({ wave: 290, lives: 1000, night, enemies, spawns: true });
  await page.keyboard.down('Space');
  await game.hold(false);
  // The clock runs only once all the art has come, and a frame has been drawn with it.
  await expect.poll(async () => (await game.snapshot()).tick, { timeout: 60_000 }).toBeGreaterThan(60);
  await game.step(200);
  await frames(page, 3);
  await expect(page.getByRole('heading', { name: 'Wave 290' })).toBeVisible();
});

test('the daily night follows the UTC date in every time zone', async ({ browser, site }) => {
  const nightAt = async (timezoneId, time) => {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    const game = gameOn(page, site.url);
    await openLobby(page, game);
    await press(page, 'Daily night');
    const night = await game.step(600);
    await page.close();
    return night;
  };
  const taipei = await nightAt('Asia/Taipei', '2027-03-01T23:59:00Z');
  expect(await nightAt('America/Los_Angeles', '2027-03-01T00:01:00Z')).toEqual(taipei);
  expect((await nightAt('Asia/Taipei', '2027-03-02T00:01:00Z')).night.mask).not.toBe(taipei.night.mask);
});
