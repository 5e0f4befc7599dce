import type { Pool } from '../../../../kernel/Pool';
import type { DishId } from '../../content/ids';
import type { TallyId } from '../../content/night/feats';
import type { TwistId } from '../../content/night/ids';
import type { NightNumbers, NightStat } from '../../content/night/numbers';
import type { Stats } from '../../content/stats';
import type { RuleSet, RuleSetSpec } from '../ruleSet';
import type { Run } from '../run';
import type { Card, Challenge, GhostKind, Mask, Twist } from './definitions';
import type { Ghost } from './Ghost';
import type { NightSetup } from './setup';

export interface NightSpec extends Omit<RuleSetSpec, 'systemStats'>, NightNumbers {
  readonly enemies: readonly GhostKind[];
  readonly upgrades: readonly Card[];
  readonly masks: readonly Mask[];
  readonly twists: readonly Twist[];
  readonly challenges?: readonly Challenge[];
}

export type NightRuleSet = RuleSet<NightSpec>;

/** What all of a night's systems may read. What only one part needs is in that part's own state. */
export interface Night {
  readonly setup: NightSetup;
  twist: TwistId | null;
  nextTwist: TwistId | null;
  rerolls: number;
  dawned: boolean;
  /** From 0 to 1, when the mask's move is ready. */
  charge: number;
  movedAtTick: number;
  lastDish: DishId | null;
  readonly tally: Record<TallyId, number>;
}

export interface NightRun extends Run {
  rules: NightRuleSet;
  stats: Stats<NightStat>;
  readonly enemies: Pool<Ghost>;
  night: Night;
}
