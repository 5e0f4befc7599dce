import type { Browser } from '@playwright/test';
import { botInn, playDays } from '../../games/inn/bots/simulate';
import { LONGEST_AWAY_MS, YEAR_DAYS } from '../../games/inn/content/time';
import type { Inn } from '../../games/inn/state';
import { median } from '../../kernel/median';
import { plantSave, saveWithInn } from '../film/stagedSave';

const YEARS = 10;

/** How long a fresh page takes to read the inn, run its day away and save it. */
async function catchUpSeconds(browser: Browser, url: string, inn: Inn): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 }, serviceWorkers: 'block' });
  const save = saveWithInn(inn, 1, Date.now() - LONGEST_AWAY_MS);
  await plantSave(page, save);
  await page.goto(`${url}?lang=en#/inn`);
  await page.getByText('While you were away').waitFor();
  const ms = await page.evaluate(() => performance.getEntriesByName('inn:open')[0]!.duration);
  await page.close();
  return ms / 1000;
}

/** The sensible bot's inn after ten years, when it is at its busiest and its save at its largest. */
export function oldInn(): Inn {
  return playDays(botInn(1), 'sensible', YEARS * YEAR_DAYS);
}

export async function innCost(
  browser: Browser,
  url: string,
  rounds: number,
): Promise<{ seconds: number; saveMb: number }> {
  const inn = oldInn();
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await catchUpSeconds(browser, url, inn));
  return {
    seconds: median(times),
    saveMb: Buffer.byteLength(saveWithInn(inn, 1, 0)) / 1e6,
  };
}
