import { encodeRace } from '../../src/games/defense/replay/raceCode';
import { packNight } from '../../src/games/defense/rules/night/packing';
import { setNightOf } from '../../src/games/defense/rules/night/setup';
import { MASK_NIGHT } from '../../src/games/defense/rules/ruleSets';
import { expect } from './game';
import { fight } from './player';
import { WIDEST_NAME } from './tour';

/** Its daily night has the longest mask and twist. */
export const NOW = Date.parse('2027-01-12T12:00Z');

const press = (page, name) => page.getByRole('button', { name }).last().press('Enter');
const goTo = (page, route) => page.evaluate((hash) => (location.hash = hash), route);

/** Progress that fills these screens. The next night that is played earns five feats at once. */
export const CAREER = {
  challenges: ['statues', 'miser', 'noCards'],
  dailies: { last: Math.floor(NOW / 86_400_000), running: 365 },
  career: { served: 4400, kills: 8000, nights: 2, waves: 230, tips: 33_333 },
};

/** From the lobby, and back to it. */
export async function careerScreens(page, look) {
  await press(page, /^(Stamps|集章冊)$/);
  await look('stamp book');
  await page.keyboard.press('Escape');
  await press(page, /^(Challenges|考驗之夜)$/);
  await look('challenges');
  await page.keyboard.press('Escape');
}

/** A friend's challenge night, from its link to its results. */
export async function raceScreens(page, game, language, look) {
  await goTo(page, '/race/NMR1-cut');
  await expect(page.getByRole('alert')).toBeVisible();
  await look('cut link');

  const { seed, setup } = setNightOf(MASK_NIGHT.challenges.find(({ id }) => id === 'threeRounds'));
  const claim = {
    name: WIDEST_NAME[language],
    takings: 888_888,
    waves: 15,
    dawn: true,
    assisted: true,
    byWave: [88_888],
  };
  await goTo(
    page,
    `/race/${encodeRace({ ruleSetId: MASK_NIGHT.id, seed, setup: packNight(MASK_NIGHT, setup), claim })}`,
  );
  await expect(page.locator('.race-claim')).toBeVisible();
  await look('invitation');
  await press(page, /Take it on|接下戰帖/);
  await expect(page.locator('.top-hud')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('.challenges-rule')).toBeVisible();
  await look('challenge paused');
  await press(page, /^(Resume|繼續)/);

  const { offers } = await fight(page);
  await expect(page.locator('.race-line')).toBeVisible();
  // The feats that were due have had their turn.
  await page.locator('.feat-toasts').evaluate((toasts) => (toasts.hidden = true));
  await look('race at the picker');
  await game.choose(offers[0]);
  await look('race at the counter');
  await page.evaluate(() => {
    const { step, choose } = window.nightMarket;
    for (let now = step(0); now.phase !== 'over';)
      now = now.choices.length > 0 ? choose(now.choices.at(-1)) : step(600);
  });
  await expect(page.locator('.race-verdict')).toBeVisible();
  await expect(page.locator('.sprout-corner')).toBeVisible();
  await look('verdict and unlocks');
  await page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'));
  });
  await press(page, /^(Share|分享戰績)$/);
  await expect(page.getByRole('textbox')).toBeVisible();
  await look('sharing by hand', true);
}
