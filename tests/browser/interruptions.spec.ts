import { expect, test } from './game';
import { reloadedBy } from './player';
import { button, dialog, endWave, openHeld, openScenario, pressAll, savedRun } from './situations';

const phaseOf = async (game) => (await game.snapshot()).phase;
const offer = (page) => dialog(page, 'The lights went out');

async function enterAndLeaveFullscreen(page) {
  await page.evaluate(() => document.documentElement.requestFullscreen());
  await page.evaluate(() => document.exitFullscreen());
}

async function loseContext(canvas) {
  const graphics = await canvas.evaluateHandle((element) =>
    element.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await graphics.evaluate((context) => context.loseContext());
  return () => graphics.evaluate((context) => context.restoreContext());
}

for (const [what, open] of Object.entries({
  Classic: (_, game) => openScenario(game),
  'Mask Night': (_, game) => openScenario(game, { night: {} }),
  'a replay': async (page, game) => {
    await openHeld(game, `?debug#/replay/${savedRun().replay}`);
    await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  },
})) {
  test(`${what} pauses on leaving fullscreen, and P resumes and pauses it`, async ({ page, game }) => {
    await open(page, game);
    await enterAndLeaveFullscreen(page);
    await expect.poll(() => phaseOf(game)).toBe('paused');
    await page.keyboard.press('KeyP');
    expect(await phaseOf(game)).toBe('playing');
    await page.keyboard.press('KeyP');
    expect(await phaseOf(game)).toBe('paused');
  });
}

test('P pauses the picker, does not resume behind the settings, and gives way to a binding', async ({
  page,
  game,
}) => {
  await openHeld(game);
  await endWave(game);
  await page.keyboard.press('KeyP');
  await button(page, 'Settings').click();
  await page.keyboard.press('KeyP');
  expect(await phaseOf(game)).toBe('paused');

  await button(page, 'Controls').click();
  await page.getByRole('button', { name: /Space/ }).click();
  await pressAll(page, 'KeyP', 'Escape', 'Escape');
  await game.scenario({});
  await page.keyboard.press('KeyP');
  expect(await game.step(1)).toMatchObject({ phase: 'playing', bullets: [expect.anything()] });
});

test('a context that stays lost offers a reload over the pause menu, to keys and pad', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    const buttons = () => [{ pressed: window.holdsA === true }];
    navigator.getGamepads = () => [{ connected: true, mapping: 'standard', axes: [], buttons: buttons() }];
  });
  await openHeld(game);
  await game.step(100);
  await loseContext(page.locator('canvas'));
  await expect(button(offer(page), 'Reload the page')).toBeFocused();
  await reloadedBy(page, () => page.keyboard.press('Enter'));
  expect((await game.snapshot()).tick).toBeGreaterThanOrEqual(100);

  await loseContext(page.locator('canvas'));
  await expect(offer(page)).toBeVisible();
  // A menu that interrupts play waits for the pad to rest.
  await page.waitForTimeout(700);
  await reloadedBy(page, () => page.evaluate(() => (window.holdsA = true)));
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the sprout’s own context gets the same offer, which can be put off', async ({ page, game }) => {
  await openHeld(game, '?debug#/sprout');
  const restore = await loseContext(page.locator('.live-sprout canvas'));
  await button(offer(page), 'Keep waiting').click();
  await expect(offer(page)).toBeHidden();
  await expect(page.getByRole('alert')).toContainText('The graphics were interrupted');
  await restore();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
