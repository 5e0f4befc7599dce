import { navigate } from 'wouter/use-hash-location';
import { randomSeed } from '../../../platform/seeds';
import { seedInAddress } from '../../../platform/query';
import { saves } from '../../../platform/save';
import type { RuleSet } from '../content/ruleSets';
import { decodeReplay } from '../replay/codec';
import { Playback } from '../replay/Playback';
import { ReplayError } from '../replay/replay';
import { createRun } from '../rules/createRun';
import type { NightSetup } from '../rules/night/setup';
import { createScenario, type Scenario } from '../rules/scenario';
import { restat } from '../rules/upgrades';
import { DEFENSE, type DefenseSave, type SavedRun } from '../saveSection';
import { loop, usePlayfield, useRules } from '../store';
import { LiveRun } from './LiveRun';
import { withClosedRun } from './records';

export function liveRun(): LiveRun | null {
  return loop.driver instanceof LiveRun ? loop.driver : null;
}

export function nextSeed(): number {
  return seedInAddress() ?? randomSeed();
}

/** The run that `#/defense`, or else `#/masks`, would reopen. With a seed in the address, only a run of that seed. */
export function runToContinue({ unfinished }: DefenseSave, atNight = false): SavedRun | undefined {
  const seed = seedInAddress();
  return unfinished.find((run) => !run.score.night !== atNight && (seed === null || run.seed === seed));
}

/** A night with this setup or, with none, Classic. */
export function startRun(seed: number, setup?: NightSetup): void {
  // The old driver stores its run as it stops, and the new one must come after it.
  loop.release('live');
  const run = createRun(useRules.getState()[setup ? 'night' : 'classic'], seed, 1, setup);
  loop.start(run, new LiveRun(run));
}

export function startClassic(seed = nextSeed()): void {
  startRun(seed);
}

/** The same mode, mask and difficulty again. A daily night keeps its seed. */
export function restartRun(): void {
  const { seed, night } = loop.run;
  liveRun()?.close();
  startRun(night && night.setup.day !== null ? seed : nextSeed(), night?.setup);
}

/** Goes to the route of the run that has just been started. */
export function showLiveRun(): void {
  const route = loop.run.night ? '/masks' : '/defense';
  if (location.hash !== `#${route}`) navigate(route);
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
  loop.start(run, new LiveRun(run, { ...saved, replay }), run.phase === 'playing');
}

/** Reopens the mode's saved run, if it has one. Returns false if that would not play back. */
export function reopenRun(atNight: boolean): boolean {
  if (liveRun() && !loop.run.night !== atNight) return true;
  loop.release('live');
  const saved = runToContinue(saves.read(DEFENSE), atNight);
  try {
    if (saved) resume(saved);
    return true;
  } catch (error) {
    if (!saved || !(error instanceof ReplayError)) throw error;
    giveUp(saved);
    return false;
  }
}

export function startScenario(
  scenario: Scenario,
  rules: RuleSet = useRules.getState()[scenario.night ? 'night' : 'classic'],
): void {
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
  restat(live.run);
  loop.publish();
}

export function resumePlay(): void {
  if (usePlayfield.getState().lost) return;
  liveRun()?.controls.forgetPresses();
  loop.setPaused(false);
}
