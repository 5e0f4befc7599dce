import { earsOn } from './ears';
import { CORE, expect, test as base } from './game';
import { openLobby } from './nights';
import {
  ALL_UPGRADES,
  AT_THE_LINE,
  button,
  BYSTANDER,
  frames,
  FULL_STOCK,
  openHeld,
  openScenario,
  pressAll,
  setHidden,
  storeSave,
  TITLE,
} from './situations';

const test = base.extend({ ears: async ({ page }, provide) => provide(await earsOn(page)) });
const soon = (read) => expect.poll(read, { intervals: [50] });

/** Fires single shots until `count` of them have been heard, as effects load after the first key. */
async function hearShots(page, game, ears, count) {
  await soon(async () => {
    await game.scenario({ enemies: [BYSTANDER] });
    await page.keyboard.press('Space');
    await game.step(1);
    return (await ears.heard('shot-normal')).length;
  }).toBeGreaterThanOrEqual(count);
}

/** The sounds of dishes, bosses and defeat load a few seconds after the rest. */
const laterSounds = (page) => page.waitForResponse(/game-over/);

test('Mask Night has its own music, and a mask’s move is heard', async ({ page, game, ears }) => {
  await openLobby(page, game);
  await button(page, 'Wear it and start').press('Enter');
  await soon(ears.music).toEqual(['music-night 70']);
  await soon(async () => {
    await game.scenario({ night: { mask: 'tiger' } });
    await page.keyboard.press('KeyE');
    await game.step(1);
    return (await ears.heard('night-move-tiger')).length;
  }).toBeGreaterThan(0);
});

test(
  'a first key starts the music, which follows the game and ducks on pause',
  CORE,
  async ({ page, game, ears }) => {
    const loaded = laterSounds(page);
    await openHeld(game, TITLE);
    expect(await ears.music()).toEqual([]);
    await page.keyboard.press('ArrowUp');
    await soon(ears.music).toEqual(['music-title 70']);
    await soon(ears.peak).toBeGreaterThan(0.01);

    await page.keyboard.press('Enter');
    await soon(ears.music).toEqual(['music-fight 70']);
    await page.keyboard.press('Escape');
    await soon(ears.music).toEqual(['music-fight 21']);
    await page.keyboard.press('Escape');
    await soon(ears.music).toEqual(['music-fight 70']);

    await (await loaded).finished();
    await game.scenario({ wave: 5, lives: 1, enemies: [AT_THE_LINE] });
    await soon(ears.music).toEqual(['music-boss 70']);
    await game.step(2);
    await soon(ears.music).toEqual([]);
    expect(await ears.heard('game-over')).toHaveLength(1);
  },
);

test('music stops on a hidden tab, and comes back once', async ({ page, game, ears }) => {
  await openHeld(game, TITLE);
  await page.keyboard.press('ArrowUp');
  await soon(ears.music).toEqual(['music-title 70']);
  await setHidden(page, true);
  await soon(ears.music).toEqual([]);

  for (const hidden of [false, false, true, false, true, false]) await setHidden(page, hidden);
  await soon(ears.music).toEqual(['music-title 70']);
  await setHidden(page, true);
  await soon(ears.music).toEqual([]);
});

test('music and effects have their own volumes, and mute silences both', async ({ page, game, ears }) => {
  await openHeld(game, TITLE);
  await button(page, 'Settings').click();
  await page.getByRole('slider', { name: 'Music' }).fill('40');
  await page.getByRole('slider', { name: 'Effects' }).fill('20');
  await soon(ears.music).toEqual(['music-title 40']);
  await hearShots(page, game, ears, 1);
  await soon(async () => (await ears.heard('shot-normal'))[0].volume).toBe(20);

  await pressAll(page, 'Escape', 'ArrowDown', 'Enter');
  await page.getByRole('switch', { name: 'Mute' }).check();
  await soon(ears.music).toEqual([]);
  await pressAll(page, 'Escape', 'Escape', 'Digit1');
  await game.step(1);
  await expect(page.getByText('Missing:')).toBeAttached();
  expect(await ears.heard('refuse')).toEqual([]);

  await pressAll(page, 'Escape', 'ArrowDown', 'Enter');
  await page.getByRole('switch', { name: 'Mute' }).uncheck();
  await soon(ears.music).toEqual(['music-fight 12']);
});

