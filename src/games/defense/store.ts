import { dequal } from 'dequal/lite';
import { create } from 'zustand';
import { devtools } from 'zustand/middleware';
import { FixedClock } from '../../kernel/FixedClock';
import type { HintId } from './content/controls';
import type { DecorationId } from './content/decorations';
import type { DishId, UpgradeId } from './content/ids';
import type { FeatId } from './content/night/feats';
import { CLASSIC, MASK_NIGHT, RULE_SETS, type NightRuleSet, type RuleSet } from './content/ruleSets';
import type { Command } from './rules/command';
import { createRun } from './rules/createRun';
import { hudOf, type Hud } from './rules/hud';
import type { Run, RunPhase } from './rules/run';
import { step } from './rules/step';
import { needsOf, type Need } from './rules/synthesis';
import type { SavedRun } from './saveSection';

export type Phase = RunPhase | 'paused';
export type Mode = 'none' | 'live' | 'replay' | 'demo';

export interface Result {
  run: SavedRun;
  /** False for scenarios and tweaked rules, which have no replay and set no record. */
  ranked: boolean;
  newRecord: boolean;
}

export interface DefenseState extends Hud {
  mode: Mode;
  phase: Phase;
  /** Counts the runs started, so that a new one can restart its animations. */
  runNumber: number;
  offers: readonly UpgradeId[];
  rules: RuleSet;
  refusal: { dish: DishId; needs: Need[]; tick: number } | null;
  hint: HintId | null;
  /** Those earned in this run. */
  feats: readonly FeatId[];
  result: Result | null;
}

/** Where a run's commands come from: the player, a replay or a bot. */
export interface Driver {
  readonly mode: Mode;
  /** Game seconds for each real second. */
  speed(): number;
  /** Undefined when there is nothing to do in this tick. */
  nextCommand(): Command | undefined;
  /** Told of each command that took effect. What it returns joins the tick's one store write. */
  applied?(command: Command): Partial<DefenseState>;
  stop?(): void;
}

/** The content tables. This is their only importer, so editing one hot-reloads without losing the page. */
export const useRules = create(() => ({ classic: CLASSIC, night: MASK_NIGHT, all: RULE_SETS }));
import.meta.hot?.accept('./content/ruleSets', (edited) => {
  if (edited)
    useRules.setState({
      classic: edited.CLASSIC as RuleSet,
      night: edited.MASK_NIGHT as NightRuleSet,
      all: edited.RULE_SETS as RuleSet[],
    });
});

const NOBODY: Driver = { mode: 'none', speed: () => 0, nextCommand: () => undefined };
const emptyRun = (): Run => createRun(CLASSIC, 0);

function openingState(run: Run, mode: Mode, runNumber: number): DefenseState {
  const { phase, offers, rules } = run;
  return {
    ...hudOf(run),
    mode,
    phase,
    runNumber,
    offers,
    rules,
    refusal: null,
    hint: null,
    feats: [],
    result: null,
  };
}

let writeUnlogged: (state: Partial<DefenseState>) => void;

const logged = devtools<DefenseState>(() => openingState(emptyRun(), 'none', 0), {
  name: 'defense',
  enabled: import.meta.env.DEV,
});

export const useDefense = create<DefenseState, [['zustand/devtools', never]]>((set, get, api) => {
  // This `set` is from outside the middleware: sixty ticks a second would drown the named actions.
  writeUnlogged = set;
  return logged(set, get, api);
});

/** Nobody can read a counter that changes every frame: in a flurry of kills, counters are redrawn at 4 Hz. */
const FLURRY_TICKS = 15;

/** Whether all that must show at once is showing. */
function showsWhatIsUrgent(shown: DefenseState, { phase, lives, ammo, buff }: Run): boolean {
  return (
    phase === shown.phase &&
    lives === shown.lives.lives &&
    ammo === shown.ammo.ammo &&
    buff === (shown.buff?.dish ?? null)
  );
}

/** Steps the current run in real time, and writes to the store once a tick. */
class GameLoop {
  run = emptyRun();
  driver = NOBODY;
  paused = false;
  readonly clock = new FixedClock();
  private refusal: DefenseState['refusal'] = null;
  private killShownAtTick = -Infinity;

