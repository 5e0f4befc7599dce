import type { Browser, Page } from '@playwright/test';
import { gamePage, probedPage, type Mode } from './pages';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Start and length on the thread's own CPU clock, in microseconds. */
  tts?: number;
  tdur?: number;
}

const SCRIPT = new Set([
  'FireAnimationFrame',
  'FunctionCall',
  'RunMicrotasks',
  'TimerFire',
  'MinorGC',
  'MajorGC',
]);

export interface FrameCost {
  /** CPU milliseconds a frame in script and garbage collection. */
  scriptMs: number;
  /** The same, with the browser's style, layout and painting of the HUD. */
  threadMs: number;
  drawCalls: number;
  sprites: number;
}

/** Events nest, so overlapping time counts once. */
function cpuMs(events: TraceEvent[]): number {
  let [total, coveredTo] = [0, 0];
  for (const { tts = 0, tdur = 0 } of events.toSorted((a, b) => (a.tts ?? 0) - (b.tts ?? 0))) {
    total += Math.max(0, tts + tdur - Math.max(tts, coveredTo));
    coveredTo = Math.max(coveredTo, tts + tdur);
  }
  return total / 1000;
}

async function measure(browser: Browser, page: Page, frames: number): Promise<FrameCost> {
  // The first stretch warms the compiler, and the second counts sprites, which has a cost of its own.
  await page.evaluate((count) => window.probe.frames(count), 2 * frames);
  const { sprites } = await page.evaluate(() => window.probe.frames(30, true));
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute', 'toplevel'] });
  const { drawCalls } = await page.evaluate((count) => window.probe.frames(count), frames);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await page.close();

  const main = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const events = traceEvents.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid);
  // Tracing does not start and stop exactly on the counted frames.
  const traced = events.filter(({ name }) => name === 'PrePaint').length;
  if (traced < frames * 0.9) throw new Error(`The trace holds ${traced} frames of ${frames}.`);
  const scriptMs = cpuMs(events.filter(({ name }) => SCRIPT.has(name))) / traced;
  return { scriptMs, threadMs: cpuMs(events) / traced, drawCalls, sprites: Math.round(sprites) };
}

/** Mask Night's crowd has masked ghosts in it, and meets fire, ice and helpers. */
const SITUATIONS = {
  classic: {},
  night: { night: { twist: null }, upgrades: { charcoal: 1, shavedIce: 1, apprentice: 1, marketDog: 1 } },
};

export interface Load {
  mode: Mode;
  enemies: number;
  bullets: number;
  frames: number;
}

export async function gameCost(browser: Browser, url: string, load: Load, sound = false): Promise<FrameCost> {
  const page = await gamePage(browser, url, load.mode);
  // Sound starts at the first key press.
  if (sound) await page.keyboard.press('KeyA');
  await page.evaluate(
    ({ enemies, bullets, situation }) => {
      window.nightMarket!.scenario({ wave: 4, lives: 1_000_000, ...situation });
      window.probe.everyFrame(() => window.nightMarket!.crowd(enemies, bullets));
    },
    { ...load, situation: SITUATIONS[load.mode] },
  );
  await page.evaluate(() => window.probe.frames(60));
  const { phase, kills } = await page.evaluate(() => window.nightMarket!.snapshot());
  if (phase !== 'playing' || kills === 0)
    throw new Error(`The crowd is not fighting: ${phase}, ${kills} kills.`);
  return measure(browser, page, load.frames);
}

export async function bareCost(
  browser: Browser,
  url: string,
  sprites: number,
  frames: number,
): Promise<FrameCost> {
  const page = await probedPage(browser);
  await page.goto(`${url}bare.html?sprites=${sprites}`);
  await page.waitForFunction(() => document.title === 'ready');
  return measure(browser, page, frames);
}
