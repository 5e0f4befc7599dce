import { CORE, expect, test } from './game';
import { button, dialog, draw, frames, heading, openHeld, savedRun, storeSave, TITLE } from './situations';
import { store } from './storage';

/** Lines up with the foremost enemy and fires at it until the wave ends. Returns the kinds that it met. */
async function fightWave(page, game) {
  const met = new Set();
  let held = [];
  let now = await game.snapshot();
  while (now.phase === 'playing') {
    for (const { kind } of now.enemies) met.add(kind);
    const [target] = now.enemies.toSorted((a, b) => a.x - b.x);
    const below = target ? target.y - now.player.y : 0;
    const wanted = [
      now.player.x > 700 && 'KeyA',
      below > 90 && 'KeyS',
      below < -90 && 'KeyW',
      target?.x < now.player.x + 650 && Math.abs(below) < 125 && 'Space',
    ].filter(Boolean);
    for (const key of held) if (!wanted.includes(key)) await page.keyboard.up(key);
    for (const key of wanted) if (!held.includes(key)) await page.keyboard.down(key);
    held = wanted;
    now = await game.step(24);
  }
  for (const key of held) await page.keyboard.up(key);
  return met;
}

test(
  'a night from the title through a boss to a defeat, a restart and a quit',
  CORE,
  async ({ page, game }) => {
    await openHeld(game, TITLE);
    await page.keyboard.press('Enter');
    for (const wave of [1, 2, 3, 4]) {
      await expect(heading(page, `Wave ${wave}`)).toBeVisible();
      await fightWave(page, game);
      await expect(page.getByText(`Wave ${wave} cleared`)).toBeVisible();
      await page.keyboard.press('Enter');
    }

    await expect(page.getByText('Boss wave')).toBeVisible();
    expect(await fightWave(page, game)).toContain('starved');
    const card = dialog(page, 'Chef’s special').locator('.card').last();
    const prize = await card.locator('strong').innerText();
    await card.click();
    await expect(heading(page, 'Wave 6')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Upgrades' }).getByAltText(prize)).toBeVisible();

    while ((await game.step(6000)).phase === 'picking') await page.keyboard.press('Enter');
    const { phase, wave, kills } = await game.snapshot();
    expect(phase).toBe('over');
    expect(kills).toBeGreaterThan(20);
    const results = dialog(page, 'Closing time');
    await expect(results).toContainText(`Waves survived${wave - 1}Ghosts defeated${kills}`);
    await expect(results).toContainText('New record!');
    await draw(page, game);

    await page.keyboard.press('Enter');
    await expect(results).toBeHidden();
    expect(await game.snapshot()).toMatchObject({
      phase: 'playing',
      tick: 0,
      wave: 1,
      lives: 5,
      ammo: 6,
      kills: 0,
    });

    await game.step(3000);
    await expect(dialog(page, 'Anything extra?')).toBeVisible();
    await page.keyboard.press('Enter');
    await game.step(3000);
    await button(page, 'Quit').click();
    await expect(page.getByText(`Best: ${wave - 1} waves`)).toBeVisible();
    await expect(button(page, 'Play')).toBeFocused();
  },
);

test('the game runs by itself, and stands still while paused or held', async ({ page, game }) => {
  const staysStill = async () => {
    const before = await game.snapshot();
    await frames(page, 5);
    expect(await game.snapshot()).toEqual(before);
  };
  await game.open();
  await page.keyboard.down('KeyD');
  await page.waitForFunction(() => {
    const { player, enemies } = window.nightMarket.snapshot();
    return player.x > 1000 && enemies[0]?.x < 1950;
  });

  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
  await staysStill();

  await game.hold();
  await page.keyboard.press('Escape');
  expect((await game.snapshot()).phase).toBe('playing');
  await staysStill();
});

test(
  'routes lead to the game and back, and a seed always deals the same wave',
  CORE,
  async ({ page, game, site }) => {
    const firstWave = async (seed) => {
      await openHeld(game, `?debug&seed=${seed}#/nowhere`);
      await expect(page).toHaveURL(/#\/$/);
      await page.evaluate(() => (location.hash = '/defense'));
      await expect(heading(page, 'Wave 1')).toBeVisible();
      const { enemies } = await game.step(300);
      await page.goBack();
      await expect(button(page, 'Continue wave 1')).toBeVisible();
      await store(page, site.url, {});
      return enemies;
    };
    const enemies = await firstWave('7');
    expect(enemies).toHaveLength(2);
    expect(await firstWave('8')).not.toEqual(enemies);
    expect(await firstWave('007')).toEqual(enemies);
  },
);

test.describe('in a Taiwanese browser', () => {
  test.use({ locale: 'zh-TW' });

  test('the game speaks Chinese unless the address asks for English', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(button(page, '開張！')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
    await expect(page).toHaveTitle('夜市防衛戰');

    await page.goto(`${site.url}?lang=en`);
    await expect(button(page, 'Play')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('automation sets a situation up, and a bad seed or argument names its cause', async ({ page, game }) => {
  await openHeld(game, '?debug&seed=lucky#/defense');
  await expect(page.getByText('The seed in the address must be a whole number')).toBeAttached();

  const situation = {
    wave: 4,
    lives: 2,
    stock: { pearl: 1, tofu: 2, bloodCake: 3 },
    player: { x: 600, y: 300 },
  };
  const enemies = [{ kind: 'ghost', x: 1500, y: 700, hp: 9 }];
  expect(await game.scenario({ ...situation, enemies })).toMatchObject({
    ...situation,
    enemies,
    ammo: 6,
    buff: null,
  });
  const later = await game.step(60);
  expect(later).toMatchObject({ phase: 'playing', tick: 60, enemies: [{ x: expect.closeTo(1350) }] });

  await expect(game.step(-1)).rejects.toThrow(/nightMarket\.step.*>=0/);
  await expect(game.step('ten')).rejects.toThrow(/nightMarket\.step.*expected number/);
  await expect(game.scenario({ stock: { tofu: 7 } })).rejects.toThrow(/<=6.*stock\.tofu/s);
  await expect(game.scenario({ waves: 3 })).rejects.toThrow(/nightMarket\.scenario.*"waves"/);
  await expect(game.scenario({ enemies: [{ kind: 'cat', x: 0, y: 0 }] })).rejects.toThrow(
    /enemies\[0\]\.kind/,
  );
  await expect(page.evaluate(() => window.nightMarket.crowd(1.5, 0))).rejects.toThrow(
    /nightMarket\.crowd.*int/,
  );
  expect(await game.snapshot()).toEqual(later);

  await page.evaluate(() => window.nightMarket.crowd(30, 40));
  const crowded = await game.snapshot();
  expect([crowded.enemies.length, crowded.bullets.length]).toEqual([30, 40]);
});

test.describe('first-run hints', () => {
  test('teach moving and firing once, and never under ?debug', async ({ page, game, site }) => {
    const hint = page.locator('.hint');
    await openHeld(game);
    await game.step(60);
    await expect(hint).toHaveCount(0);

    await page.goto(`${site.url}?seed=8#/defense`);
    await expect(hint).toHaveText('WASDMove');
    expect(await page.evaluate(() => window.nightMarket)).toBeUndefined();
    await page.keyboard.press('KeyW');
    await expect(hint).toHaveText('SpaceLine up with a ghost and fire');
    await page.keyboard.press('Space');
    await expect(hint).toHaveCount(0);

    await page.goto(`${site.url}?seed=9#/defense`);
    await expect(heading(page, 'Wave 1')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(page.getByRole('group', { name: 'Ammo' })).toContainText('5/6');
    expect(await hint.count()).toBe(0);
  });

  for (const [lesson, other, text] of [
    ['shield', 'dish', 'Food is your shield: each piece stops one ghost, in any lane'],
    ['dish', 'shield', /^[1-4]Cook .+, then fire!$/],
  ]) {
    test(`teach the ${lesson} once there is food for it`, async ({ page, site }) => {
      const canCook = ({ boxDurability, enemies }) => boxDurability >= 5 && enemies.items.length > 0;
      await storeSave(page, {
        hintsSeen: ['move', 'fire', other],
        unfinished: [savedRun({ ended: false }, canCook)],
      });
      await page.goto(`${site.url}#/defense`);
      await button(page, 'Resume').press('Enter');
      await expect(page.locator('.hint')).toHaveText(text);
    });
  }
});