  get phase(): Phase {
    return this.paused ? 'paused' : this.run.phase;
  }

  start(run: Run, driver: Driver, paused = false): void {
    if (driver !== this.driver) this.driver.stop?.();
    this.run = run;
    this.driver = driver;
    this.paused = paused;
    this.refusal = null;
    this.killShownAtTick = -Infinity;
    this.clock.progress = 0;
    run.events.subscribe('DishRefused', ({ recipeId }) => {
      this.refusal = { dish: recipeId, needs: needsOf(run, recipeId), tick: run.tick };
    });
    const opening = openingState(run, driver.mode, useDefense.getState().runNumber + 1);
    useDefense.setState({ ...opening, phase: this.phase }, false, `${driver.mode}/start`);
  }

  /** Empties the street, unless another kind of run has taken over already. */
  release(mode: Mode): void {
    if (this.driver.mode === mode) this.start(emptyRun(), NOBODY);
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused || (paused && this.run.phase === 'over')) return;
    this.paused = paused;
    useDefense.setState({ phase: this.phase }, false, paused ? 'run/pause' : 'run/resume');
  }

  frame(frameMs: number): void {
    if (this.paused) return;
    for (let due = this.clock.ticksFor(frameMs, this.driver.speed()); due > 0 && !this.paused; due--)
      this.tick();
  }

  tick(): void {
    const command = this.driver.nextCommand();
    if (command) this.apply(command);
  }

  apply(command: Command): void {
    if (!step(this.run, command)) return;
    const extra = this.driver.applied?.(command);
    const { kills, tick } = this.run;
    const shown = useDefense.getState();
    const inFlurry =
      kills !== shown.kills &&
      tick - this.killShownAtTick < FLURRY_TICKS &&
      this.refusal === shown.refusal &&
      (extra?.hint ?? null) === shown.hint &&
      showsWhatIsUrgent(shown, this.run);
    if (!inFlurry) this.publish(extra);
  }

  /** Writes only the slices that differ, so a tick that changes nothing shown renders nothing. */
  publish(extra?: Partial<DefenseState>): void {
    const before = useDefense.getState();
    if (this.run.kills !== before.kills) this.killShownAtTick = this.run.tick;
    const { offers, rules } = this.run;
    const now = Object.assign(
      hudOf(this.run),
      { phase: this.phase, offers, rules, refusal: this.refusal },
      extra,
    );
    const changed: Record<string, unknown> = {};
    for (const key of Object.keys(now) as (keyof DefenseState)[]) {
      if (!dequal(now[key], before[key])) changed[key] = now[key];
    }
    if (changed.phase) useDefense.setState(changed, false, `run/${this.phase}`);
    else writeUnlogged(changed);
  }
}

export const loop = new GameLoop();

interface Decor {
  ids: readonly DecorationId[];
  /** The colour of the potted flowers. */
  blossoms: number;
}

interface PlayfieldState {
  /** From 0 to 1, for what wave 1 needs. */
  progress: number;
  ready: boolean;
  /** Play is waiting for art that is still on its way. */
  stalled: boolean;
  /** That art has failed to come, and is being asked for again. */
  artFailed: boolean;
  /** The WebGL context is lost. */
  lost: boolean;
  /** Automation has stopped the real-time loop. */
  held: boolean;
  /** An opaque screen hides the canvas, so it need not be drawn. */
  covered: boolean;
  /** Mask Night's lobby is open, so its art should start to load. */
  nightWanted: boolean;
  hitBoxes: boolean;
  decor: Decor;
}

export const usePlayfield = create<PlayfieldState>(() => ({
  progress: 0,
  ready: false,
  stalled: false,
  artFailed: false,
  lost: false,
  held: false,
  covered: false,
  nightWanted: false,
  hitBoxes: false,
  decor: { ids: [], blossoms: 0xffffff },
}));

/** Stops drawing while an opaque screen hides the street. Returns a function that starts it again. */
export function coverStreet(): () => void {
  usePlayfield.setState({ covered: true });
  return () => usePlayfield.setState({ covered: false });
}

export function decorate(decor: Decor): void {
  if (!dequal(decor, usePlayfield.getState().decor)) usePlayfield.setState({ decor });
}
