import { create } from 'zustand';
import { devtools } from 'zustand/middleware';
import type { HintId } from './content/controls';
import type { DishId, UpgradeId } from './content/ids';
import type { FeatId } from './content/night/feats';
import { createRun } from './rules/createRun';
import { hudOf, type Hud } from './rules/hud';
import type { RuleSet } from './rules/ruleSet';
import type { Run, RunPhase } from './rules/run';
import type { Need } from './rules/synthesis';
import { currentRules } from './rulesStore';
import type { SavedRun } from './saveSection';

export type Phase = RunPhase | 'paused';
export type DriverKind = 'none' | 'live' | 'replay' | 'demo';

export interface Result {
  run: SavedRun;
  /** False for scenarios and tweaked rules, which have no replay and set no record. */
  ranked: boolean;
  newRecord: boolean;
}

export interface DefenseState extends Hud {
  driver: DriverKind;
  phase: Phase;
  /** Counts the runs started, so that a new one can restart its animations. */
  runNumber: number;
  offers: readonly UpgradeId[];
  rules: RuleSet;
  refusal: { dish: DishId; needs: Need[]; tick: number } | null;
  hint: HintId | null;
  /** Those earned since this run was opened. */
  feats: readonly FeatId[];
  result: Result | null;
}

export const emptyRun = (): Run => createRun(currentRules('classic'), 0);

export function openingState(run: Run, driver: DriverKind, runNumber: number): DefenseState {
  const { phase, offers, rules } = run;
  return {
    ...hudOf(run),
    driver,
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

/** Writes without telling Redux DevTools. */
export let writeUnlogged: (state: Partial<DefenseState>) => void;

const logged = devtools<DefenseState>(() => openingState(emptyRun(), 'none', 0), {
  name: 'defense',
  enabled: import.meta.env.DEV,
});

export const useDefense = create<DefenseState, [['zustand/devtools', never]]>((set, get, api) => {
  // This `set` is from outside the middleware: sixty ticks a second would drown the named actions.
  writeUnlogged = set;
  return logged(set, get, api);
});
