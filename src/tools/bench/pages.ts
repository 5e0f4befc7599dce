import type { Browser, Page } from '@playwright/test';
import { ATLASES } from '../../games/defense/content/files';
import { openGame } from '../browser/session';
import { plantSave } from '../film/stagedSave';

/** What the player does just before one frame. */
export interface Cue {
  /** The keys that are down from now on. */
  held?: string[];
  tapped?: string | undefined;
  answer?: string | undefined;
  resumes?: boolean;
}

/** Of the probe's last stretch of frames. */
export interface Seen {
  /** The most in one frame. */
  drawCalls: number;
  /** The mean. */
  sprites: number;
  sounds: number;
  saves: number;
}

declare global {
  interface Window {
    /** Defined in probe.js. */
    probe: {
      everyFrame(work: () => void): void;
      frames(count: number): Promise<void>;
      cue(cues: Cue[]): void;
      perform(): Promise<void>;
      seen(): Seen;
      textureBytes(): number;
      soundBytes(): number;
    };
  }
}

/** The window is tiny because rasterising is not what is measured, and without a GPU it is slow. */
export async function probedPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 240, height: 135 },
    locale: 'en-US',
    serviceWorkers: 'block',
  });
  await page.addInitScript({ path: 'src/tools/bench/probe.js' });
  return page;
}

export const MODES = ['classic', 'night'] as const;
export type Mode = (typeof MODES)[number];

/** The mode with all its art and sound loaded, on a new run or on the one that `save` holds. */
export async function gamePage(browser: Browser, url: string, mode: Mode, save?: string): Promise<Page> {
  const page = await probedPage(browser);
  if (save) await plantSave(page, save);
  const atlases = ATLASES[mode].map(({ name }) => name);
  const files = [...atlases.map((name) => `${name}-*.webp`), 'game-over-*.mp3', 'music-*.mp3'];
  const arrived = Promise.all(
    files.map(async (name) => (await page.waitForResponse(`**/${name}`)).finished()),
  );
  await openGame(page, `${url}?debug${save ? '' : '&seed=1'}#/${mode === 'night' ? 'masks' : 'defense'}`);
  // Sound starts at the first key press.
  await page.keyboard.press('KeyZ');
  await arrived;
  // They are decoded by then.
  await page.evaluate(() => window.probe.frames(120));
  return page;
}
