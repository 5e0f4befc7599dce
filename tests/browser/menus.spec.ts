import { expect, test } from './game';
import { openLobby } from './nights';
import { button, endWave, loseLastLife, openHeld, pressAll, storeSave } from './situations';
import { LONG_KEYS } from './tour';

test('remapped movement keys choose in the picker, even where they are the usual ones swapped', async ({
  page,
  game,
}) => {
  await storeSave(page, { keys: { ...LONG_KEYS, left: ['KeyJ', 'KeyD'], right: ['KeyL', 'KeyA'] } });
  await openHeld(game);
  await endWave(game);
  const cards = page.locator('.card');
  await expect(cards.first()).toBeFocused();
  for (const [key, card] of [
    ['KeyL', 1],
    ['KeyJ', 0],
    ['KeyA', 1],
    ['KeyD', 0],
    ['ArrowRight', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(cards.nth(card)).toBeFocused();
  }
});

test('a second key is cleared by Enter or by a click, and a first key is not', async ({ page, game }) => {
  await openHeld(game, '?debug#/');
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Up: ↑').press('Enter');
  await page.getByRole('dialog', { name: 'Press a key' }).getByRole('button').first().press('Enter');
  await expect(button(page, 'Up: None')).toBeFocused();
  await button(page, 'Down: ↓').click();
  await button(page, 'Clear this key').click();
  await expect(button(page, 'Down: None')).toBeVisible();
  await button(page, 'Down: S').click();
  await expect(button(page, 'Cancel')).toBeVisible();
  await expect(button(page, 'Clear this key')).toBeHidden();
});

test('Classic’s results lead to Mask Night', async ({ page, game }) => {
  await openHeld(game);
  await loseLastLife(game);
  await button(page, 'Try Mask Night').click();
  await expect(page.getByRole('heading', { name: 'Wave 1/15' })).toBeVisible();
});

test('the arrows scroll the night’s ghosts, and go on to the buttons', async ({ page, game }) => {
  await openLobby(page, game);
  await button(page, 'Almanac').click();
  await button(page, 'Ghosts').click();
  const last = page.locator('.ghosts li').last();
  await expect(last).not.toBeInViewport({ ratio: 0.9 });
  await pressAll(page, ...Array(8).fill('ArrowDown'));
  await expect(last).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.panel-footer :focus')).toBeVisible();
});

test('the arrows scroll the feats when they outgrow a small window', async ({ page, game }) => {
  await page.setViewportSize({ width: 821, height: 462 });
  await openLobby(page, game);
  await page.getByRole('button', { name: /^Feats/ }).click();
  const last = page.locator('.feats li').last();
  await expect(last).not.toBeInViewport({ ratio: 0.9 });
  await pressAll(page, ...Array(12).fill('ArrowDown'));
  await expect(last).toBeInViewport({ ratio: 0.9 });
});
