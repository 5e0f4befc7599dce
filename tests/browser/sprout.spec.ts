import { CORE, expect, test } from './game';
import { albumOf, stageShown, storeGarden } from './garden';
import { lose, ready, reloadedBy } from './player';
import { storedSave } from './storage';
import { button, dialog, frames, heading, openHeld, pressAll, TITLE } from './situations';

const storedGarden = async (page) => (await storedSave(page)).sprout;
const SLOW = { timeout: 40_000 };

test(
  'a finished run waters the sprout on its results, and a reload keeps it',
  CORE,
  async ({ page, game }) => {
    await openHeld(game);
    await lose(page);
    await expect(button(page, 'Play again')).toBeFocused();
    const corner = page.locator('.sprout-corner');
    await expect(corner.getByRole('status')).toHaveText('+9 water');
    await expect(corner.getByRole('heading')).toHaveText('Sprout', SLOW);
    await expect.poll(() => storedGarden(page), SLOW).toMatchObject({ shown: 9, queue: [] });

    await button(page, 'Visit the sprout').click();
    await reloadedBy(page, () => page.reload());
    await expect(stageShown(page)).toHaveText('Sprout');
    await expect(page.getByText('21 more water to the next stage')).toBeVisible();
    expect(await storedGarden(page)).toMatchObject({ shown: 9, queue: [] });
  },
);

test('playing again in mid-watering is at once, and the watering waits in the garden', async ({
  page,
  game,
}) => {
  await openHeld(game);
  await lose(page);
  await expect(page.getByText('+9 water')).toBeVisible();
  await page.keyboard.press('Enter');
  expect(await game.snapshot()).toMatchObject({ phase: 'playing', tick: 0 });
  expect(await storedGarden(page)).toMatchObject({ shown: 0, queue: [9] });

  await page.evaluate(() => (location.hash = '/'));
  await expect(button(page, 'The Sprout')).toHaveAccessibleDescription('Freshly watered!');
  await button(page, 'The Sprout').click();
  await expect(page.getByText('+9 water')).toBeVisible();
});

test('keys reach the sprout from the street, and Back, Forward and Esc work', async ({ page, game }) => {
  await openHeld(game, TITLE);
  await expect(button(page, 'Play')).toBeFocused();
  await pressAll(page, 'ArrowRight', 'Enter');
  await expect(dialog(page, 'The Sprout')).toBeVisible();
  expect(page.url()).toMatch(/#\/sprout$/);
  await page.goBack();
  await expect(button(page, 'Play')).toBeFocused();
  await page.goForward();
  await expect(stageShown(page)).toHaveText('Seed');
  await pressAll(page, 'Escape');
  await expect(button(page, 'Play')).toBeFocused();
  await pressAll(page, 'ArrowLeft', 'Enter');
  await expect(heading(page, 'Wave 1/15')).toBeVisible();
});

test('a harvest fills the album and shows on the stalls', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await storeGarden(page, { shown: 150 });
  await game.open(TITLE);
  const stalls = async () => {
    await expect(button(page, 'Play')).toBeVisible();
    await frames(page, 6);
    return (await page.screenshot({ clip: { x: 0, y: 20, width: 85, height: 130 } })).toString('base64');
  };
  const bare = await stalls();
  expect(await stalls()).toBe(bare);

  await button(page, 'The Sprout').click();
  await button(page, 'Harvest').click();
  await expect(page.getByText('New on your stalls: Flower pots!')).toBeVisible();
  await expect(stageShown(page)).toHaveText('Seed');
  await button(page, 'Album').click();
  await expect(page.locator('.album li')).toHaveText([/^No\. 1Peach blush.*20\d\d$/]);
  await page.keyboard.press('Escape');
  await expect.poll(stalls).not.toBe(bare);
});

for (const [reducedMotion, flashing, flashes] of [
  ['no-preference', null, true],
  ['no-preference', false, false],
  ['reduce', true, false],
]) {
  test(`a new stage ${flashes ? 'flashes' : 'does not flash'} with motion ${reducedMotion} and flashing ${flashing}`, async ({
    page,
    game,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await storeGarden(page, { shown: 70, queue: [90] }, { flashing });
    await openHeld(game, '?debug#/sprout');
    // The red of the sky's corner: about 100 when it is blue, and 255 in a flash.
    const reddest = await page.evaluate(async () => {
      const eye = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      let most = 0;
      for (let after = 0; after < 20;) {
        await new Promise(requestAnimationFrame);
        const canvas = document.querySelector('.live-sprout canvas');
        if (!canvas) continue;
        eye.drawImage(canvas, canvas.width - 3, 2, 1, 1, 0, 0, 1, 1);
        most = Math.max(most, eye.getImageData(0, 0, 1, 1).data[0]);
        if (document.querySelector('[aria-current="step"]').textContent === 'Lush') after++;
      }
      return most;
    });
    expect(reddest).toBeGreaterThan(60);
    expect(reddest > 150).toBe(flashes);
  });
}

const PLACES = {
  '/sprout': '.live-sprout canvas',
  '/cards': '.showcase',
  '/masks': '.lobby',
  '/inn': '.inn-canvas canvas',
  '/defense': '.top-hud',
};

test('visiting each place 20 times leaks no contexts, textures, buffers or listeners', async ({
  page,
  site,
}) => {
  test.slow();
  await storeGarden(page, { shown: 150, ...albumOf(8) }, { muted: true });
  await page.addInitScript(() => {
    window.gpu = { contexts: new Set(), Texture: 0, Buffer: 0 };
    for (const kind of ['Texture', 'Buffer'])
      for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
        const native = WebGL2RenderingContext.prototype[verb + kind];
        WebGL2RenderingContext.prototype[verb + kind] = function (...values) {
          window.gpu.contexts.add(this);
          window.gpu[kind] += change;
          return native.apply(this, values);
        };
      }
  });
  await page.goto(site.url + TITLE);
  await ready(page);
  const devtools = await page.context().newCDPSession(page);
  const tour = async (times) => {
    for (let visit = 0; visit < times; visit++)
      for (const [route, sign] of Object.entries(PLACES)) {
        await page.evaluate((hash) => (location.hash = hash), route);
        // Out of its opening scene, to the room that Pixi paints.
        if (route === '/inn') await page.getByRole('button', { name: 'Save and step out' }).press('Enter');
        await page.locator(sign).waitFor();
        await page.evaluate(() => (location.hash = '/'));
        await heading(page, 'Night Market Defense').waitFor();
      }
    await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return {
      jsEventListeners,
      ...(await page.evaluate(() => ({ ...window.gpu, contexts: window.gpu.contexts.size }))),
    };
  };
  const before = await tour(2);
  const { jsEventListeners, ...gpu } = await tour(20);
  expect(before).toMatchObject(gpu);
  // Loading sounds and the offline worker come and go. One listener a visit would add 20.
  expect(jsEventListeners - before.jsEventListeners).toBeLessThan(10);
});
