import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUILD, CORE, expect, test } from './game';
import { button, heading } from './situations';

/** Sound, and the art of bosses and dishes. Here they never arrive, so wave 1 has to play without them. */
const MAY_FOLLOW = /\.mp3$|\/later-[^/]*$/;

const gzippedSize = (path) => gzipSync(readFileSync(join(BUILD, path === '/' ? 'index.html' : path))).length;

for (const [way, route] of [
  ['straight to the game', '#/defense'],
  ['by way of the title', ''],
]) {
  test(`${way}, wave 1 is playable within 1.5 MB, behind a progress bar`, CORE, async ({ page, site }) => {
    const asked = new Set();
    page.on(
      'request',
      (request) => request.url().startsWith(site.url) && asked.add(new URL(request.url()).pathname),
    );
    await page.route(MAY_FOLLOW, () => undefined);
    const atlas = new Promise((resolve) => void page.route('**/opening-*.webp', resolve));
    await page.goto(site.url + route);

    const bar = page.getByRole('progressbar', { name: 'Setting up the stalls…' });
    await expect(bar).toBeVisible();
    await expect.poll(() => bar.evaluate(({ position }) => position)).toBeGreaterThan(0.5);
    expect(await bar.evaluate(({ position }) => position)).toBeLessThan(0.9);
    expect([...asked].filter((path) => MAY_FOLLOW.test(path))).toEqual([]);
    await (await atlas).continue();
    await expect(bar).toBeHidden();

    if (!route) await button(page, 'Play').press('Enter');
    await expect(heading(page, 'Wave 1')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(page.getByRole('group', { name: 'Ammo' })).toContainText('5/6');

    const total = [...asked]
      .filter((path) => !MAY_FOLLOW.test(path))
      .reduce((sum, path) => sum + gzippedSize(path), 0);
    console.log(`Gzipped bytes ${way}:`, total);
    expect(total).toBeLessThanOrEqual(1_500_000);
  });
}
