import sharp from 'sharp';
import { FIRST_STREET } from '../../src/games/defense/content/ruleSets/firstStreet';
import { MASK_NIGHT } from '../../src/games/defense/rules/ruleSets';
import { expect, test } from './game';
import { expertsNight } from './nights';
import { BYSTANDER, button, openHeld, savedRun, storeSave, TITLE, veteran } from './situations';
import { refuseWrites } from './storage';
import { misfits } from './textFit';
import { settle } from './tour';

const SCREENS = [
  { touch: false, sizes: ['960×540', '821×462'] },
  { touch: true, sizes: ['844×390', '667×375', '390×844', '1024×768'] },
  { touch: true, leftHanded: true, sizes: ['667×375', '390×844'] },
];

/** A folder for a picture of each screen, to look at. */
const { SHOTS } = process.env;

/** Runs in the page. Lists what lies on the street, which holds the stalls, every row and all that the vendor can reach. */
function onTheStreet({ selector, top, bottom }) {
  const canvas = document.querySelector('.stage > canvas').getBoundingClientRect();
  const zoom = canvas.width / 1920;
  const covers = (box) =>
    Math.min(box.right, canvas.right) - Math.max(box.left, canvas.left) > 1 &&
    Math.min(box.bottom, canvas.top + bottom * zoom) - Math.max(box.top, canvas.top + top * zoom) > 1;
  return [...document.querySelectorAll(`${selector}, ${selector} > *`)]
    .filter((element) => covers(element.getBoundingClientRect()))
    .map(({ localName, className }) => `${localName}.${className}`);
}

async function resize(page, size) {
  const [width, height] = size.split('×').map(Number);
  await page.setViewportSize({ width, height });
  await expect.poll(async () => Math.round((await page.locator('.stage').boundingBox()).width)).toBe(width);
}

for (const { touch, leftHanded = false, sizes } of SCREENS) {
  async function expectClearStreet(page, ...selectors) {
    for (const selector of selectors) await expect(page.locator(selector).first()).toBeAttached();
    await expect(page.locator('.left-handed')).toHaveCount(Number(leftHanded));
    for (const size of sizes) {
      await resize(page, size);
      await page.evaluate(settle);
      for (const selector of selectors) {
        const found = await page.evaluate(onTheStreet, { selector, ...FIRST_STREET });
        expect.soft(found, `${selector} at ${size}`).toEqual([]);
      }
      if (SHOTS)
        await page.screenshot({
          path: `${SHOTS}/${leftHanded ? 'left' : 'right'} ${selectors[0]} ${size}.png`,
        });
    }
  }

  test.describe(leftHanded ? 'left-handed' : touch ? 'on touch screens' : 'on a desktop', () => {
    test.use({ hasTouch: touch });

    test.describe('nothing covers the street:', () => {
      test.beforeEach(async ({ page }) => {
        // Turning the screen would pause the game, which hides the callouts.
        await page.addInitScript(() => (screen.orientation.addEventListener = () => undefined));
        await storeSave(page, { settings: { leftHanded } });
      });

      test('a notice, a banner, a toast or the replay bar', async ({ page, game }) => {
        test.slow();
        await openHeld(game, '?debug&seed=wrong#/defense');
        await page.keyboard.press('Digit1');
        await game.step(1);
        // A toast fills this box, which is always there.
        await expectClearStreet(page, '.notice', '.refusal', '.banner', '.feat-toasts');
        await game.scenario({ wave: 15, night: {}, enemies: [{ ...BYSTANDER, kind: 'frenzied' }] });
        await expectClearStreet(page, '.banner.boss');
        await game.scenario({ wave: 8, night: { twist: 'rush' }, spawns: true });
        await expectClearStreet(page, '.newcomer', '.banner');
        await page.evaluate((code) => (location.hash = `/replay/${code}`), savedRun().replay);
        await expectClearStreet(page, '.replay-bar');
        // An opaque bar makes the browser leave a hole at the other edge of the street.
        expect((await sharp(await page.screenshot()).stats()).isOpaque).toBe(true);
      });

      test('and the replay bar leaves a watched counter in sight', async ({ page, game }) => {
        await openHeld(game, `?debug#/replay/${expertsNight(({ wave }) => wave === 2).saved.replay}`);
        await expect(page.locator('.replay-bar')).toBeVisible();
        await page.evaluate(() => {
          while (!window.nightMarket.step(10).night.counter);
        });
        for (const size of sizes) {
          await resize(page, size);
          const [bar, counter] = await Promise.all(
            ['.replay-bar', '.counter-stall'].map((selector) => page.locator(selector).boundingBox()),
          );
          const shared = (start, length) =>
            Math.min(bar[start] + bar[length], counter[start] + counter[length]) -
            Math.max(bar[start], counter[start]);
          expect.soft(Math.min(shared('x', 'width'), shared('y', 'height')), size).toBeLessThan(3);
        }
      });

      test('owned cards, which stay large enough to tell apart', async ({ page, game }) => {
        await openHeld(game);
        const hand = MASK_NIGHT.upgrades.slice(0, 14).map(({ id }) => [id, 2]);
        await game.scenario({ wave: 14, night: { twist: 'rush' }, upgrades: Object.fromEntries(hand) });
        await expectClearStreet(page, '.top-hud .upgrade-list');
        for (const size of touch ? sizes : []) {
          await resize(page, size);
          const last = page.locator('.top-hud .upgrade-list li').last();
          expect.soft((await last.locator('img').boundingBox()).width, size).toBeGreaterThanOrEqual(24);
          await expect.soft(last.getByText('×2')).toBeInViewport();
        }
      });

      test('a hint', async ({ page, site }) => {
        // Automation gets no hints, so this run goes in real time, and is paused to keep its hint.
        await page.goto(`${site.url}?seed=7#/defense`);
        await page.locator('.hint').waitFor();
        await page.keyboard.press('KeyP');
        await expectClearStreet(page, '.hint');
      });

      test('the warning that the save has failed', async ({ page, game }) => {
        await openHeld(game, TITLE);
        await page.evaluate(refuseWrites);
        await button(page, '繁體中文').press('Enter');
        await button(page, 'English').press('Enter');
        await game.scenario({ enemies: [BYSTANDER] });
        await expectClearStreet(page, '.save-warning');
        // The warning stays, so it must leave the way to the pause menu open.
        for (const size of sizes) {
          await resize(page, size);
          await button(page, 'Pause').click({ trial: true, timeout: 5000 });
        }
      });
    });

    if (leftHanded) return;
    test('the offer of an export covers neither the logo nor a door', async ({ page, game }) => {
      await page.addInitScript(() => (navigator.storage.persist = async () => false));
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await storeSave(page, veteran());
      await openHeld(game, TITLE);
      for (const size of sizes) {
        await resize(page, size);
        const offer = await page.locator('.export-reminder').boundingBox();
        if (SHOTS) await page.screenshot({ path: `${SHOTS}/offer ${size}.png` });
        for (const part of await page.locator('.logo, .door, .title footer').all()) {
          const { x, y, width, height } = await part.boundingBox();
          const apart =
            x >= offer.x + offer.width ||
            offer.x >= x + width ||
            y >= offer.y + offer.height ||
            offer.y >= y + height;
          expect.soft(apart, `${await part.getAttribute('class')} at ${size}`).toBe(true);
        }
        expect.soft(await page.evaluate(misfits)).toEqual([]);
      }
    });
  });
}
