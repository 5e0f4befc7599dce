import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { bareCost, crowdCost, crowdedPage, type FrameCost, type Load } from './bench/frameCost';
import { innCost, oldInn } from './bench/innCost';
import { LATE_WAVE, lateWaveCost, rehearse, stageLateWave } from './bench/lateWave';
import { gzipText, loadTime, type LoadTime } from './bench/loadTime';
import { MODES, type Mode } from './bench/pages';
import { profileOf } from './bench/profile';
import { rulesSpeed } from './bench/rulesSpeed';
import { heavySave, saveCost } from './bench/saveCost';
import { soakClassic, soakTours, type Memory } from './bench/soak';
import { launchChromium, listen } from './browser/session';
import { fail, readOptions, wholeNumber } from './cli';
import { saveWith } from './film/stagedSave';
import { serveBuild } from './server';

const PARTS = ['wave', 'frames', 'profile', 'memory', 'loading', 'rules', 'inn', 'saves'];
const USAGE = `Usage: npm run bench -- [--only ${PARTS.join('|')}] [--mode ${MODES.join('|')}] [--rounds N] [--save FILE]

Builds the game, then measures it in Chromium beside a bare Pixi page.
Frame costs are the median of N rounds (default 3).
Saving is measured with a heavy save of the bots' making, or with FILE.`;
const options = readOptions(USAGE, {
  only: { type: 'string' },
  mode: { type: 'string' },
  save: { type: 'string' },
  rounds: { type: 'string', default: '3' },
});
if (options.only && !PARTS.includes(options.only)) fail(`--only must be one of: ${PARTS.join(', ')}.`);
const modes = MODES.filter((mode) => (options.mode ?? mode) === mode);
if (modes.length === 0) fail(`--mode must be one of: ${MODES.join(', ')}.`);
const rounds = wholeNumber('--rounds', options.rounds, 1, 99);
const wanted = (part: string): boolean => (options.only ?? part) === part;

const LOADS: (Omit<Load, 'mode'> & { mostTimesBare: number })[] = [
  { enemies: 50, bullets: 100, frames: 400, mostTimesBare: 1.5 },
  { enemies: 500, bullets: 1000, frames: 240, mostTimesBare: 2 },
];

function verdict(label: string, value: number, bound: 'at most' | 'at least', target: number): void {
  const met = bound === 'at most' ? value <= target : value >= target;
  console.log(
    `  ${label.padEnd(44)}${value.toFixed(2).padStart(10)}   ${bound} ${target}: ${met ? 'met' : 'MISSED'}`,
  );
}

function medianRound<Round>(all: Round[], timeOf: (round: Round) => number): Round {
  return all.toSorted((a, b) => timeOf(a) - timeOf(b))[all.length >> 1]!;
}

function printMedian(name: string, all: FrameCost[]): FrameCost {
  const cost = medianRound(all, ({ scriptMs }) => scriptMs);
  const each = all.map(({ scriptMs }) => scriptMs.toFixed(3)).join(', ');
  console.log(
    `  ${name.padEnd(10)}${String(cost.sprites).padStart(5)} sprites  ${cost.scriptMs.toFixed(3)} ms script (of ${each}), ${cost.threadMs.toFixed(3)} ms whole thread`,
  );
  return cost;
}

/** The median round of the game, and of a bare page with as many sprites. */
async function besideBare(
  title: string,
  measure: () => Promise<FrameCost>,
  frames: number,
): Promise<[FrameCost, FrameCost]> {
  const ours: FrameCost[] = [];
  const same: FrameCost[] = [];
  for (let round = 0; round < rounds; round++) {
    const cost = await measure();
    ours.push(cost);
    same.push(await bareCost(browser, bare.url, cost.sprites, frames));
  }
  console.log(`\n${title}`);
  return [printMedian('game', ours), printMedian('bare page', same)];
}

