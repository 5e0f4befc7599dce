import { REST_MS } from '../../src/ui/echoes';
import { CORE, expect, test as base } from './game';
import { endNightWave, openLobby } from './nights';
import {
  button,
  BYSTANDER,
  dialog,
  endWave,
  FULL_STOCK,
  loseLastLife,
  openHeld,
  openScenario,
  storeSave,
  TITLE,
  veteran,
} from './situations';

/** The standard mapping. */
const INDEX = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  LT: 6,
  RT: 7,
  Start: 9,
  RS: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

const test = base.extend({
  /** A pad, and a clock that moves only on `wait`, so that a busy machine cannot turn a tap into a hold. */
  pad: async ({ page }, provide) => {
    await page.addInitScript(() => {
      window.pad = { connected: true, axes: [0, 0], down: [], now: 0 };
      performance.now = () => window.pad.now;
      navigator.getGamepads = () => {
        const { connected, axes, down } = window.pad;
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
        return [null, connected ? { connected, axes, buttons, mapping: 'standard' } : null];
      };
    });
    let now = 0;
    const set = (change) =>
      page.evaluate((values) => {
        Object.assign(window.pad, values);
        return new Promise(requestAnimationFrame);
      }, change);
    const hold = (...names) => set({ down: names.map((name) => INDEX[name]) });
    const wait = (ms) => set({ now: (now += ms) });
    const mash = async (name) => {
      await hold(name);
      await hold();
    };
    await provide({
      hold,
      wait,
      mash,
      tilt: (x, y) => set({ axes: [x, y] }),
      unplug: () => set({ connected: false }),
      tap: async (...names) => {
        for (const name of names) {
          // As a person would. It costs no real time.
          if (name === 'A') await wait(REST_MS.beat);
          await mash(name);
        }
      },
    });
  },
});

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a pad moves, fires and cooks, and the HUD names its buttons', CORE, async ({ page, game, pad }) => {
  await openScenario(game);
  await pad.tilt(1, 0);
  expect((await game.step(30)).player).toEqual({ x: expect.closeTo(1060), y: 520 });
  await pad.tilt(0, 0);
  await pad.hold('down');
  expect((await game.step(30)).player).toEqual({ x: expect.closeTo(1060), y: expect.closeTo(620) });
  await pad.tap('RT');
  expect((await game.step(30)).ammo).toBe(5);
  await pad.tap('A');
  expect((await game.step(30)).ammo).toBe(4);
  await expect(page.locator('.dish-key')).toHaveText(['X', 'Y', 'B', 'LB', 'RB']);

  for (const [name, outcome] of Object.entries({
    X: { buff: 'platter' },
    Y: { buff: 'stinkyTofu' },
    B: { buff: 'bubbleTea' },
    LB: { buff: 'bloodCake' },
    RB: { spendableKills: 0 },
  })) {
    await game.scenario({ stock: FULL_STOCK, spendableKills: 20, enemies: [BYSTANDER] });
    await pad.tap(name);
    expect(await game.step(1), name).toMatchObject(outcome);
  }
});

test('a pad starts a night, uses the move, reloads, rerolls and shops', async ({ page, game, pad }) => {
  await openLobby(page, game);
  await expect(button(page, 'Wear it and start')).toBeFocused();
  await pad.tap('A');
  await expect(page.locator('.move-button')).toHaveText('LT');
  await pad.tap('LT');
  expect((await game.step(1)).night.charge).toBe(0);
  await pad.tap('RT');
  expect((await game.step(1)).ammo).toBe(7);
  await pad.tap('RS');
  expect((await game.step(1)).ammo).toBe(0);

  await endNightWave(game, { night: { tips: 5000 } });
  await expect(page.locator('.card').first()).toBeFocused();
  await pad.wait(1000);
  await pad.tap('down', 'A');
  expect((await game.snapshot()).night.rerolls).toBe(2);

  await pad.tap('A');
  await expect(button(page, 'Next wave')).toBeFocused();
  await pad.tap('up', 'up', 'A', 'A');
  expect((await game.snapshot()).night.counter.carts[0]).toMatchObject({ level: 1 });
  await pad.tap('right', 'right', 'down', 'A');
  expect(await game.snapshot()).toMatchObject({ phase: 'playing', wave: 2 });
});

test('drift moves nothing, and unplugging in mid-move pauses and hands over to the keys', async ({
  page,
  game,
  pad,
}) => {
  await openScenario(game);
  await pad.tilt(0.2, -0.15);
  expect((await game.step(60)).player).toEqual({ x: 960, y: 520 });
  await expect(page.locator('.dish-key').first()).toHaveText('1');

  await pad.tilt(-1, 0);
  await game.step(30);
  await pad.unplug();
  await expect(dialog(page, 'Paused')).toContainText('WASD');
  await page.keyboard.press('Enter');
  await page.keyboard.down('KeyS');
  expect((await game.step(30)).player).toEqual({ x: expect.closeTo(860), y: expect.closeTo(620) });
});

