import { MAX_SEED } from '../../../kernel/Random';
import { queryOption } from '../../../platform/query';
import { saves } from '../../../platform/save';
import type { RuleSet } from '../content/ruleSets';
import { decodeReplay } from '../replay/codec';
import { Playback } from '../replay/Playback';
import { ReplayError } from '../replay/replay';
import { createRun } from '../rules/createRun';
import { createScenario, type Scenario } from '../rules/scenario';
import { statsFrom } from '../rules/upgrades';
import { DEFENSE, type DefenseSave, type SavedRun } from '../saveSection';
import { loop, usePlayfield, useRules } from '../store';
import { LiveRun } from './LiveRun';
import { withClosedRun } from './records';

export function liveRun(): LiveRun | null {
  return loop.driver instanceof LiveRun ? loop.driver : null;
}

/** The `?seed=` option. Null when there is none, or when it is not a whole number in range. */
export function seedInAddress(): number | null {
  const text = queryOption('seed') ?? '';
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : null;
}

export function nextSeed(): number {
  return seedInAddress() ?? Math.floor(Math.random() * (MAX_SEED + 1));
}

/** The run that `#/defense` would reopen. With a seed in the address, only a run of that seed. */
export function runToContinue({ unfinished }: DefenseSave): SavedRun | undefined {
  const seed = seedInAddress();
  return unfinished.find((run) => seed === null || run.seed === seed);
}

export function startClassic(seed = nextSeed()): void {
  // The old driver stores its run as it stops, and the new one must come after it.
  loop.release('live');
  const run = createRun(useRules.getState().classic, seed);
  loop.start(run, new LiveRun(run));
}

export function restartClassic(seed?: number): void {
  liveRun()?.close();
  startClassic(seed);
}

export function giveUp(run: SavedRun): void {
  saves.update(DEFENSE, 'give-up', (save) => withClosedRun(save, run));
}

function resume(saved: SavedRun): void {
  const replay = decodeReplay(saved.replay);
  const playback = new Playback(replay, useRules.getState().all);
  playback.advance();
  const { run } = playback;
  if (run.phase === 'over') throw new ReplayError('damaged');
  // The picker stops the clock by itself.
  loop.start(run, new LiveRun(run, { id: saved.id, replay }), run.phase === 'playing');
}

/** Reopens the saved run or starts a new one. Returns false if a saved run would not play back. */
export function enterClassic(): boolean {
  if (liveRun()) return true;
  const saved = runToContinue(saves.read(DEFENSE));
  try {
    if (saved) resume(saved);
    else startClassic();
    return true;
  } catch (error) {
    if (!saved || !(error instanceof ReplayError)) throw error;
    giveUp(saved);
    startClassic();
    return false;
  }
}

export function startScenario(scenario: Scenario, rules: RuleSet = useRules.getState().classic): void {
  const run = createScenario(rules, nextSeed(), scenario);
  const driver = new LiveRun(run);
  driver.disqualify();
  loop.start(run, driver);
}

/** Changes the rules under the run in progress, which can then no longer be ranked. */
export function retune(rules: RuleSet): void {
  const live = liveRun();
  if (!live || live.run.rules === rules) return;
  live.disqualify();
  live.run.rules = rules;
  live.run.stats = statsFrom(rules, live.run.stacks);
  loop.publish();
}

export function resumePlay(): void {
  if (usePlayfield.getState().lost) return;
  liveRun()?.controls.forgetPresses();
  loop.setPaused(false);
}
