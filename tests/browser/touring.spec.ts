import sharp from 'sharp';
import { expect, test } from './game';
import { endNightWave, openLobby } from './nights';

/** Where the far side of the street is drawn. */
async function skyline(page) {
  const { width, height } = page.viewportSize();
  const clip = { x: 0.3 * width, y: 0.1 * height, width: 0.5 * width, height: 0.12 * height };
  const { channels } = await sharp(await page.screenshot({ clip })).stats();
  return channels.slice(0, 3).map(({ mean }) => mean);
}

async function travel(page, game, key) {
  await endNightWave(game, { wave: 5, lives: 99, night: { twist: null } });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Where next?' })).toBeVisible();
  if (key) await page.keyboard.press(key);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Next wave/ }).press('Enter');
  await game.hold(false);
}

test('the next markets are fetched during this one, and the one chosen on the map is drawn', async ({
  page,
  game,
}) => {
  await openLobby(page, game);
  const ahead = ['keelung', 'raohe'].map((id) => page.waitForResponse(`**/tour-${id}-*.webp`));
  await game.scenario({ wave: 2, night: {} });
  await Promise.all(ahead);

  // Keelung is sea green, and Raohe temple red.
  const redness = async () => skyline(page).then(([red, green]) => red - green);
  await travel(page, game, 'ArrowRight');
  expect((await game.snapshot()).night.market).toBe('raohe');
  await expect(page.locator('.banner')).toContainText('procession');
  await expect.poll(redness).toBeGreaterThan(25);
  await game.hold();
  await travel(page, game);
  await expect.poll(redness).toBeLessThan(0);
});

test('a market whose art never comes is played all the same, boss and all', async ({ page, game }) => {
  await page.route(/(tour|backdrop)-keelung/, () => undefined);
  await openLobby(page, game);
  const enemies = [
    { kind: 'captain', x: 1500, y: 520 },
    { kind: 'crab', x: 1400, y: 214 },
  ];
  await game.scenario({ wave: 10, lives: 99, night: { market: 'keelung' }, enemies });
  await game.step(470);
  await game.hold(false);
  await expect.poll(async () => (await game.snapshot()).tick, { timeout: 40_000 }).toBeGreaterThan(560);
});

test('a double click on the map buys nothing, and does not skip the counter', async ({ page, game }) => {
  await openLobby(page, game);
  for (const card of [0, 1]) {
    const { offers } = await endNightWave(game, { wave: 5, night: { tips: 900 } });
    await game.choose(offers[0]);
    await page.locator('.market-card').nth(card).dblclick({ delay: 30 });
    await expect(page.getByRole('dialog', { name: 'The counter' })).toBeVisible();
    await expect(page.locator('.street-plan')).not.toHaveClass(/placing/);
    expect((await game.snapshot()).night.tips).toBe(900);
  }
});

test("no picture is unbound when a pad's buttons come into the bubbles", async ({ page, game }) => {
  await page.addInitScript(() => {
    const spy = (name, note) => {
      const real = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        note(...values);
        real.apply(this, values);
      };
    };
    const bound = [];
    let unit = 0;
    spy('activeTexture', (chosen) => (unit = chosen - WebGL2RenderingContext.TEXTURE0));
    spy('bindTexture', (_, texture) => (bound[unit] = texture));
    spy('drawArraysInstanced', () => window.picturesInDraws?.push(new Set(bound).size));
  });
  await openLobby(page, game);
  const showTable = async (market) => {
    const enemies = [{ kind: 'diner', x: 1650, y: 673, order: 'stinkyTofu' }];
    await game.scenario({ wave: 6, lives: 99, night: { market, twist: null }, enemies });
    await game.hold(false);
    await expect.poll(async () => (await game.snapshot()).tick).toBeGreaterThan(30);
  };
  await showTable('shilin');
  await showTable('raohe');
  await expect.poll(() => skyline(page).then(([red, green]) => red - green)).toBeGreaterThan(25);
  await page.evaluate(() => (window.picturesInDraws = []));
  await showTable('raohe');

  const keyNames = await page.locator('.bottom-hud').innerText();
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 12 }));
    navigator.getGamepads = () => [{ connected: true, axes: [0, 0], buttons, mapping: 'standard' }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect.poll(() => page.locator('.bottom-hud').innerText()).not.toBe(keyNames);
  await showTable('raohe');
  const counts = await page.evaluate(() => window.picturesInDraws);
  expect(Math.min(...counts)).toBe(counts[0]);
});

test("every boss's name and bar keep clear of the count of ghosts", async ({ page, game }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openLobby(page, game);
  for (const kind of ['starved', 'captain', 'frenzied', 'baby', 'mosina']) {
    await game.scenario({ wave: 15, night: { twist: null }, enemies: [{ kind, x: 1500, y: 520 }] });
    const right = () => page.locator('.boss-health').evaluate((bar) => bar.getBoundingClientRect().right);
    const { x } = await page.locator('.enemies-left').boundingBox();
    await expect.poll(right, { message: kind }).toBeLessThanOrEqual(x + 1);
  }
});
