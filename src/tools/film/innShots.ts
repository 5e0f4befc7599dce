import type { Browser, Page } from '@playwright/test';
import { botInn, playDays } from '../../games/inn/bots/simulate';
import { HOUR, MINUTE_MS } from '../../games/inn/content/time';
import { reduce, type Command } from '../../games/inn/rules/reducer';
import type { Inn } from '../../games/inn/state';
import { plantSave, saveWithInn } from './stagedSave';

const DAYS = 1212;
const SETTLE_MS = 3500;

const after = (inn: Inn, ...commands: Command[]): Inn =>
  commands.reduce((before, command) => reduce(before, command).inn, inn);

async function shoot(
  browser: Browser,
  url: string,
  inn: Inn,
  act?: (page: Page) => Promise<void>,
): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' });
  const save = saveWithInn(inn, 1, Date.now());
  await plantSave(page, save);
  await page.goto(`${url}?lang=en#/inn`);
  await page.waitForTimeout(SETTLE_MS);
  await act?.(page);
  const png = await page.screenshot();
  await page.close();
  return png;
}

async function strike(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Attack', disabled: false }).click();
  await page.waitForTimeout(400);
}

/** The sensible bot's inn in its fourth year: at noon, in a story, and in a fight. */
export async function innShots(browser: Browser, url: string): Promise<[string, Buffer][]> {
  let morning = playDays(botInn(1), 'sensible', DAYS);
  while (morning.weather !== 'sunny') morning = playDays(morning, 'sensible', 1);
  const inn = after(morning, { type: 'elapse', ms: 7 * HOUR * MINUTE_MS });
  const turn: Command = { type: 'readOn' };
  const story = after(inn, { type: 'readAgain', story: 'main.2' }, turn, turn, turn, turn);
  const missions: Inn['missions'] = [
    {
      place: 'suzhou',
      party: ['guard', 'chef', 'runner'],
      travelled: 0,
      ambush: 'sprung',
      heldOut: 0,
      auto: false,
      cargo: {},
    },
  ];
  const fight = after({ ...inn, missions }, { type: 'meetAmbush', place: 'suzhou' });
  return [
    ['inn', await shoot(browser, url, inn)],
    ['inn-story', await shoot(browser, url, story)],
    ['inn-fight', await shoot(browser, url, fight, strike)],
  ];
}
