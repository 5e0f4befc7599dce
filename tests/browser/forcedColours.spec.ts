import { expect, test } from './game';
import { BYSTANDER, button, FULL_STOCK, openHeld, TITLE } from './situations';
import { settle } from './tour';

test.use({ viewport: { width: 960, height: 540 } });

async function pictureOf(page, selector) {
  await page.evaluate(settle);
  return (await page.locator(selector).first().screenshot()).toString('base64');
}

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in ${colorScheme} forced colours`, () => {
    test.use({ contextOptions: { forcedColors: 'active', reducedMotion: 'reduce' }, colorScheme });

    test('the HUD’s bars, pips and icons show their state', async ({ page, game }) => {
      const parts = [
        '.lives img:last-child',
        '.boss-health .bar',
        '.shield i',
        '.omelette .dish-mark',
        '.pips',
        '.move-button',
      ];
      const pictures = async (name) => {
        const taken = [];
        for (const part of parts) taken.push(await pictureOf(page, part));
        if (process.env.SHOTS)
          await page.screenshot({ path: `${process.env.SHOTS}/forced ${colorScheme} ${name}.png` });
        return taken;
      };
      const fight = async (situation, hp) => {
        const enemies = [{ ...BYSTANDER, kind: 'frenzied', hp }];
        await game.scenario({
          wave: 15,
          night: { mask: 'tiger' },
          spendableKills: 120,
          enemies,
          ...situation,
        });
        // The boss's entrance lies over its bar.
        await page.locator('.callouts').evaluate(({ style }) => void (style.display = 'none'));
      };
      await openHeld(game);
      await fight({ stock: FULL_STOCK });
      const before = await pictures('before');

      await fight({ stock: { tofu: 3 }, lives: 1 }, 3);
      for (const key of ['Digit2', 'KeyE', 'Space']) {
        await page.keyboard.press(key);
        await game.step(20);
      }
      const after = await pictures('after');
      expect(parts.filter((_, index) => before[index] === after[index])).toEqual([]);

      const ring = await pictureOf(page, '.buff-ring');
      await game.step(60);
      expect(await pictureOf(page, '.buff-ring')).not.toBe(ring);
    });

    test('the pressed tab stands out', async ({ page, game }) => {
      await openHeld(game, TITLE);
      await button(page, 'Settings').click();
      const fillOf = (pressed) =>
        page
          .locator(`.panel-body > .tabs [aria-pressed=${pressed}]`)
          .first()
          .evaluate((tab) => getComputedStyle(tab).backgroundColor);
      if (process.env.SHOTS)
        await page.screenshot({ path: `${process.env.SHOTS}/forced ${colorScheme} tabs.png` });
      expect(await fillOf(true)).not.toBe(await fillOf(false));
    });
  });
}
