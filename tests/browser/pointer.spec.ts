import { fingersOn } from './fingers';
import { CORE, expect, test } from './game';
import { button, dialog, openHeld, press } from './player';
import { BYSTANDER, FULL_STOCK } from './situations';
import { storedSave } from './storage';

const TITLE = '?debug&seed=7&lang=en#/';
const STOCKED = { stock: FULL_STOCK, enemies: [BYSTANDER] };
/** Longer than a press in the same place must wait. */
const REST_MS = 700;

const dish = (page, name) => page.getByRole('button', { name: new RegExp(`^${name},`) });
const canvasOf = (page) => page.locator('.stage > canvas').boundingBox();
const nearestOf = ({ enemies }) => enemies.toSorted((a, b) => a.x - b.x)[0];

async function pointAt(page, x, y, steps = 2) {
  const canvas = await canvasOf(page);
  const zoom = canvas.width / 1920;
  await page.mouse.move(canvas.x + x * zoom, canvas.y + y * zoom, { steps });
}

/** Stands by until the ghosts have taken every life. */
async function loseBy(page, game, choose) {
  while ((await game.step(20_000)).phase === 'picking') await choose(page.locator('.picker .card').first());
  await expect(dialog(page, 'Closing time')).toBeVisible();
}

test.describe('a mouse', () => {
  test.use({ viewport: { width: 960, height: 540 } });

  test('plays from the title through a pick to the results', CORE, async ({ page, site }) => {
    const game = await openHeld(page, site.url, TITLE);
    await press(page, 'Play');
    await expect(page.getByRole('heading', { name: 'Wave 1' })).toBeVisible();
    await pointAt(page, 700, 520);
    await page.waitForTimeout(REST_MS);
    let now = await game.step(1);
    while (now.phase === 'playing') {
      const ghost = nearestOf(now);
      if (ghost) await pointAt(page, 700, ghost.y);
      await page.mouse[ghost && Math.abs(ghost.y - now.player.y) < 100 ? 'down' : 'up']();
      now = await game.step(30);
    }
    await page.mouse.up();
    expect(now).toMatchObject({ phase: 'picking', kills: 2, lives: 5 });
    await page.locator('.picker .card').first().click();
    await loseBy(page, game, (card) => card.click());

    await press(page, 'Watch');
    await expect(page.locator('.replay-bar')).toContainText('2 kills');
  });

  test('cooks by the wheel or the HUD where he stands, and makes the move', async ({ page, site }) => {
    const game = await openHeld(page, site.url);
    await game.scenario({ ...STOCKED, night: { mask: 'tiger' } });
    await pointAt(page, 800, 300);
    const { player } = await game.step(90);
    expect([player.x, player.y]).toEqual([expect.closeTo(800, -1), expect.closeTo(300, -1)]);

    await page.mouse.wheel(0, 100);
    await expect(dish(page, 'Market Platter')).toHaveClass(/chosen/);
    await page.mouse.down();
    await page.mouse.down({ button: 'right' });
    expect(await game.step(2)).toMatchObject({ buff: 'platter', ammo: 9, night: { charge: 0 }, player });
    await page.mouse.up({ button: 'right' });
    await page.mouse.up();

    await game.step(600);
    await pointAt(page, 860, 1000, 12);
    await dish(page, 'Bubble Tea').click();
    expect(await game.step(60)).toMatchObject({ buff: 'bubbleTea', player });
  });

  test('that is only bumped leaves the vendor to the keys', async ({ page, site }) => {
    const game = await openHeld(page, site.url);
    await game.scenario(STOCKED);
    await pointAt(page, 960, 800);
    await page.keyboard.down('KeyW');
    const { player } = await game.step(30);
    await page.keyboard.up('KeyW');
    await pointAt(page, 966, 806);
    expect([player.y, (await game.step(60)).player]).toEqual([420, player]);
  });
});