/** A bare page with one sprite for each enemy and bullet, and none for the street, bars or effects. */
async function bodiesAlone({ enemies, bullets, frames }: Omit<Load, 'mode'>): Promise<FrameCost> {
  const all: FrameCost[] = [];
  for (let round = 0; round < rounds; round++)
    all.push(await bareCost(browser, bare.url, enemies + bullets, frames));
  return printMedian('bodies', all);
}

async function benchLateWave(): Promise<void> {
  const staged = stageLateWave();
  const [ours, same] = await besideBare(
    `night: wave ${LATE_WAVE}, its pick and its counter, with sound and saving`,
    () => lateWaveCost(browser, game.url, staged),
    600,
  );
  console.log(`  ${staged.measured.length} frames, ${ours.sounds} sounds and ${ours.saves} saves`);
  verdict('times bare', ours.scriptMs / same.scriptMs, 'at most', 1.5);
  verdict('99th percentile, times the mean', ours.slowMs / ours.scriptMs, 'at most', 4);
  verdict('whole thread, times bare', ours.threadMs / same.threadMs, 'at most', 1.5);
  verdict('  its 99th percentile, times the mean', ours.slowThreadMs / ours.threadMs, 'at most', 4);
}

async function benchFrames(mode: Mode): Promise<void> {
  const gameMs: number[] = [];
  for (const load of LOADS.map((each) => ({ ...each, mode }))) {
    const title = `${mode}: ${load.enemies} enemies + ${load.bullets} bullets, with sound`;
    const [ours, same] = await besideBare(title, () => crowdCost(browser, game.url, load), load.frames);
    const bodies = await bodiesAlone(load);
    verdict('times bare', ours.scriptMs / same.scriptMs, 'at most', load.mostTimesBare);
    verdict(
      'times bare, with one sprite a body',
      ours.scriptMs / bodies.scriptMs,
      'at most',
      load.mostTimesBare,
    );
    verdict('draw calls', ours.drawCalls, 'at most', 8);
    if (gameMs[0]) verdict('times our own first load', ours.scriptMs / gameMs[0], 'at most', 6);
    gameMs.push(ours.scriptMs);
  }
}

async function benchProfiles(): Promise<void> {
  await build({ logLevel: 'error', build: { outDir: join(folder, 'named'), minify: false } });
  const named = await listen(serveBuild(join(folder, 'named')));
  const print = (title: string, shares: [string, number][]): void => {
    console.log(`\nnight: ${title}, as shares of the time in script`);
    for (const [part, share] of shares)
      console.log(`  ${part.padEnd(24)}${(100 * share).toFixed(0).padStart(3)}%`);
  };
  try {
    const wave = await rehearse(browser, named.url, stageLateWave());
    print(`wave ${LATE_WAVE}`, await profileOf(wave, () => wave.evaluate(() => window.probe.perform())));
    const crowd = await crowdedPage(browser, named.url, { ...LOADS.at(-1)!, mode: 'night' });
    const play = (): Promise<void> => crowd.evaluate(() => window.probe.frames(600));
    await play();
    print('the largest crowd', await profileOf(crowd, play));
  } finally {
    named.close();
  }
}

async function benchMemory(mode: Mode): Promise<void> {
  const { minutes, runs } = await (mode === 'night' ? soakTours : soakClassic)(browser, game.url);
  // The history is still filling and the compiler still warming in the first half.
  const [early, late] = [runs.slice(0, runs.length >> 1).flat(), runs.slice(runs.length >> 1).flat()];
  console.log(`\n${mode}: ${runs.length} runs in ${minutes.toFixed(0)} game-minutes`);
  const report = (name: string, mb: (memory: Memory) => number, most: number, mostGrowth: number): void => {
    const [before, after] = [Math.max(...early.map(mb)), Math.max(...late.map(mb))];
    verdict(`${name}, MB`, Math.max(before, after), 'at most', most);
    verdict('  its growth over the second half', after - before, 'at most', mostGrowth);
  };
  report('heap', ({ heapMb }) => heapMb, 50, 1);
  report('textures', ({ textureMb }) => textureMb, 100, 0);
  report('textures and decoded sound', ({ textureMb, soundMb }) => textureMb + soundMb, 200, 0);
}

