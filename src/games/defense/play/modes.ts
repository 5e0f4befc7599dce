import type { ModeId } from '../content/ids';
import type { Counts, FeatId } from '../content/night/feats';
import type { RuleSet } from '../rules/ruleSet';
import type { EnemyIn, Run } from '../rules/run';
import { currentRules } from '../rulesStore';
import type { DefenseSave, SavedRun } from '../saveSection';
import type { Lessons } from './Coach';
import { NIGHT_PLAY } from './night/play';

/** How a run begins. Without a seed, any will do. */
export interface Start {
  rules: RuleSet;
  seed?: number;
  setup?: object;
}

/** How a mode is played, beyond its rules. */
export interface ModeOfPlay<R extends Run = Run> {
  readonly route: string;
  /** Without a lobby, its route starts a run at once. */
  hasLobby(save: DefenseSave): boolean;
  /** The run that its route starts, and the one that follows `last` when the player asks for another. */
  next(save: DefenseSave, last?: Pick<SavedRun, 'score'>): Start;
  /** Whether a vendor who fires by himself would fire at this one. */
  firesAt(run: R, enemy: EnemyIn<R>): boolean;
  /** Its own hints, beside those of every run. */
  readonly lessons: Lessons<R>;
  /** Stores what the run has earned so far, and returns the feats that are new. */
  award(run: R, id: string): FeatId[];
  /** What it adds to the player's career. */
  countsOf(run: R): Counts | undefined;
  /** What it was begun with, to begin another the same. */
  setupOf(run: Pick<SavedRun, 'score'>): object | undefined;
  /** The records that it competes for, among those of its rule set. */
  boardOf(run: SavedRun): string;
  /** Given for a run that is one day's, and is the same for everyone. */
  dayOf(run: Pick<SavedRun, 'score'>): number | null;
  /** A win counts however the run is left. */
  hasWon(run: SavedRun): boolean;
  /** Whether the results call it a record, if it is one. */
  isWorthAStamp(run: SavedRun): boolean;
  /** Settles a tie in waves. */
  hardnessOf(run: SavedRun): number;
}

const CLASSIC_PLAY: ModeOfPlay = {
  route: '/defense',
  hasLobby: () => false,
  next: () => ({ rules: currentRules('classic') }),
  firesAt: () => true,
  lessons: {},
  award: () => [],
  countsOf: () => undefined,
  setupOf: () => undefined,
  boardOf: () => 'classic',
  dayOf: () => null,
  hasWon: () => false,
  isWorthAStamp: () => true,
  hardnessOf: () => 0,
};

export const PLAY: Readonly<Record<ModeId, ModeOfPlay>> = { classic: CLASSIC_PLAY, night: NIGHT_PLAY };

/** By its score and not its rule set, which may be one that this build does not have. */
export function modeOf({ score }: Pick<SavedRun, 'score'>): ModeId {
  return score.night ? 'night' : 'classic';
}

export const playOf = (run: Pick<SavedRun, 'score'>): ModeOfPlay => PLAY[modeOf(run)];
