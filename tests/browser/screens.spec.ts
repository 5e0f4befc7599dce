import { cardsTour } from './cardTable';
import { expect, test } from './game';
import { gardenTour } from './garden';
import { innTour } from './innTour';
import { nightTour } from './nightTour';
import { misfits, tooSmall } from './textFit';
import { settle, tour } from './tour';

const PORTAL = { width: 821, height: 462, touch: false };
const TABLET = { width: 1024, height: 768, touch: true };
const UPRIGHT_TABLET = { width: 768, height: 1024, touch: true };
const SIDEWAYS_PHONES = [
  { width: 844, height: 390, touch: true },
  { width: 667, height: 375, touch: true },
];
const EVERY_SCREEN = [PORTAL, ...SIDEWAYS_PHONES, { width: 390, height: 844, touch: true }, TABLET];

const WALKS = [
  { place: 'Classic', walk: tour, screens: EVERY_SCREEN },
  { place: 'Mask Night', walk: nightTour, screens: EVERY_SCREEN },
  { place: 'The sprout', walk: gardenTour, screens: EVERY_SCREEN },
  { place: 'The card table', walk: cardsTour, screens: [TABLET] },
  { place: 'The inn', walk: innTour, screens: [TABLET, UPRIGHT_TABLET, ...SIDEWAYS_PHONES] },
];

/** A folder for a picture of each screen, to look at. */
const { SHOTS } = process.env;

for (const { place, walk, screens } of WALKS) {
  for (const touch of new Set(screens.map((screen) => screen.touch))) {
    const sizes = screens.filter((screen) => screen.touch === touch);
    test.describe(touch ? 'on touch screens' : 'in a portal’s frame', () => {
      test.use({ hasTouch: touch });
      for (const language of ['en', 'zh-Hant']) {
        test(`${place} in ${language} has no small text, small target or clipping`, async ({
          page,
          game,
          expectedErrors,
        }) => {
          test.setTimeout(600_000);
          expectedErrors.push(/Broken on purpose/);
          const faults = [];
          await walk(page, game, language, sizes[0], async (screen) => {
            // Each screen is turned through every size, and ends in the first.
            for (const { width, height } of sizes.toReversed()) {
              await page.setViewportSize({ width, height });
              await page.waitForFunction(
                (wanted) =>
                  Math.abs(document.querySelector('.stage').getBoundingClientRect().width - wanted) < 1,
                width,
              );
              await page.evaluate(settle);
              const found = [
                ...(await page.evaluate(misfits)),
                ...(await page.evaluate(tooSmall, { targets: touch })),
              ];
              faults.push(...found.map((fault) => `${screen} at ${width}×${height}: ${String(fault)}`));
              if (SHOTS)
                await page.screenshot({ path: `${SHOTS}/${place} ${language} ${screen} ${width}.png` });
            }
          });
          expect(faults).toEqual([]);
        });
      }
    });
  }
}