async function benchLoading(mode: Mode): Promise<void> {
  for (const locale of ['en-US', 'zh-TW']) {
    const times: LoadTime[] = [];
    for (let round = 0; round < rounds; round++) times.push(await loadTime(browser, game.url, mode, locale));
    const time = medianRound(times, ({ seconds }) => seconds);
    const { bytes, bytesSeconds, paintSeconds, networkSeconds, seconds } = time;
    console.log(`\n${mode}, ${locale}: a first visit at 1.6 Mbit/s and 150 ms`);
    console.log(`  the bar after ${paintSeconds.toFixed(2)} s, wave 1 after ${seconds.toFixed(2)} s`);
    console.log(
      `  ${networkSeconds.toFixed(2)} s of network, then ${(seconds - networkSeconds).toFixed(2)} s of CPU`,
    );
    verdict('MB by then', bytes / 1e6, 'at most', mode === 'night' ? 1.6 : 0.9);
    verdict(
      `times the ${bytesSeconds.toFixed(2)} s that those need`,
      seconds / bytesSeconds,
      'at most',
      1.25,
    );
  }
}

async function benchSaves(): Promise<void> {
  const save = options.save ? readFileSync(options.save, 'utf8') : heavySave(oldInn());
  const empty = await saveCost(browser, game.url, saveWith({}), rounds);
  const heavy = await saveCost(browser, game.url, save, rounds);
  console.log(`\nAn empty save, and one of ${(Buffer.byteLength(save) / 1e6).toFixed(2)} MB`);
  console.log(`  first screen after ${empty.startMs.toFixed(0)} and ${heavy.startMs.toFixed(0)} ms`);
  console.log(
    `  a checkpoint takes ${empty.checkpointMs.toFixed(2)} and ${heavy.checkpointMs.toFixed(2)} ms`,
  );
  verdict('checkpoint, times the empty save', heavy.checkpointMs / empty.checkpointMs, 'at most', 1.5);
}

const folder = mkdtempSync(join(tmpdir(), 'night-market-bench-'));
await build({ logLevel: 'error', build: { outDir: join(folder, 'game') } });
await build({
  configFile: false,
  root: 'src/tools/bench',
  logLevel: 'error',
  build: { outDir: join(folder, 'bare'), rolldownOptions: { input: 'src/tools/bench/bare.html' } },
});
gzipText(join(folder, 'game'));
const [game, bare] = await Promise.all([
  listen(serveBuild(join(folder, 'game'))),
  listen(sirv(join(folder, 'bare'))),
]);
const browser = await launchChromium();
try {
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}, Node ${process.version}`,
  );
  for (const mode of modes) {
    if (wanted('wave') && mode === 'night') await benchLateWave();
    if (wanted('frames')) await benchFrames(mode);
    if (wanted('profile') && mode === 'night') await benchProfiles();
    if (wanted('memory')) await benchMemory(mode);
    if (wanted('loading')) await benchLoading(mode);
    if (wanted('rules')) {
      console.log(`\n${mode}: rules alone, in Node`);
      verdict('times real time', rulesSpeed(mode), 'at least', 2000);
    }
  }
  if (wanted('inn') && options.mode === undefined) {
    const { seconds, saveMb } = await innCost(browser, game.url, rounds);
    console.log('\nThe inn, after ten years of the sensible bot');
    verdict('catching up 24 hours away, s', seconds, 'at most', 1);
    verdict('save, MB', saveMb, 'at most', 1);
  }
  if (wanted('saves') && options.mode === undefined) await benchSaves();
} finally {
  await browser.close();
  game.close();
  bare.close();
  rmSync(folder, { recursive: true });
}
