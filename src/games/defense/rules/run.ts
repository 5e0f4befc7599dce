import type { IdCounter } from '../../../kernel/Entity';
import type { EventQueue } from '../../../kernel/EventQueue';
import type { Pool } from '../../../kernel/Pool';
import type { Random } from '../../../kernel/Random';
import type { DishId, FoodId, Stacks, UpgradeId } from '../content/ids';
import type { Stats } from '../content/stats';
import type { Bullet, Enemy, Food, Player } from './entities';
import type { GameEvents } from './events';
import type { BoundPart, HookLists } from './parts';
import type { RuleSet } from './ruleSet';

export type RunPhase = 'playing' | 'picking' | 'dawn' | 'over';

/** The whole state of one game. In play only `step` changes it; a scenario or the workbench may set it up by hand. */
export interface Run {
  rules: RuleSet;
  readonly seed: number;
  /** What the player chose beforehand, in the mode's own shape. */
  readonly setup: object | undefined;
  readonly ids: IdCounter;
  readonly random: Random;
  readonly events: EventQueue<GameEvents>;
  readonly parts: Map<string, BoundPart>;
  hooks: HookLists;
  tick: number;
  phase: RunPhase;

  wave: number;
  /** This wave is over, and the next has not begun. */
  cleared: boolean;
  /** Enemies of this wave that are still to come, the boss included. */
  unspawned: number;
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
}

export type EnemyIn<R extends Run> = R['enemies']['items'][number];
