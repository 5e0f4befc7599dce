import { CORE, expect, gameOn } from './game';
import { bytesOf, test } from './host';
import { button, exposePixi, frames } from './situations';

const OPENING = /\/opening-.*webp/;
/** What is drawn from the start but can be stood in for. Nothing else is asked for until it has come. */
const SCENERY = /\/(poses|neon|tour-shilin)-/;
const EFFECT = /\/(?!music-)[^/]*\.mp3$/;
const MUSIC = /\/music-/;
const LATER_ART = /\/(later|night)-[^/]*\.webp/;

const barOf = (page) => page.getByRole('progressbar', { name: 'Setting up the stalls…' });
const headingOf = (page, wave) => page.getByRole('heading', { name: `Wave ${wave}` });
const shareOf = (page) => barOf(page).evaluate(({ position }) => position);

for (const { way, route, last, most, options = {} } of [
  { way: 'Classic', route: '#/defense', last: OPENING, most: 0.9, options: CORE },
  { way: 'Mask Night', route: '#/masks', last: /\/service-.*webp/, most: 1.6, options: CORE },
  { way: 'Classic by way of the title', route: '', last: OPENING, most: 1.1 },
]) {
  test(`${way}: wave 1 plays within ${most} MB, behind a true bar`, options, async ({ page, host }) => {
    host.hold(SCENERY);
    const release = host.hold(last);
    await page.goto(host.url + route);
    await page.locator('.stage').waitFor();
    // A key allows sound, which must still wait its turn.
    await page.keyboard.press('Shift');

    const awaited = () => host.saw(/\.(js|css)$|\/(opening|backdrop|glow|dishes|service)-/);
    const missing = () => bytesOf(host.saw(last)) / bytesOf(awaited());
    await expect.poll(async () => (await shareOf(page)) + missing()).toBeCloseTo(1, 1);
    expect([SCENERY, EFFECT, MUSIC, LATER_ART, /packs-|sw\.js/].flatMap(host.saw)).toEqual([]);
    release();
    await expect(barOf(page)).toBeHidden();

    if (!route) await button(page, 'Play').press('Enter');
    await expect(headingOf(page, 1)).toBeVisible();
    const ammo = page.getByRole('group', { name: 'Ammo' });
    const full = await ammo.textContent();
    await page.keyboard.press('Space');
    await expect(ammo).not.toHaveText(full);

    const total = bytesOf(host.asked.filter((path) => !SCENERY.test(path)));
    console.log(`Bytes to wave 1 of ${way}:`, total);
    expect(total).toBeLessThanOrEqual(most * 1e6);
  });
}

test('the bar moves before the game’s code has come', async ({ page, host }) => {
  const release = host.hold(/\/react-/);
  await page.goto(`${host.url}#/defense`, { waitUntil: 'commit' });
  await expect.poll(() => shareOf(page)).toBeGreaterThan(0.8);
  expect(await shareOf(page)).toBeLessThan(0.95);
  await expect(page.locator('.stage')).toHaveCount(0);
  release();
  await expect(headingOf(page, 1)).toBeVisible();
  expect(host.saw(OPENING)).toHaveLength(1);
});

test('the script for a page on the disk holds nothing up', async ({ page, host }) => {
  host.hold(/from-disk/);
  await page.goto(`${host.url}#/defense`, { waitUntil: 'commit' });
  await expect(headingOf(page, 1)).toBeVisible();
});

test('a night that waits for the masks shows no hint, and no vendor without a head', async ({
  page,
  host,
}) => {
  await exposePixi(page);
  const partsOfVendor = () => page.evaluate(() => window.pixi.stage.getChildByLabel('front', true).quads);
  const release = host.hold(/\/service-.*webp/);
  await page.goto(host.url);
  await button(page, 'Mask Night').click();
  await expect(barOf(page)).toBeVisible();
  await frames(page, 5);
  const hint = page.locator('.bubble.hint');
  expect([await partsOfVendor(), await hint.count()]).toEqual([0, 0]);
  release();
  await expect(hint).toBeVisible();
  expect(await partsOfVendor()).toBeGreaterThan(0);
});

test('then come scenery, effects, the music that is needed, later art and the rest', async ({
  page,
  host,
}) => {
  const turns = [/\/poses-.*webp/, /\/shot-normal-/, /\/music-fight-/, /\/later-.*webp/, /\/upgrade-chili-/];
  const releases = turns.map(host.hold);
  await page.goto(`${host.url}#/defense`);
  await expect(headingOf(page, 1)).toBeVisible();
  await page.keyboard.press('Shift');
  await page.keyboard.press('Escape');
  for (const [index, turn] of turns.entries()) {
    await expect.poll(() => host.saw(turn)).toHaveLength(1);
    await frames(page, 10);
    expect([...turns.slice(index + 1), /packs-/].flatMap(host.saw)).toEqual([]);
    releases[index]();
  }
  await expect.poll(() => host.saw(/packs-/)).toHaveLength(1);
  expect(host.saw(/\/music-(?!fight)|\/(night|service|mask|tour)-/)).toEqual([]);
});

/** Cooks every dish and uses the move as it fights, a few ticks to a frame. Says whether a bar ever showed. */
const playFirstWave = (page) =>
  page.evaluate(async () => {
    const hold = (code, down) => dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code }));
    let now = window.nightMarket.snapshot();
    for (let frame = 0; now.phase === 'playing'; frame++) {
      const [nearest] = now.enemies.toSorted((a, b) => a.x - b.x);
      const gap = nearest ? nearest.y - now.player.y : 0;
      hold('KeyW', gap < -30);
      hold('KeyS', gap > 30);
      hold('Space', true);
      ['Digit1', 'Digit3', 'Digit2', 'Digit4', 'KeyE'].forEach((code, at) =>
        hold(code, frame % 60 === 12 * at),
      );
      now = window.nightMarket.step(10);
      await new Promise(requestAnimationFrame);
      if (document.querySelector('.loading')) return 'stalled';
    }
    return now.phase;
  });

for (const [mode, route, late] of [
  ['Classic', '#/defense', /\/(dishes|later)-.*webp/],
  ['Mask Night', '#/masks', LATER_ART],
]) {
  test(`${mode}: wave 1 never waits for later art, and wave 2 waits before it starts`, async ({
    page,
    host,
  }) => {
    // A download is given up after 15 s of silence, and on a busy machine wave 1 takes longer.
    await page.addInitScript(() => {
      const wait = setTimeout;
      window.setTimeout = (work, ms, ...given) => wait(work, ms >= 15_000 ? 10 * ms : ms, ...given);
    });
    const release = host.hold(late);
    const game = gameOn(page, host.url);
    await game.open(`?debug&seed=7${route}`);
    await expect.poll(async () => (await game.snapshot()).tick).toBeGreaterThan(10);
    expect(await playFirstWave(page)).toBe('picking');

    for (let now = await game.snapshot(); now.phase === 'picking'; now = await game.snapshot())
      await game.choose(now.choices.includes('leave') ? 'leave' : now.choices[0]);
    await expect(barOf(page)).toBeVisible();
    expect(await shareOf(page)).toBeLessThan(0.1);
    const { tick, enemies } = await game.snapshot();
    expect(enemies).toEqual([]);
    release();
    await expect(headingOf(page, 2)).toBeVisible();
    await expect.poll(async () => (await game.snapshot()).tick).toBeGreaterThan(tick);
  });
}
