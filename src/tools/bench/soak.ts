import type { Browser } from '@playwright/test';
import { REST_MS } from '../../ui/echoes';
import { TICKS_PER_MINUTE } from '../../games/defense/bots/simulate';
import { gamePage, type Mode } from './pages';

const MINUTES = 30;
const RESTARTS = 20;
const TICKS_BETWEEN_FRAMES = 60;

export interface MemorySample {
  restarts: number;
  minutes: number;
  heapMb: number;
  textureMb: number;
}

/** Plays, loses and restarts through the real screens, drawing a frame every game-second. */
export async function* soak(browser: Browser, url: string, mode: Mode): AsyncGenerator<MemorySample> {
  const page = await gamePage(browser, url, mode);
  const devtools = await page.context().newCDPSession(page);
  await page.keyboard.down('Space');
  let ticks = 0;

  for (let restarts = 1; restarts <= RESTARTS || ticks < MINUTES * TICKS_PER_MINUTE; restarts++) {
    // Every other run is a boss wave with full booths, to bring in bosses and dishes.
    if (restarts % 2 === 0) {
      const stock = { pearl: 6, tofu: 6, bloodCake: 6 };
      await page.evaluate((situation) => window.nightMarket!.scenario(situation), {
        wave: 5 * (1 + (restarts % 3)),
        stock,
        spendableKills: 60,
        spawns: true,
        ...(mode === 'night' && { night: {} }),
      });
    }
    for (let turn = 0; ; turn++) {
      const { phase, tick } = await page.evaluate(async (stride) => {
        for (let frame = 0; frame < 5; frame++) {
          window.nightMarket!.step(stride);
          await window.probe.frames(1);
        }
        return window.nightMarket!.snapshot();
      }, TICKS_BETWEEN_FRAMES);
      // Menus ignore an Enter that comes hard on the last.
      if (phase !== 'playing') await page.waitForTimeout(REST_MS.usual);
      await page.keyboard.press(phase === 'playing' ? `Digit${1 + (turn % 5)}` : 'Enter');
      if (phase !== 'over') continue;
      ticks += tick;
      break;
    }
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const textureBytes = await page.evaluate(() => window.probe.textureBytes());
    yield {
      restarts,
      minutes: ticks / TICKS_PER_MINUTE,
      heapMb: usedSize / 1e6,
      textureMb: textureBytes / 1e6,
    };
  }
  await page.close();
}
