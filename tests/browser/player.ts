import { readFileSync } from 'node:fs';
import { expect, gameOn } from './game';

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const dialog = (within, name) => within.getByRole('dialog', { name, exact: true });

export async function press(within, ...names) {
  for (const name of names) await button(within, name).last().click();
}

/** Opens an address with the clock and the drawing stopped. */
export async function openHeld(page, url, address = '?debug&seed=7#/defense') {
  const game = gameOn(page, url);
  // From a blank page, or an address that differs only in its hash would not load afresh.
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await game.open(address);
  await game.hold();
  return game;
}

export async function ready(page) {
  await page.waitForFunction(() => window.nightMarket !== undefined);
  await page.evaluate(() => window.nightMarket.hold(true));
}

/** Lines up with the nearest ghost and fires, until the wave ends or the ticks are spent. */
export function fight(page, ticks = 20_000) {
  return page.evaluate((most) => {
    const hold = (code, down) => dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code }));
    let now = window.nightMarket.snapshot();
    for (const end = now.tick + most; now.phase === 'playing' && now.tick < end;) {
      const [nearest] = now.enemies.toSorted((a, b) => a.x - b.x);
      const gap = nearest ? nearest.y - now.player.y : Infinity;
      hold('KeyW', nearest && gap < -20);
      hold('KeyS', nearest && gap > 20);
      hold('Space', Math.abs(gap) < 100);
      now = window.nightMarket.step(6);
    }
    for (const code of ['KeyW', 'KeyS', 'Space']) hold(code, false);
    return now;
  }, ticks);
}

export const takeFirstOffer = (page) => page.locator('.picker .card').first().click();

/** Stands by until the ghosts have taken every life. */
export async function lose(page) {
  for (;;) {
    const { phase, choices } = await page.evaluate(() => window.nightMarket.step(20_000));
    if (phase !== 'picking') break;
    if (choices.includes('leave')) await press(page, 'Next wave');
    else if (choices[0].startsWith('market:')) await page.locator('.market-card').first().click();
    else await takeFirstOffer(page);
  }
  await expect(dialog(page, 'Closing time')).toBeVisible();
}

export async function download(page, name, within = page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(within, name)]);
  const path = await file.path();
  return { name: file.suggestedFilename(), path, text: readFileSync(path, 'utf8') };
}

export async function chooseFile(page, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, name)]);
  await chooser.setFiles({ name: 'chosen.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** Runs `action`, and waits for the page load that it causes. */
export async function reloadedBy(page, action) {
  await Promise.all([page.waitForEvent('load', { timeout: 60_000 }), action()]);
  await ready(page);
}
