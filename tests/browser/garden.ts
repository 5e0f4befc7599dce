import { readFileSync } from 'node:fs';
import { expect } from './game';
import { button, loseRun, openHeld } from './situations';

const NEW_GARDEN = {
  plant: { seed: 1, flower: 'peach' },
  shown: 0,
  queue: [],
  granted: [],
  harvests: 0,
  album: [],
  putAway: [],
};

export const albumOf = (harvests) => ({
  harvests,
  album: Array.from({ length: harvests }, (_, seed) => ({
    seed,
    flower: 'magenta',
    at: Date.UTC(2026, 11, 28, 12),
  })),
});

/** Gives the browser a version 3 save with this garden before its first visit. */
export function storeGarden(page, garden, settings = {}) {
  const old = JSON.parse(readFileSync('tests/fixtures/saves/v2.json', 'utf8'));
  const save = {
    ...old,
    version: 3,
    settings: { ...old.settings, language: 'en', shake: null, flashing: null, ...settings },
    defense: { ...old.defense, unfinished: [] },
    sprout: { ...NEW_GARDEN, ...garden },
  };
  return page.addInitScript((text) => {
    localStorage['night-market:save'] ??= text;
  }, JSON.stringify(save));
}

export const stageShown = (page) => page.locator('.stages [aria-current="step"]');

/** Calls `look` on the sprout's screens, each as full as it can be. */
export async function gardenTour(page, game, language, size, look) {
  await storeGarden(page, { shown: 12_345, ...albumOf(6), putAway: ['vines'] }, { language, muted: true });
  // A new stage's name pops in whenever a watering ends, and would be measured half grown.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openHeld(game);
  await page.setViewportSize(size);
  // By touch he would fire by himself, and not lose.
  await page.keyboard.press('Shift');
  await loseRun(page, game);
  await expect(page.locator('.sprout-corner')).toBeVisible();
  await look('results');
  await page.locator('.sprout-corner button').press('Enter');
  await expect(stageShown(page)).toBeVisible();
  await look('in flower');
  await button(page, language === 'en' ? 'Harvest' : '收成').press('Enter');
  await look('harvested');
  await page.locator('.tabs button').last().press('Enter');
  await look('album');
  await page.keyboard.press('Escape');
  await look('street');
}
