import { CORE, expect, test } from './game';
import { button, dialog, endWave, frames, openHeld, openScenario, pressAll, TITLE } from './situations';
import { refuseWrites } from './storage';

const modals = (page) => page.locator(':modal');

test(
  'only the latest dialog is modal, it covers the stage, and Tab stays in it',
  CORE,
  async ({ page, game }) => {
    await openScenario(game);
    await page.keyboard.press('Escape');
    await button(page, 'Settings').click();
    await expect(modals(page)).toHaveAccessibleName('Settings');
    await page.setViewportSize({ width: 500, height: 400 });
    await frames(page, 2);
    expect(await modals(page).boundingBox()).toEqual(await page.locator('.stage').boundingBox());
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press('Tab');
      expect(await page.locator(':focus:not(:modal, :modal *)').count()).toBe(0);
    }
    await page.keyboard.press('Escape');
    await expect(modals(page)).toHaveAccessibleName('Paused');
    await expect(button(page, 'Settings')).toBeFocused();
  },
);

test('a dialog with no way back stays open, whatever asks the browser to close it', async ({
  page,
  game,
}) => {
  await openHeld(game);
  await endWave(game, { lives: 1 });
  await expect(dialog(page, 'Closing time')).toBeVisible();
  await pressAll(page, 'Escape', 'Escape', 'Alt+Escape', 'Alt+Escape');
  await expect(modals(page)).toHaveAccessibleName('Closing time');
  await modals(page).evaluate((open) => open.close());
  await expect(modals(page)).toHaveAccessibleName('Closing time');
});

test('the HUD’s pause button works beside the picker, and does not get the focus back', async ({
  page,
  game,
}) => {
  await openHeld(game);
  await endWave(game);
  await expect(modals(page)).toHaveAccessibleName('Anything extra?');
  await page.locator('.pause-button').click();
  await expect(modals(page)).toHaveAccessibleName('Paused');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await page.locator('.pause-button').click();
  await page.keyboard.press('Escape');
  await expect(modals(page)).toHaveCount(0);
  await expect(page.locator(':focus')).toHaveCount(0);
});

test('the save warning can be used over a dialog', async ({ page, game }) => {
  await page.addInitScript(refuseWrites);
  await openHeld(game, TITLE);
  await button(page, 'Settings').click();
  await page.getByRole('slider').first().press('ArrowLeft');
  await page.locator('.save-warning').getByRole('button').last().click();
  await expect(page.locator('.save-warning')).toHaveCount(0);
  await expect(modals(page)).toHaveAccessibleName('Settings');
});

test('a notice shows over a dialog, and one that has gone does not come back with the next', async ({
  page,
  game,
}) => {
  await openHeld(game, '?debug&seed=nonsense#/defense');
  await page.keyboard.press('Escape');
  await expect(modals(page).locator('.notice')).toBeAttached();
  await expect(page.locator('.notice')).toBeHidden();
  await button(page, 'Settings').click();
  await frames(page, 10);
  expect(
    await modals(page)
      .locator('.notice')
      .evaluate((notice) => getComputedStyle(notice).visibility),
  ).toBe('hidden');
});

test('the workbench’s debugger works over a dialog', async ({ page, game }) => {
  await game.open('?debug&seed=7#/workbench');
  await button(page, 'Sandbox').click();
  await page.getByRole('textbox', { name: 'Lives', exact: true }).fill('1');
  await button(page, 'Jump in').click();
  await game.step(5000);
  await expect(modals(page)).toHaveCount(1);
  await button(page, 'Hit boxes').click();
  await expect(button(page, 'Hit boxes')).toHaveAttribute('aria-pressed', 'true');
});
