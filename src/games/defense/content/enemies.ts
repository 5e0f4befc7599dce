import type { Phrase } from '../../../kernel/text';
import type { EnemyKind, FoodId, Rank } from './ids';

export interface EnemyType {
  readonly id: EnemyKind;
  readonly name: Phrase;
  readonly about: Phrase;
  /** What changes in a boss that rages. */
  readonly rage?: Phrase;
  readonly rank: Rank;
  /** Pixels a second. */
  readonly speed: number;
  readonly hp: {
    readonly base: number;
    readonly perWave: number;
    readonly fromWave: number;
    /** Multiplies it with each wave after `fromWave`. */
    readonly growth?: number;
    readonly rounding: 'floor' | 'round';
  };
  /** Half the side of its hit box. */
  readonly half: number;
  readonly drops?: FoodId;
  /** Bounces between the top and the bottom, as fast as it advances. */
  readonly zigzags?: boolean;
}

export interface WaveTable {
  /** Each entry is equally likely, in Classic's waves and in a crowd. */
  readonly draw: readonly EnemyKind[];
  readonly bossEvery: number;
  readonly bosses: readonly EnemyKind[];
}
