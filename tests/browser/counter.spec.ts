import { snapshotOf } from '../../src/games/defense/rules/snapshot';
import { MASK_NIGHT } from '../../src/games/defense/rules/ruleSets';
import { REST_MS } from '../../src/ui/echoes';
import { CORE, expect, test } from './game';
import {
  endNightWave,
  expertsNight,
  NIGHT_ROUTE,
  openCounter,
  SAVED_NIGHT_ROUTE,
  storeNightSave,
} from './nights';
import { reloadedBy } from './player';
import { button, dialog, openHeld, pressAll } from './situations';
import { storedSave } from './storage';

const TIPS = 5000;
/** No card that is taken on the way can fill a crate from here. */
const RICH = { wave: 2, stock: {}, night: { tips: TIPS } };

const crate = (page, food) => page.locator(`.crate.of-${food}`);
const spot = (page, number) => page.getByRole('button', { name: new RegExp(`^Spot ${number}`) });
const purse = async (game) => (await game.snapshot()).night.counter;

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

test('the keys buy, undo and place a cart, and one Enter skips the counter', CORE, async ({ page, game }) => {
  await openHeld(game, NIGHT_ROUTE);
  await openCounter(game, RICH);
  await expect(button(page, 'Next wave')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await game.snapshot()).toMatchObject({ phase: 'playing', wave: 3, night: { tips: TIPS } });

  const before = (await openCounter(game, RICH)).night.counter;
  await expect(button(page, 'Next wave')).toBeFocused();
  await pressAll(page, 'ArrowUp', 'ArrowUp');
  await expect(page.locator('.cart-card').last()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(spot(page, 1)).toBeFocused();
  // Escape puts the cart down, and only then pauses.
  await page.keyboard.press('Escape');
  await expect(page.locator('.street-plan')).not.toHaveClass(/placing/);
  await page.locator('.cart-card').last().press('Enter');
  await page.keyboard.press('Enter');
  const placed = await purse(game);
  expect(placed.carts[0]).toMatchObject({ level: 1 });
  expect(placed.tips).toBe(TIPS - before.prices[`cart:${placed.carts[0].id}:0`]);

  await pressAll(page, 'KeyA', 'Enter');
  expect((await purse(game)).tips).toBeLessThan(placed.tips);
  await button(page, 'Undo').press('Enter');
  expect(await purse(game)).toEqual(placed);
  await pressAll(page, 'ArrowDown', 'Enter');
  expect(await game.snapshot()).toMatchObject({
    phase: 'playing',
    night: { tips: placed.tips, carts: placed.carts },
  });
});

for (const [device, act, options] of [
  ['a mouse', (target) => target.click(), {}],
  ['a finger', (target) => target.tap(), { hasTouch: true, viewport: { width: 667, height: 375 } }],
]) {
  test.describe(device, () => {
    test.use(options);
    test('buys food, buys, moves and improves a cart, undoes a sale and leaves', async ({ page, game }) => {
      await openHeld(game, NIGHT_ROUTE);
      const before = (await openCounter(game, RICH)).night.counter;
      await act(crate(page, 'tofu'));
      await act(crate(page, 'tofu'));
      await act(crate(page, 'pearl'));
      await act(button(page, 'Undo'));
      const stock = { ...before.stock, tofu: before.stock.tofu + 2 };
      expect(await purse(game)).toMatchObject({ stock, tips: TIPS - 2 * before.foodPrice });

      await act(page.locator('.cart-card').first());
      await act(spot(page, 2));
      await act(page.locator('.cart-card').first());
      await act(spot(page, 3));
      await act(page.locator('.cart-card').first());
      await act(spot(page, 3));
      const carts = [null, null, { id: before.onSale[0], level: 2 }, null];
      expect((await purse(game)).carts).toEqual(carts);
      await act(button(page, 'Next wave'));
      expect(await game.snapshot()).toMatchObject({ phase: 'playing', stock, night: { carts } });
    });
  });
}

test('a double click or a held key in the picker buys nothing, and skips nothing', async ({ page, game }) => {
  await openHeld(game, NIGHT_ROUTE);
  const untouched = async () => {
    await expect(dialog(page, 'The counter')).toBeVisible();
    await expect(page.locator('.street-plan')).not.toHaveClass(/placing/);
    expect(await game.snapshot()).toMatchObject({ phase: 'picking', night: { tips: TIPS } });
  };
  // Each place on a card that lies over a ware, or over the way out.
  await openCounter(game, RICH);
  const targets = [crate(page, 'tofu'), page.locator('.cart-card').nth(1), button(page, 'Next wave')];
  const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
  for (const [index, under] of boxes.entries()) {
    await endNightWave(game, RICH);
    const card = await page.locator('.picker .card').nth(index).boundingBox();
    const middle = (from, size) =>
      (Math.max(card[from], under[from]) + Math.min(card[from] + card[size], under[from] + under[size])) / 2;
    await page.mouse.dblclick(middle('x', 'width'), middle('y', 'height'), { delay: 30 });
    await untouched();
  }

  await endNightWave(game, RICH);
  await expect(page.locator('.picker .card').first()).toBeFocused();
  // Or this Enter would be taken for an echo of the last click.
  await page.waitForTimeout(REST_MS.beat);
  await page.keyboard.down('Space');
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Space');
  await untouched();
});

test('a reload at the counter keeps what was bought, which can still be undone', async ({ page, game }) => {
  const foodOnSale = (run) => snapshotOf(run).choices.find((id) => id.startsWith('food:'));
  const { run, saved } = expertsNight((now) => now.service.visit && foodOnSale(now));
  await storeNightSave(page, { unfinished: [saved] });
  await openHeld(game, SAVED_NIGHT_ROUTE);
  await crate(page, foodOnSale(run).slice('food:'.length)).click();
  const bought = await game.snapshot();
  expect(bought.night.tips).toBeLessThan(run.service.tips);
  await expect.poll(async () => (await storedSave(page)).defense.unfinished[0].replay).not.toBe(saved.replay);

  await reloadedBy(page, () => page.reload());
  await expect(dialog(page, 'The counter')).toBeVisible();
  expect(await game.snapshot()).toEqual(bought);
  await button(page, 'Undo').click();
  expect(await game.snapshot()).toEqual(snapshotOf(run));
});

test('a replay stops to show the counter, and its bar still works', async ({ page, game }) => {
  const { saved } = expertsNight(({ wave }) => wave === 3);
  await openHeld(game, `?debug#/replay/${saved.replay}`);
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  const { tips } = await page.evaluate(() => {
    while (!window.nightMarket.step(10).night.counter);
    return window.nightMarket.snapshot().night;
  });
  const counter = page.getByRole('region', { name: 'The counter' });
  await expect(counter.locator('.counter-purse b')).toHaveText(String(tips));
  await button(page, 'Pause').last().click();
  expect((await game.snapshot()).phase).toBe('paused');
  await expect(counter).toBeVisible();
  await button(page, 'Play').click();
  expect(await game.step(600)).toMatchObject({ phase: 'playing', wave: 2 });
  await expect(counter).toBeHidden();
});

test('`choices` lists the legal answers with moving on last, and `choose` gives one', async ({ game }) => {
  await openHeld(game, NIGHT_ROUTE);
  expect((await game.snapshot()).choices).toEqual([]);
  const picking = await endNightWave(game, RICH);
  expect(picking.choices).toEqual(['reroll', ...picking.offers]);
  await expect(game.choose('leave')).rejects.toThrow('"leave" is not on offer');

  const { choices, night } = await game.choose(picking.choices.at(-1));
  expect(choices).toEqual(expect.arrayContaining(['food:tofu', 'buyReroll']));
  expect(choices).not.toContain('undo');
  expect((await game.choose('food:tofu')).night.tips).toBe(TIPS - night.counter.foodPrice);
  expect((await game.choose('undo')).night.tips).toBe(TIPS);
  expect(await game.choose(choices.at(-1))).toMatchObject({ phase: 'playing', wave: 3, choices: [] });

  const dawn = await endNightWave(game, { wave: MASK_NIGHT.march.dawnWave });
  expect(dawn.choices).toEqual(['closeUp', 'playOn']);
  expect((await game.choose('closeUp')).phase).toBe('over');
});
