import type { DishId, EnemyKind, FoodId } from '../content/ids';
import type { EnemyIn, Run } from '../rules/run';
import type { Effects } from './Effects';
import type { Frame } from './frame';
import type { Death } from './moteStyles';

export interface EnemyLook {
  readonly colour: number;
  readonly death: Death;
}

export interface BulletLook {
  readonly clip: string;
  /** Left out for a shot, whose size tells its power. */
  readonly bulk?: number;
  /** It does not turn to its heading. */
  readonly upright?: boolean;
}

/** What a mode paints and sounds in its own way. */
export interface Scenery<R extends Run = Run> {
  /** Of the vendor, shots and effects. */
  readonly scale: number;
  /** How far below their places the figures are drawn. */
  readonly drop: number;
  readonly music: 'fight' | 'night';
  readonly showsFullBars: boolean;
  /** Whether nothing but a bubble or a warning is drawn over the vendor. */
  readonly keepsVendorInFront: boolean;
  readonly wholeDamage: boolean;
  /** Hits this close in time and place show as one total. */
  readonly together: { readonly ticks: number; readonly pixels: number };
  /** The damage from which a number is drawn large. */
  bigDamage(run: R): number;
  /** The number on a crate. */
  crateCount(run: R, food: FoodId): number;
  /** Multiplies the size of the cannon's shots. */
  shotBulk(run: R): number;
  /** The vendor's head, while this dish is his. */
  headOf(run: R, dish: DishId | null): string;
  enemyLook(kind: EnemyKind): EnemyLook;
  /** Those that are not the cannon's usual shots. */
  bulletLooks(run: R): Readonly<Partial<Record<string, BulletLook>>>;
  /** Called as a run starts, to load its art and hear its events. */
  follow?(run: R, effects: Effects): void;
  /** Returns whether it has painted a street in place of Shilin's. */
  paintOwnStreet?(frame: Frame, run: R): boolean;
  /** On the layers that are painted less often. */
  paintStill?(frame: Frame, run: R): void;
  paintUnder?(frame: Frame, run: R): void;
  paintOver?(frame: Frame, run: R): void;
  /** Paints what is seen of an enemy in the dark or out of reach, and returns how well it is lit, from 0 to 1. */
  paintUnlit?(frame: Frame, enemy: EnemyIn<R>, x: number, y: number): number;
  /** The clip to show in place of the usual one, if any. */
  poseOf?(enemy: EnemyIn<R>, tick: number): string | undefined;
  paintOn?(frame: Frame, enemy: EnemyIn<R>, x: number, y: number, wide: number, tall: number): void;
}
