import { CORE, expect, test } from './game';
import { dialog, download, fight, openHeld, press, reloadedBy } from './player';
import { storedSave } from './storage';

const recovery = (page) => dialog(page, 'The wok caught fire');

test.beforeEach(({ expectedErrors }) => expectedErrors.push(/Burnt/));

async function expectRunRescued(page, game, before) {
  await expect(recovery(page)).toContainText('Burnt');
  const replay = await download(page, 'Save the replay');
  const { defense } = JSON.parse((await download(page, 'Export save')).text);
  expect(defense.unfinished).toMatchObject([{ seed: 7, score: { ticks: before.tick } }]);
  expect((await storedSave(page)).defense).toEqual(defense);

  await reloadedBy(page, () => press(page, 'Try again'));
  expect(await game.snapshot()).toEqual({ ...before, phase: 'paused' });

  await page.evaluate((code) => (location.hash = `/replay/${code}`), replay.text);
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  expect(await game.step(1000)).toEqual(before);
}

test('an exception in the loop keeps the save and offers the replay', CORE, async ({ page, site }) => {
  const game = await openHeld(page, site.url);
  await fight(page, 120);
  const before = await page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawArraysInstanced = () => {
      window.lastSeen = window.nightMarket.snapshot();
      throw new Error('Burnt');
    };
    window.nightMarket.hold(false);
    return new Promise((resolve) => setInterval(() => window.lastSeen && resolve(window.lastSeen)));
  });
  await expectRunRescued(page, game, before);
});

test('an exception in a screen keeps the save and offers the replay', async ({ page, site }) => {
  const game = await openHeld(page, site.url);
  const before = await fight(page, 120);
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    // The pause menu has a list, and the recovery page has none.
    document.createElement = (tag) => {
      if (tag === 'ul') throw new Error('Burnt');
      return create(tag);
    };
  });
  await page.keyboard.press('Escape');
  await expectRunRescued(page, game, before);
});

test('an exception in a button leads back to the title', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/Failed to construct 'URL'/);
  await openHeld(page, site.url);
  await fight(page, 120);
  await page.keyboard.press('Escape');
  await page.evaluate(() => {
    // Throws when called without `new`, from the game's own code.
    history.pushState = URL;
  });
  await press(page, 'Save and quit');
  await expect(recovery(page)).toBeVisible();
  await reloadedBy(page, () => press(page, 'Back to the title'));
  await expect(page.getByRole('button', { name: 'Continue wave 1' })).toBeVisible();
});
