import type { Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { playOut } from '../../games/cards/bots/simulate';
import { NEWEST_RULES } from '../../games/cards/content/ruleSets';
import { openGame } from '../browser/session';
import { plantSave } from './stagedSave';

const SETTLE_MS = 4000;
const CARDS_SEED = 3;

/** A fixture, with a flower in the pot and a bot's card game one fight from its end. */
function stagedSave(): string {
  const save = JSON.parse(readFileSync('tests/fixtures/saves/v4.json', 'utf8')) as Record<string, object>;
  const actions = playOut('sensible', CARDS_SEED, 'normal').actions.slice(0, -1);
  return JSON.stringify({
    ...save,
    settings: { ...save.settings, quality: 'high' },
    defense: { ...save.defense, unfinished: [] },
    sprout: { ...save.sprout, plant: { seed: 5, flower: 'violet' }, shown: 150, queue: [], harvests: 5 },
    cards: {
      records: {},
      game: {
        id: 'shot',
        rules: NEWEST_RULES.id,
        seed: CARDS_SEED,
        difficulty: 'normal',
        lessons: null,
        actions,
      },
    },
  });
}

/** Pictures of the street and its other places, by name. */
export async function placeShots(browser: Browser, url: string): Promise<[string, Buffer][]> {
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 }, serviceWorkers: 'block' });
  await plantSave(page, stagedSave());
  await openGame(page, `${url}?debug&lang=en#/`);
  const shots: [string, Buffer][] = [];
  for (const [name, route] of Object.entries({ street: '/', sprout: '/sprout', cards: '/cards' })) {
    await page.evaluate((hash) => (location.hash = hash), route);
    if (name === 'street') await page.getByRole('button', { name: 'Not now' }).click();
    if (name === 'cards') await page.getByRole('button', { name: 'Best loadout' }).click();
    await page.waitForTimeout(SETTLE_MS);
    await page.evaluate(() => window.nightMarket!.hold(true));
    shots.push([name, await page.screenshot()]);
  }
  await page.close();
  return shots;
}
