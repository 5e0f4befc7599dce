import { navigate } from 'wouter/use-hash-location';
import { randomSeed } from '../../../platform/seeds';
import { seedInAddress } from '../../../platform/query';
import { saves } from '../../../platform/save';
import type { RuleSet } from '../content/ruleSets';
import { createRun } from '../rules/createRun';
import type { NightSetup } from '../rules/night/setup';
import { createScenario, type Scenario } from '../rules/scenario';
import { restat } from '../rules/upgrades';
import { DEFENSE, type DefenseSave, type SavedRun } from '../saveSection';
import { loop, usePlayfield, useRules } from '../store';
import { LiveRun } from './LiveRun';
import { reportClosed } from './outcomes';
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
  return unfinished.find(
    (run) => !run.score.night !== atNight && run.replay !== null && (seed === null || run.seed === seed),
  );
}

/** A night with this setup or, with none, Classic. A run that was in play stays saved. */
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
export function startAgain(seed: number, setup?: NightSetup): void {
  startRun(setup && setup.day !== null ? seed : nextSeed(), setup);
}

export function restartRun(): void {
  const { seed, night } = loop.run;
  liveRun()?.close();
  startAgain(seed, night?.setup);
}

export function setupOf({ score: { night } }: SavedRun): NightSetup | undefined {
  return night && { mask: night.mask, difficulty: night.difficulty, day: night.day };
}

export function routeOf(atNight: boolean): string {
  return atNight ? '/masks' : '/defense';
}

/** Goes to the route of the run that has just been started. */
export function showLiveRun(): void {
  const route = routeOf(loop.run.night !== null);
  if (location.hash !== `#${route}`) navigate(route);
}

/** Files an unfinished run as it stands, unless another tab has played it on since it was shown. */
export function giveUp(run: SavedRun): void {
  const isAsShown = ({ id, replay }: SavedRun): boolean => id === run.id && replay === run.replay;
  saves.update(DEFENSE, 'give-up', (save) =>
    save.unfinished.some(isAsShown) ? withClosedRun(save, run) : save,
  );
  reportClosed(run);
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
