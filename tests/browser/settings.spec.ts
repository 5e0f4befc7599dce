import { expect, test } from './game';
import {
  exposePixi,
  AT_THE_LINE,
  button,
  BYSTANDER,
  dialog,
  draw,
  frames,
  loseRun,
  openHeld,
  pressAll,
  TITLE,
} from './situations';

const toggle = (page, name) => page.getByRole('switch', { name });
const slider = (page, name) => page.getByRole('slider', { name });

async function openSettings(page, game, address = TITLE) {
  await openHeld(game, address);
  await page.getByRole('button', { name: /Settings|設定/ }).press('Enter');
}

async function reload(page, game) {
  await page.goto('about:blank');
  await openSettings(page, game);
}

test('every setting is remembered', async ({ page, game }) => {
  const flipped = {
    Mute: true,
    'Auto-fire': true,
    'Screen shake': false,
    Flashing: false,
    'Damage numbers': false,
  };
  const slid = { Music: '30', Effects: '0', 'Game speed': '50' };
  await openSettings(page, game, '?debug&lang=zh-Hant#/');
  await dialog(page, '設定').getByRole('button', { name: 'English' }).press('Enter');
  for (const name of Object.keys(flipped)) await toggle(page, name).press('Space');
  for (const [name, value] of Object.entries(slid)) await slider(page, name).fill(value);
  await page.getByRole('textbox').pressSequentially('wasd 客棧 <b> and more than fits');
  await button(page, 'Low').press('Enter');
  await expect(page.locator('canvas')).toHaveJSProperty('width', 264);
  await button(page, '繁體中文').last().press('Enter');

  await reload(page, game);
  await dialog(page, '設定').getByRole('button', { name: 'English' }).press('Enter');
  for (const [name, checked] of Object.entries(flipped))
    await expect(toggle(page, name)).toBeChecked({ checked });
  for (const [name, value] of Object.entries(slid)) await expect(slider(page, name)).toHaveValue(value);
  await expect(page.getByRole('textbox')).toHaveValue('wasd 客棧 <b> and more');
  await expect(button(page, 'Low')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'High').press('Enter');
  await expect(page.locator('canvas')).toHaveJSProperty('width', 480);

  for (const on of [true, false]) {
    await toggle(page, 'Fullscreen').press('Enter');
    await expect(toggle(page, 'Fullscreen')).toBeChecked({ checked: on });
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(on);
  }
});

test('keys can be remapped, swapped and reset, and reserved ones are refused', async ({ page, game }) => {
  await openSettings(page, game);
  await button(page, 'Controls').press('Enter');
  await button(page, 'Fire: Space').press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('alert')).toHaveText('That key is kept for menus or the browser.');
  await page.keyboard.press('KeyJ');
  await expect(button(page, 'Fire: J')).toBeFocused();
  await button(page, 'Up: W').press('Enter');
  await page.keyboard.press('KeyS');
  await expect(button(page, 'Down: W')).toBeVisible();
  await button(page, 'Market Platter: 1').press('Enter');
  await page.keyboard.press('Space');
  await expect(button(page, 'Market Platter: Space')).toBeFocused();
  await button(page, 'Left: A').press('Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Left: A')).toBeFocused();

  await reload(page, game);
  await game.scenario({ enemies: [BYSTANDER] });
  await expect(page.locator('.dish-key').first()).toHaveText('Space');
  await page.keyboard.press('Space');
  expect((await game.step(1)).ammo).toBe(6);
  await pressAll(page, 'KeyJ');
  await page.keyboard.down('KeyS');
  expect(await game.step(30)).toMatchObject({ ammo: 5, player: { y: expect.closeTo(420) } });

  await pressAll(page, 'Escape', 'ArrowDown', 'Enter');
  await button(page, 'Controls').press('Enter');
  await button(page, 'Reset keys').press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.locator('.legend')).toHaveText('WASDMoveSpaceFire12345Cook');
});

test('assists fire and slow the game, and mark the result even if switched off again', async ({
  page,
  game,
}) => {
  // Every frame lasts 50 ms to the game, however long it really takes.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    let [last, now] = [0, 0];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        if (time !== last) [last, now] = [time, now + 50];
        callback(now);
      });
  });
  const ticksInTenFrames = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const { hold, snapshot } = window.nightMarket;
      const { tick } = snapshot();
      hold(false);
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      hold(true);
      return snapshot().tick - tick;
    });
  const setAssists = async (autoFire, speed) => {
    await pressAll(page, 'Escape', 'ArrowDown', 'Enter');
    await toggle(page, 'Auto-fire').setChecked(autoFire);
    await slider(page, 'Game speed').fill(speed);
    await pressAll(page, 'Escape', 'Escape');
  };
  await openHeld(game);
  expect(await ticksInTenFrames()).toBe(30);
  await setAssists(true, '50');
  expect(await ticksInTenFrames()).toBe(15);
  await setAssists(false, '100');
  await loseRun(page, game);
  await expect(dialog(page, 'Closing time')).toContainText('Assists: Auto-fire, 50% speed');

  await page.keyboard.press('Enter');
  await loseRun(page, game);
  await expect(dialog(page, 'Closing time')).not.toContainText('Assists');

  await game.scenario({ enemies: [{ kind: 'ghost', x: 1500, y: 520 }] });
  await setAssists(true, '100');
  expect((await game.step(120)).kills).toBe(1);
});

/** Freezes the moment in which a shot lands and a life is lost, and says which effects are drawn. */
async function effectsOfAHit(page, game) {
  await game.scenario({ enemies: [{ kind: 'red', x: 1150, y: 520, hp: 9 }, AT_THE_LINE] });
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('Space');
  expect(await game.step(1)).toMatchObject({ lives: 4, enemies: [{ hp: 8 }] });
  await page.keyboard.press('Escape');
  await draw(page, game);
  return page.evaluate(() => {
    const layer = (name) => window.pixi.stage.getChildByLabel(name, true);

    return {
      shake: layer('world').x !== 0 || layer('world').y !== 0,
      flash: layer('flashes').quads > 0,
      // Nothing else in this moment is drawn among the marks.
      numbers: layer('marks').quads > 0,
    };
  });
}

test('shake, flashing and damage numbers each leave the picture when switched off', async ({
  page,
  game,
}) => {
  await exposePixi(page);
  await openHeld(game);
  const shown = { shake: true, flash: true, numbers: true };
  expect(await effectsOfAHit(page, game)).toEqual(shown);
  for (const [name, effect] of [
    ['Screen shake', 'shake'],
    ['Flashing', 'flash'],
    ['Damage numbers', 'numbers'],
  ]) {
    await button(page, 'Settings').press('Enter');
    await toggle(page, name).press('Enter');
    await page.keyboard.press('Escape');
    shown[effect] = false;
    expect(await effectsOfAHit(page, game), name).toEqual(shown);
  }
});

test('reduced motion stills the title, shake and flashes, until the player says otherwise', async ({
  page,
  game,
}) => {
  await exposePixi(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open(TITLE);
  await frames(page, 5);
  expect((await game.snapshot()).tick).toBe(0);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await game.hold();
  expect(await effectsOfAHit(page, game)).toEqual({ shake: false, flash: false, numbers: true });

  await button(page, 'Settings').press('Enter');
  await expect(toggle(page, 'Flashing')).not.toBeChecked();
  await toggle(page, 'Screen shake').check();
  await page.keyboard.press('Escape');
  expect(await effectsOfAHit(page, game)).toEqual({ shake: true, flash: false, numbers: true });
});
