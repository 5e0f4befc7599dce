import type { Browser, Page } from '@playwright/test';
import { expertBot } from '../../games/defense/bots/expert';
import { playWithBot, TICKS_PER_MINUTE } from '../../games/defense/bots/simulate';
import { CLASSIC } from '../../games/defense/rules/ruleSets';
import { encodeReplay } from '../../games/defense/replay/codec';
import { CommandLog } from '../../games/defense/replay/CommandLog';
import { NO_ASSISTS, replayOf } from '../../games/defense/replay/replay';
import { createRun } from '../../games/defense/rules/createRun';
import { scoreOf } from '../../games/defense/rules/snapshot';
import { DEFENSE, HISTORY_LENGTH, type SavedRun } from '../../games/defense/saveSection';
import type { Inn } from '../../games/inn/state';
import { ALBUM_LENGTH, NEW_GARDEN } from '../../games/sprout/rules/garden';
import { median } from '../../kernel/median';
import { openGame } from '../browser/session';
import { plantSave, saveWith } from '../film/stagedSave';

const UNFINISHED = 5;
const CHECKPOINTS = 100;

function longRun(seed: number): SavedRun {
  const [run, commands] = [createRun(CLASSIC, seed), new CommandLog()];
  playWithBot(run, expertBot(), 120 * TICKS_PER_MINUTE, commands);
  const replay = encodeReplay(replayOf(run, commands));
  return {
    id: `${seed}`,
    at: 0,
    rules: CLASSIC.id,
    seed,
    wave: run.wave,
    assists: NO_ASSISTS,
    ended: true,
    score: scoreOf(run),
    replay,
  };
}

/** A full history of the expert bot's runs, five more unfinished, a full album and this inn. */
export function heavySave(inn: Inn): string {
  const runs = Array.from({ length: HISTORY_LENGTH + UNFINISHED }, (_, index) => longRun(100 + index));
  const album = Array.from({ length: ALBUM_LENGTH }, (_, seed) => ({ ...NEW_GARDEN.plant, seed, at: 0 }));
  return saveWith({
    defense: { ...DEFENSE.fresh, history: runs.slice(UNFINISHED), unfinished: runs.slice(0, UNFINISHED) },
    sprout: { ...NEW_GARDEN, album, harvests: album.length },
    inn: { inn, speed: 0, paidUntil: 0, keeper: 'staged', before: null },
  });
}

/** Runs in the page. It takes over the once-a-second timers, and learns when each transaction is done. */
const PROBE = `{
  const timers = [];
  const { setInterval } = window;
  window.setInterval = (work, ms) => (ms === 1000 ? timers.push(work) : setInterval(work, ms));
  let onStored;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    const begun = transaction.apply(this, given);
    begun.addEventListener('complete', () => onStored?.());
    return begun;
  };
  window.checkpoints = async (count) => {
    for (let done = 0; done < count; done++) {
      window.nightMarket.step(1);
      await new Promise((resolve) => {
        onStored = resolve;
        for (const work of timers) work();
      });
    }
  };
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.stage')) return;
    window.startedMs = performance.now();
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}`;

export interface SaveCost {
  /** The main thread's CPU time, until the transaction is done. */
  checkpointMs: number;
  /** From the request for the page to the first screen. */
  startMs: number;
}

async function checkpointMs(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> =>
    1000 *
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
      .value;
  await page.evaluate(`checkpoints(${CHECKPOINTS})`);
  const before = await busyMs();
  await page.evaluate(`checkpoints(${CHECKPOINTS})`);
  return ((await busyMs()) - before) / CHECKPOINTS;
}

/** A new Classic run, in a browser that has had this save since an earlier visit. */
export async function saveCost(
  browser: Browser,
  url: string,
  save: string,
  rounds: number,
): Promise<SaveCost> {
  const page = await browser.newPage({
    viewport: { width: 240, height: 135 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  await plantSave(page, save);
  await openGame(page, `${url}?debug#/`);
  await page.addInitScript(PROBE);
  const costs: SaveCost[] = [];
  for (let round = 0; round < rounds; round++) {
    await openGame(page, `${url}?debug&lang=en&seed=${round}#/`);
    await page.evaluate('nightMarket.hold(true)');
    await page.getByRole('button', { name: /^(Play|New Classic run)$/ }).click();
    await page.getByRole('heading', { name: 'Wave 1' }).waitFor();
    costs.push({ startMs: await page.evaluate<number>('startedMs'), checkpointMs: await checkpointMs(page) });
  }
  await page.close();
  return {
    checkpointMs: median(costs.map((cost) => cost.checkpointMs)),
    startMs: median(costs.map((cost) => cost.startMs)),
  };
}