test('buttons held or mashed as the picker or the results open choose nothing', async ({
  page,
  game,
  pad,
}) => {
  await openHeld(game);
  for (const [open, name, phase] of [
    [endWave, 'Anything extra?', 'picking'],
    [loseLastLife, 'Closing time', 'over'],
  ]) {
    await pad.hold('A', 'right');
    await open(game);
    const first = dialog(page, name).getByRole('button').first();
    await expect(first).toBeFocused();
    await pad.wait(2000);
    await expect(first).toBeFocused();
    expect((await game.snapshot()).phase).toBe(phase);

    await pad.hold();
    await game.scenario({});
    await open(game);
    for (const mashed of ['A', 'A', 'B', 'A', 'RT', 'A', 'X', 'A']) {
      await pad.wait(200);
      await pad.mash(mashed);
      expect((await game.snapshot()).phase).toBe(phase);
    }
    await pad.wait(1000);
    await pad.tap('A');
    expect(await game.step(1)).toMatchObject({ phase: 'playing', ammo: 6 });
  }
});

test('a pad drives the menus of a run', async ({ page, game, pad }) => {
  await openHeld(game, TITLE);
  await pad.tap('A');
  await expect(button(page, 'Pause')).toBeVisible();
  await pad.tap('Start');
  await expect(dialog(page, 'Paused')).toContainText('Left stick');
  await pad.tap('down', 'A');
  await expect(dialog(page, 'Settings')).toBeVisible();
  await pad.tap('B', 'down', 'A');
  await expect(dialog(page, 'Almanac')).toBeVisible();
  await pad.tap('B', 'Start');
  expect((await game.snapshot()).phase).toBe('playing');

  await game.step(3000);
  const second = await page.locator('.card strong').last().innerText();
  await pad.wait(1000);
  await pad.tap('right', 'A');
  await expect(page.getByAltText(second)).toBeVisible();

  await game.step(3000);
  await pad.wait(1000);
  await pad.tap('right', 'A');
  await expect(button(page, 'Play')).toBeFocused();
});

test('a mashed A never answers its own question', async ({ page, game, pad }) => {
  await openHeld(game, '?debug&seed=7#/defense');
  await game.scenario({ wave: 3 });
  await pad.tap('Start', 'down', 'down', 'down');
  await expect(button(page, 'Restart')).toBeFocused();
  for (const gap of [0, 100, 200, 450, 200]) {
    await pad.wait(gap);
    await pad.mash('A');
    await expect(page.locator('[data-asking]')).toBeFocused();
  }
  await pad.tap('A');
  await expect(dialog(page, 'Paused')).toBeHidden();
});

test('a pad drives the menus of the title', async ({ page, game, pad }) => {
  await storeSave(page, { ...veteran(), unfinished: [] });
  await openHeld(game, TITLE);
  await pad.tap('down', 'A', 'right', 'A');
  await expect(button(page, 'Dishes')).toHaveAttribute('aria-pressed', 'true');

  await pad.tap('B', 'right', 'right', 'A', 'down', 'left');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('60');
  await pad.hold('left');
  await pad.wait(500);
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('40');
  await pad.tap('down', 'down', 'A');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await pad.tap('up', 'up', 'up', 'right', 'A', 'down', 'A');
  await expect(dialog(page, 'Press a key')).toBeVisible();

  await pad.tap('B', 'B', 'left', 'A', 'A');
  await expect(dialog(page, 'That night')).toBeVisible();
  await pad.tap('A');
  await expect(button(page, '2×')).toBeVisible();
  await pad.tap('right', 'right', 'A');
  await expect(button(page, '2×')).toHaveAttribute('aria-pressed', 'true');
  await pad.tap('B');
  await expect(button(page, 'Play')).toBeFocused();
});

test('a pad walks from the street to the sprout and back', async ({ page, game, pad }) => {
  await openHeld(game, '?debug#/');
  await pad.tap('right', 'A');
  await expect(button(page, 'Play for water')).toBeFocused();
  await pad.tap('B');
  await expect(button(page, 'Play')).toBeFocused();
});

test('a pad deals a card game, wins a fight and undoes it', async ({ page, game, pad }) => {
  await openHeld(game, '?debug#/cards');
  await expect(button(page, 'Guided game (Easy)')).toBeFocused();
  await pad.tap('A', 'A', 'A', 'right', 'A');
  await expect(page.locator('.escape')).toHaveText('Nothing escapes this turn.');
  await pad.tap('X');
  await expect(page.locator('.escape')).toContainText('Jelly Slime escapes');
  await pad.tap('B');
  await expect(button(page, 'Resume')).toBeFocused();
});