test.describe('two thumbs', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });
  const tap = async (locator) => {
    await locator.waitFor();
    await locator.page().waitForTimeout(REST_MS);
    await locator.tap();
  };

  test('play from the title through a pick to the results, with no assist', CORE, async ({ page, site }) => {
    const game = await openHeld(page, site.url, TITLE);
    await expect(page.locator('.stage')).not.toContainText('WASD');
    await tap(button(page, 'Play'));
    await expect(page.getByRole('heading', { name: 'Wave 1' })).toBeVisible();
    await page.waitForTimeout(REST_MS);
    const [fingers, zoom] = [await fingersOn(page), (await canvasOf(page)).width / 1920];
    await fingers.land(1, { x: 100, y: 200 });
    let now = await game.step(1);
    for (let led = now.player.y; now.phase === 'playing'; now = await game.step(30)) {
      const wanted = nearestOf(now)?.y ?? led;
      if (wanted !== led) await fingers.slide(1, { y: (wanted - led) * zoom });
      led = wanted;
    }
    await fingers.lift(1);
    expect(now).toMatchObject({ phase: 'picking', kills: 2, lives: 5, player: { x: 960 } });
    await tap(page.locator('.picker .card').first());
    await loseBy(page, game, tap);
    await expect
      .poll(async () => (await storedSave(page)).defense.history)
      .toMatchObject([{ assists: { autoFire: false } }]);
  });

  test('find the title’s buttons where they were, after a key has been pressed', async ({ page, site }) => {
    await openHeld(page, site.url, '?debug&lang=zh#/');
    await page.keyboard.press('ArrowDown');
    await expect(page.locator('.title .legend')).toContainText('WASD');
    const before = await button(page, '紀錄').boundingBox();
    await page.touchscreen.tap(4, 4);
    await expect(page.locator('.title .legend')).not.toContainText('WASD');
    expect(await button(page, '紀錄').boundingBox()).toEqual(before);
  });

  test('walk and cook at once, and nothing scrolls or zooms', async ({ page, site }) => {
    const game = await openHeld(page, site.url);
    await game.scenario({ ...STOCKED, night: { mask: 'tiger' } });
    const fingers = await fingersOn(page);
    await fingers.land(1, { x: 100, y: 300 });
    await fingers.slide(1, { y: -80 });
    await fingers.tap(2, dish(page, 'Stinky Tofu'));
    const cooking = await game.step(5);
    expect([cooking.buff, cooking.stock.tofu, cooking.player.y < 520]).toEqual(['stinkyTofu', 3, true]);
    await fingers.tap(2, page.locator('.move-button'));
    expect((await game.step(1)).night.charge).toBe(0);

    await fingers.land(2, { x: 200, y: 200 });
    await fingers.slide(2, { x: 300 });
    expect((await game.step(60)).player.x).toBe(960);
    expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
  });

  test('keep clear of a notch, change sides, and pause when the phone is turned', async ({ page, site }) => {
    const game = await openHeld(page, site.url);
    await game.scenario(STOCKED);
    const { session } = await fingersOn(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', {
      insets: { left: 47, right: 47, bottom: 21 },
    });
    const sidesOf = async () => {
      const { x, width } = await dish(page, 'Omelette').boundingBox();
      return { left: x, right: x + width };
    };
    await expect.poll(async () => (await sidesOf()).right).toBeLessThanOrEqual(844 - 47);
    expect((await sidesOf()).left).toBeGreaterThan(600);

    await page.setViewportSize({ width: 390, height: 844 });
    await expect(dialog(page, 'Paused')).toBeVisible();
    await page.setViewportSize({ width: 844, height: 390 });
    await tap(button(page, 'Settings'));
    await tap(page.getByText('Left-handed layout'));
    await expect.poll(async () => (await sidesOf()).right).toBeLessThan(244);
    expect((await sidesOf()).left).toBeGreaterThanOrEqual(47);
  });
});