test('an effect varies in pitch, and twenty at once sound as one', async ({ page, game, ears }) => {
  await openScenario(game);
  await hearShots(page, game, ears, 5);
  const rates = (await ears.heard('shot-normal')).map(({ rate }) => rate);
  expect(new Set(rates).size).toBeGreaterThan(3);
  for (const rate of rates) expect(Math.abs(rate - 1)).toBeLessThan(0.1);

  // The clock stands still, so that a busy machine cannot spread the twenty out.
  await page.evaluate(() => (performance.now = () => 1e9));
  await soon(async () => {
    await game.scenario({ lives: 99, enemies: Array(20).fill(AT_THE_LINE) });
    expect((await game.step(2)).lives).toBe(79);
    return (await ears.heard('life-lost')).length;
  }).toBe(1);
});

test('the loudest moment does not clip at full volume', async ({ page, game, ears }) => {
  await storeSave(page, { settings: { musicVolume: 100, effectsVolume: 100 } });
  const loaded = laterSounds(page);
  await openScenario(game, { wave: 5 });
  await page.keyboard.down('Space');
  await (await loaded).finished();
  await soon(ears.music).toEqual(['music-boss 100']);

  const enemies = ['ghost', 'red', 'starved', 'frenzied', 'baby'].map((kind) => ({
    kind,
    x: 1250,
    y: 520,
    hp: 1,
  }));
  for (let round = 0; round < 12; round++) {
    await game.scenario({
      wave: 5,
      lives: 99,
      stock: FULL_STOCK,
      spendableKills: 20,
      upgrades: ALL_UPGRADES,
      enemies: [...enemies, ...Array(20).fill(AT_THE_LINE), BYSTANDER],
    });
    await page.keyboard.press(`Digit${(round % 5) + 1}`);
    await game.step(60);
    await frames(page, 5);
  }
  await soon(async () => (await ears.heard('life-lost')).some(({ playing }) => playing)).toBe(false);
  expect((await ears.heard('death-boss')).length).toBeGreaterThan(3);
  const peak = await ears.peak();
  console.log(`Peak output: ${peak.toFixed(3)} of full scale`);
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true });
  const stateOf = (page) => () => page.evaluate(() => window.ears.context.state);

  /** Takes the sound away as a call does: it cannot be had back until `hangUp`. */
  const ring = (page) =>
    page.evaluate(async () => {
      const { context } = window.ears;
      context.resume = () => Promise.reject(new DOMException('In a call', 'InvalidStateError'));
      const heard = new Promise((resolve) => context.addEventListener('statechange', resolve));
      await Promise.all([context.suspend(), heard]);
    });
  const hangUp = (page) => page.evaluate(() => delete window.ears.context.resume);

  test('sound starts at the first tap, and returns after a call', async ({ page, game, ears }) => {
    await openHeld(game, TITLE);
    expect(await ears.music()).toEqual([]);
    const tap = () => page.touchscreen.tap(20, 20);
    await tap();
    await soon(ears.music).toEqual(['music-title 70']);
    await soon(ears.peak).toBeGreaterThan(0.01);

    for (const comeBack of [
      () => setHidden(page, false),
      () => page.evaluate(() => dispatchEvent(new Event('focus'))),
      // Safari goes from `interrupted` to `suspended` when the call ends.
      () => page.evaluate(() => window.ears.context.dispatchEvent(new Event('statechange'))),
      tap,
    ]) {
      await ring(page);
      expect(await stateOf(page)()).toBe('suspended');
      await hangUp(page);
      await comeBack();
      await soon(stateOf(page)).toBe('running');
      expect(await ears.music()).toEqual(['music-title 70']);
    }
  });
});
