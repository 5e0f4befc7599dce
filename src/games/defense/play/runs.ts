import { navigate } from 'wouter/use-hash-location';
import { seedInAddress } from '../../../platform/query';
import { saves } from '../../../platform/save';
import { randomSeed } from '../../../platform/seeds';
import type { ModeId } from '../content/ids';
import { loop } from './loop';
import { usePlayfield } from '../playfieldStore';
import type { Claim } from '../replay/raceCode';
import { createRun } from '../rules/createRun';
import { bindParts } from '../rules/parts';
import type { RuleSet } from '../rules/ruleSet';
import { createScenario, type Scenario } from '../rules/scenario';
import { scoreOf } from '../rules/snapshot';
import { restat } from '../rules/stats';
import { currentRules, ruleSetOf } from '../rulesStore';
import { DEFENSE, type DefenseSave, type SavedRun } from '../saveSection';
import { LiveRun } from './LiveRun';
import { modeOf, PLAY, playOf } from './modes';
import { reportClosed } from './outcomes';
import { withClosedRun } from './records';

/** Enough of a run to begin another like it. */
type Model = Pick<SavedRun, 'seed' | 'rules' | 'score' | 'rival'>;

export function liveRun(): LiveRun | null {
  return loop.driver instanceof LiveRun ? loop.driver : null;
}

export function nextSeed(): number {
  return seedInAddress() ?? randomSeed();
}

/** The run that a mode's route would reopen. With a seed in the address, only a run of that seed. */
export function runToContinue({ unfinished }: DefenseSave, mode: ModeId = 'classic'): SavedRun | undefined {
  const seed = seedInAddress();
  return unfinished.find(
    (run) => modeOf(run) === mode && run.replay !== null && (seed === null || run.seed === seed),
  );
}

/** A run that was in play stays saved. */
export function startRun(rules: RuleSet, seed: number, setup?: object, rival?: Claim): void {
  // The old driver stores its run as it stops, and the new one must come after it.
  loop.release('live');
  const run = createRun(rules, seed, 1, setup);
  const driver = new LiveRun(run);
  driver.rival = rival;
  loop.start(run, driver);
}

export function startClassic(seed = nextSeed()): void {
  startRun(currentRules('classic'), seed);
}

/** The same ghosts in the same order, which takes the same rule set, and against the same friend. */
export function startSame(model: Model): void {
  const rules = ruleSetOf(model.rules) ?? currentRules(modeOf(model));
  startRun(rules, model.seed, playOf(model).setupOf(model), model.rival);
}

/** A mode's first run, or the one that follows `last`. */
export function startNext(mode: ModeId, last?: Pick<SavedRun, 'score'>): void {
  const { rules, seed = nextSeed(), setup } = PLAY[mode].next(saves.read(DEFENSE), last);
  startRun(rules, seed, setup);
}

export function startAgain(last: Pick<SavedRun, 'score'>): void {
  startNext(modeOf(last), last);
}

export function restartRun(): void {
  const { run } = loop;
  liveRun()?.close();
  startAgain({ score: scoreOf(run) });
}

/** Goes to the route of the run that has just been started. */
export function showLiveRun(): void {
  const { route } = PLAY[loop.run.rules.mode.id];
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

export function startScenario(scenario: Scenario, rules: RuleSet = currentRules('classic')): void {
  const run = createScenario(rules, nextSeed(), scenario);
  const driver = new LiveRun(run);
  driver.disqualify();
  loop.start(run, driver);
}

/** Changes the rules under the run in progress, which can then no longer be ranked. */
export function retune(rules: RuleSet | undefined): void {
  const live = liveRun();
  if (!live || !rules || live.run.rules === rules) return;
  live.disqualify();
  live.run.rules = rules;
  bindParts(live.run);
  restat(live.run);
  loop.publish();
}

export function resumePlay(): void {
  if (usePlayfield.getState().lost) return;
  liveRun()?.controls.forgetPresses();
  loop.setPaused(false);
}
