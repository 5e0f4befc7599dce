import type { EventQueue } from '../../../kernel/EventQueue';
import type { Pool } from '../../../kernel/Pool';
import type { Random } from '../../../kernel/Random';
import type { DishId, FoodId, Stacks, UpgradeId } from '../content/ids';
import type { NightRuleSet, RuleSet } from '../content/ruleSets';
import type { Stats } from '../content/stats';
import type { Bullet, Enemy, Food, Player } from './entities';
import type { GameEvents } from './events';
import type { Night } from './night/Night';

export type RunPhase = 'playing' | 'picking' | 'dawn' | 'over';

/** The whole state of one game. Only `step` changes it. */
export interface Run {
  rules: RuleSet;
  readonly seed: number;
  readonly random: Random;
  readonly events: EventQueue<GameEvents>;
  tick: number;
  phase: RunPhase;

  wave: number;
  /** Enemies of this wave that are still to come, the boss included. */
  unspawned: number;
  nextSpawnTick: number;
  spawned: number;

  readonly player: Player;
  lives: number;
  readonly enemies: Pool<Enemy>;
  readonly bullets: Pool<Bullet>;

  /** Zero means reloading. */
  ammo: number;
  /** How long the last reload was to take. */
  reloadMs: number;
  nextShotTick: number;
  triggerHeld: boolean;
  buff: DishId | null;

  readonly food: Pool<Food>;
  readonly booths: Record<FoodId, Food[]>;
  boxDurability: number;

  kills: number;
  spendableKills: number;
  readonly dishesUsed: Record<DishId, number>;

  stats: Stats;
  readonly stacks: Stacks;
  offers: readonly UpgradeId[];

  /** Null in Classic. */
  readonly night: Night | null;
}

export interface NightRun extends Run {
  rules: NightRuleSet;
  readonly night: Night;
}

export function isNight(run: Run): run is NightRun {
  return run.night !== null;
}
