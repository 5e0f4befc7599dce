import type { Browser, CDPSession, Page } from '@playwright/test';
import { REST_MS } from '../../ui/echoes';
import { isAtMap } from '../../games/defense/bots/bot';
import { TICKS_PER_MINUTE } from '../../games/defense/bots/simulate';
import type { DebugSnapshot } from '../../games/defense/play/automation';
import { gamePage } from './pages';

const MINUTES = 30;
const ROUNDS = 20;
const MARKETS = 5;

export interface Memory {
  heapMb: number;
  textureMb: number;
  soundMb: number;
}

export interface Soak {
  minutes: number;
  /** For each run, what was held between its waves and at its end. */
  runs: Memory[][];
}

async function memoryOf(page: Page, devtools: CDPSession): Promise<Memory> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const bytes = await page.evaluate(() => [window.probe.textureBytes(), window.probe.soundBytes()] as const);
  return { heapMb: usedSize / 1e6, textureMb: bytes[0] / 1e6, soundMb: bytes[1] / 1e6 };
}

/** Fires and cooks until the run waits or ends, drawing a frame after every `stride` ticks. */
async function playWave(page: Page, stride: number): Promise<DebugSnapshot> {
  for (let turn = 0; ; turn++) {
    const now = await page.evaluate(async (ticks) => {
      for (let frame = 0; frame < 5; frame++) {
        window.nightMarket!.step(ticks);
        await window.probe.frames(0);
      }
      return window.nightMarket!.snapshot();
    }, stride);
    if (now.phase !== 'playing') return now;
    await page.keyboard.press(`Digit${1 + (turn % 5)}`);
  }
}

const STOCK = { pearl: 6, tofu: 6, bloodCake: 6 };

/** Plays, loses and restarts Classic through the real screens. */
export async function soakClassic(browser: Browser, url: string): Promise<Soak> {
  const page = await gamePage(browser, url, 'classic');
  const devtools = await page.context().newCDPSession(page);
  await page.keyboard.down('Space');
  const soak: Soak = { minutes: 0, runs: [] };
  while (soak.runs.length < ROUNDS || soak.minutes < MINUTES) {
    // Every other run is a boss wave with full booths, to bring in bosses and dishes.
    const wave = 5 * (1 + (soak.runs.length % 3));
    if (soak.runs.length % 2 === 1)
      await page.evaluate((situation) => window.nightMarket!.scenario(situation), {
        wave,
        stock: STOCK,
        spendableKills: 60,
        spawns: true,
      });
    const samples: Memory[] = [];
    let now;
    do {
      now = await playWave(page, 60);
      samples.push(await memoryOf(page, devtools));
      // Menus ignore an Enter that comes hard on the last.
      await page.waitForTimeout(REST_MS.usual);
      await page.keyboard.press('Enter');
    } while (now.phase !== 'over');
    soak.minutes += now.tick / TICKS_PER_MINUTE;
    soak.runs.push(samples);
  }
  await page.close();
  return soak;
}

/** A vendor who stands still, and has the lives and the build to see dawn all the same. */
const TOUR = {
  lives: 1_000_000,
  stock: STOCK,
  spawns: true,
  upgrades: { charcoal: 3, shavedIce: 1, apprentice: 3, marketDog: 3, beehive: 3, jumbo: 9 },
  night: {},
};

/** Plays whole nights, from the first wave to the results, by every route in turn. */
export async function soakTours(browser: Browser, url: string): Promise<Soak> {
  const page = await gamePage(browser, url, 'night');
  const devtools = await page.context().newCDPSession(page);
  await page.keyboard.down('Space');
  const soak: Soak = { minutes: 0, runs: [] };
  const visited = new Set<string>();
  for (let tour = 0; tour < ROUNDS; tour++) {
    const samples: Memory[] = [];
    let now = await page.evaluate((situation) => window.nightMarket!.scenario(situation), TOUR);
    while (now.phase !== 'over') {
      if (now.phase === 'playing') {
        now = await playWave(page, 240);
        samples.push(await memoryOf(page, devtools));
      }
      const { choices, wave, night } = now;
      visited.add(night!.market!);
      const choice = isAtMap(now)
        ? choices[(tour >> (wave / 5 - 1)) % 2]
        : (choices.find((id) => id === 'leave' || id === 'closeUp') ?? choices[0]);
      now = await page.evaluate((id) => window.nightMarket!.choose(id), choice!);
    }
    soak.minutes += now.tick / TICKS_PER_MINUTE;
    soak.runs.push([...samples, await memoryOf(page, devtools)]);
  }
  await page.close();
  if (visited.size < MARKETS) throw new Error(`The tours reached only ${[...visited].join(', ')}.`);
  return soak;
}
