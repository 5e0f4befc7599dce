import type { EventQueue } from '../../../kernel/EventQueue';
import type { Pool } from '../../../kernel/Pool';
import type { Random } from '../../../kernel/Random';
import type { DishId, FoodId, UpgradeId } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import type { Stats } from '../content/stats';
import type { Bullet, Enemy, Food, Player } from './entities';
import type { GameEvents } from './events';

export type RunPhase = 'playing' | 'picking' | 'over';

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
  readonly stacks: Record<UpgradeId, number>;
  offers: readonly UpgradeId[];
}
