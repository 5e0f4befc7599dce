import { expect } from './game';
import {
  ALL_UPGRADES,
  BYSTANDER,
  endWave,
  FULL_STOCK,
  loseRun,
  openHeld,
  pressAll,
  storeSave,
  veteran,
} from './situations';
import { storedSave } from './storage';

export const LONG_KEYS = {
  up: ['NumpadMultiply', 'PageUp'],
  left: ['NumpadSubtract', 'PageDown'],
  down: ['NumpadDecimal', 'ShiftLeft'],
  right: ['NumpadDivide', 'IntlBackslash'],
  fire: ['Backspace', 'Space'],
  platter: ['ShiftRight', 'Numpad1'],
  stinkyTofu: ['PrintScreen', null],
  bubbleTea: ['ScrollLock', null],
  bloodCake: ['NumpadAdd', null],
  omelette: ['AudioVolumeDown', null],
};
export const WIDEST_NAME = { en: 'W'.repeat(20), 'zh-Hant': '夜市'.repeat(10) };

const press = (page, name) => page.getByRole('button', { name }).last().press('Enter');

async function eachTab(page, name, look) {
  for (const tab of [0, 1, 2]) {
    await page.locator('.panel-body > .tabs button').nth(tab).press('Enter');
    await look(`${name} ${tab + 1}`);
  }
}

async function hudStates(page, game, look) {
  await game.scenario({
    wave: 15,
    lives: 1,
    stock: FULL_STOCK,
    spendableKills: 120,
    enemies: [{ ...BYSTANDER, kind: 'ghost' }],
  });
  await look('last life, dishes ready, boss coming');
  await game.scenario({
    wave: 110,
    stock: FULL_STOCK,
    upgrades: ALL_UPGRADES,
    spawns: true,
    enemies: [{ ...BYSTANDER, kind: 'frenzied', hp: 167.5 }],
  });
  await page.keyboard.down('Space');
  await game.step(270);
  await page.keyboard.press('Numpad1');
  await game.step(30);
  await page.keyboard.up('Space');
  await expect(page.locator('.ammo .bar')).toBeVisible();
  await look('boss, buff, reloading, all upgrades');
  await page.keyboard.press('Escape');
  await look('pause');
  await game.scenario({ enemies: [{ ...BYSTANDER, kind: 'red' }] });
  await page.keyboard.press('Numpad1');
  await game.step(1);
  await expect(page.locator('.refusal')).toBeAttached();
  await look('refused dish');
}

async function everyCard(page, game, look) {
  const seen = new Set();
  const others = (...kept) => ({ ...ALL_UPGRADES, ...Object.fromEntries(kept.map((id) => [id, 0])) });
  const deal = async (situation) => {
    const { offers } = await endWave(game, situation);
    if (offers.some((id) => !seen.has(id))) await look(`picker ${offers.join(' ')}`);
    for (const id of offers) seen.add(id);
  };
  for (const pair of [
    ['discount', 'bigEater'],
    ['fastEater', 'buffet'],
    ['longFast', 'soHungry'],
  ])
    await deal({ wave: 5, upgrades: others(...pair) });
  for (let seed = 1; seed < 20 && seen.size < 9; seed++) {
    await page.evaluate((query) => history.replaceState(null, '', query), `?debug&seed=${seed}#/defense`);
    await deal({ upgrades: ALL_UPGRADES });
  }
  expect(seen.size).toBe(9);
}

/** Calls `look` on every screen, each as full as it can be. */
export async function tour(page, game, language, size, look) {
  const save = {
    ...veteran(),
    keys: LONG_KEYS,
    settings: { language, stallName: WIDEST_NAME[language], muted: true },
  };
  await storeSave(page, { ...save, assists: { autoFire: false, speedPercent: 50 } });
  await openHeld(game, '?debug&seed=7#/');
  await page.setViewportSize(size);
  await expect
    .poll(async () => (await page.locator('.stage').boundingBox()).width)
    .toBeCloseTo(size.width, 0);
  await look('title');
  await press(page, /Almanac|圖鑑/);
  await eachTab(page, 'almanac', look);
  await page.keyboard.press('Escape');
  await press(page, /Settings|設定/);
  await eachTab(page, 'settings', look);
  const stored = await storedSave(page);
  const importFile = (text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const damaged = {
    ...stored,
    settings: { ...stored.settings, musicVolume: 101, muted: 1, quality: 1, shake: 1 },
  };
  await importFile(JSON.stringify(damaged));
  await expect(page.getByRole('table')).toBeVisible();
  await look('import preview');
  await press(page, /^(Replace|取代)$/);
  await expect(page.locator('.kept li')).toHaveCount(2);
  await look('earlier saves');
  await press(page, /Controls|操作/);
  await press(page, /Fire|射擊/);
  await page.keyboard.press('Tab');
  await look('key prompt');
  await pressAll(page, 'Escape', 'Escape');

  await press(page, /Unfinished|未完成/);
  await expect(page.getByRole('dialog', { name: /Unfinished|還沒玩完/ })).toBeVisible();
  await look('unfinished runs');
  await page.keyboard.press('Escape');
  await press(page, /Records|^紀錄/);
  await look('records');
  await press(page, /best with assists|輔助最佳/);
  await look('recorded run');
  await press(page, /Watch|看重播/);
  await expect(page.locator('.replay-bar')).toBeVisible();
  await look('replay');
  await press(page, /Result|看結果/);
  await look('replay result');
  await page.evaluate(() => (location.hash = '/replay/nonsense'));
  await expect(page.getByRole('alert')).toBeVisible();
  await look('bad replay');

  await hudStates(page, game, look);
  await everyCard(page, game, look);
  await pressAll(page, 'Escape');
  await press(page, /Restart|重新開始/);
  await press(page, /End this run|確定放棄/);
  // The sprout's corner comes late, and would be measured as it grows.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await loseRun(page, game);
  await page.locator('.sprout-corner').waitFor();
  await look('results');

  await press(page, /Quit|回主選單/);
  await press(page, /Settings|設定/);
  await press(page, /Save data|^存檔/);
  const records = {};
  await importFile(
    JSON.stringify({ ...stored, defense: { ...stored.defense, history: [], unfinished: [], records } }),
  );
  await press(page, /^(Replace|取代)$/);
  await page.keyboard.press('Escape');
  await press(page, /Records|^紀錄/);
  await expect(page.locator('.run')).toHaveCount(0);
  await look('no records');

  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawArraysInstanced = () => {
      throw new Error(`Broken on purpose: ${'w'.repeat(300)}`);
    };
  });
  await game.hold(false);
  await expect(page.getByRole('alert')).toBeVisible();
  await look('recovery');
}

/** Runs in the page. Ends entrances, and stops banners and bubbles half-way through their stay. */
export async function settle() {
  await Promise.all([...document.images].map((image) => image.decode().catch(() => undefined)));
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    const { endTime } = animation.effect.getComputedTiming();
    if (endTime !== Infinity && !animation.effect.target.matches('.timed')) animation.finish();
    else {
      animation.pause();
      animation.currentTime = Math.min(endTime / 2, 1600);
    }
  }
}
