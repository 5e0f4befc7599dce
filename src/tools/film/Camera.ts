import type { Browser, Page } from '@playwright/test';
import type { Command } from '../../games/defense/rules/command';
import { DEFENSE } from '../../games/defense/saveSection';
import { TICK_MS } from '../../kernel/FixedClock';
import type { Language } from '../../platform/settings';
import { REST_MS } from '../../ui/echoes';
import { openGame } from '../browser/session';
import { keysFor, type Take } from './botRun';
import { plantSave, saveWith } from './stagedSave';

declare global {
  interface Window {
    /** Defined in shutter.js. */
    shutter: { stop(): Promise<void>; advance(milliseconds: number): void };
  }
}

export const TICKS_A_FRAME = 3;
const LONGEST_ANIMATION_MS = 2600;

function keysOf(command: Command): string[] {
  const { held, tapped } = keysFor(command);
  return tapped ? [...held, tapped] : held;
}

/** Films the built game as it resumes a bot's saved run and is played on with real keys. */
export class Camera {
  private held: string[] = [];

  private constructor(readonly page: Page) {}

  static async open(
    browser: Browser,
    url: string,
    language: Language,
    width: number,
    take: Take,
  ): Promise<Camera> {
    const page = await browser.newPage({
      viewport: { width, height: (width * 9) / 16 },
      serviceWorkers: 'block',
    });
    const save = saveWith({ defense: { ...DEFENSE.fresh, unfinished: [take.saved] } });
    await plantSave(page, save);
    await page.addInitScript({ path: 'src/tools/film/shutter.js' });
    const allArt = page.waitForResponse(/upgrade-chili/);
    await openGame(page, `${url}?debug&lang=${language}#/${take.saved.score.night ? 'masks' : 'defense'}`);
    await allArt;
    const { phase } = await page.evaluate(() => window.nightMarket!.snapshot());
    if (phase !== 'paused') throw new Error('The saved run did not reopen.');
    await page.evaluate(() => window.shutter.stop());
    await page.keyboard.press('Escape');
    await page.waitForTimeout(LONGEST_ANIMATION_MS);
    return new Camera(page);
  }

  /** Plays the commands, and calls `onFrame` after each drawn frame. */
  async play(commands: readonly Command[], onFrame?: () => Promise<unknown>): Promise<void> {
    for (let start = 0; start < commands.length; start += TICKS_A_FRAME) {
      const keys = [...new Set(commands.slice(start, start + TICKS_A_FRAME).flatMap(keysOf))];
      for (const key of this.held) if (!keys.includes(key)) await this.page.keyboard.up(key);
      for (const key of keys) if (!this.held.includes(key)) await this.page.keyboard.down(key);
      this.held = keys;
      await this.page.evaluate(
        (milliseconds) => window.shutter.advance(milliseconds),
        TICKS_A_FRAME * TICK_MS,
      );
      await onFrame?.();
    }
  }

  /** Runs on without drawing until the picker or the results open. */
  async skipToNextScreen(): Promise<string> {
    // The screen would ignore an Enter that came hard on the last.
    await this.page.waitForTimeout(REST_MS.usual);
    return this.page.evaluate(() => {
      const { phase } = window.nightMarket!.step(60_000);
      for (let frame = 0; frame < 15; frame++) window.shutter.advance(100);
      return phase;
    });
  }

  still(): Promise<Buffer> {
    return this.page.screenshot({ animations: 'disabled' });
  }
}
