import { expect, test } from './game';

const KINDS = ['ghost', 'red', 'green', 'blue', 'starved', 'frenzied', 'baby'];
const DISHES = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake', 'omelette'];

// A sprite that is missing from the atlases, or a faulty effect, is a console error and fails the test.
test('every dish is drawn in flight and on impact, and every enemy as it dies', async ({ page, game }) => {
  const laterArt = page.waitForResponse(/upgrade-chili/);
  await game.open();
  await laterArt;
  const stock = { pearl: 6, tofu: 6, bloodCake: 6 };
  for (const [index, dish] of DISHES.entries()) {
    const enemies = KINDS.map((kind) => ({
      kind,
      x: 1400,
      y: 520,
      hp: kind === 'ghost' ? 999 : 1,
    })).reverse();
    await game.scenario({ stock, spendableKills: 20, enemies });
    await page.keyboard.press(`Digit${index + 1}`);
    await page.keyboard.down('Space');
    await page.waitForFunction(
      (kind) => window.nightMarket.snapshot().bullets.some((shot) => shot.kind === kind),
      dish,
    );
    await page.waitForFunction(() => window.nightMarket.snapshot().kills > 0);
    await page.keyboard.up('Space');
  }
  expect((await game.snapshot()).enemies.map(({ kind }) => kind)).toEqual(['ghost']);
  await expect(page.getByRole('heading', { name: 'The wok caught fire' })).toBeHidden();
});
