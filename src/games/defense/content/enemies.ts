import type { ENEMY_KINDS, EnemyKind, FoodId, Rank } from './ids';

export interface EnemyType {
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
  /** Half the side of its hit box, if that is smaller than Classic's. */
  readonly half?: number;
  readonly drops?: FoodId;
  /** Bounces between the top and the bottom, as fast as it advances. */
  readonly zigzags?: boolean;
}

const ELITE: EnemyType = {
  rank: 'elite',
  speed: 120,
  hp: { base: 2, perWave: 0.6, fromWave: 1, rounding: 'round' },
};

const HEAVY_BOSS: EnemyType = {
  rank: 'boss',
  speed: 90,
  hp: { base: 10, perWave: 1.5, fromWave: 5, rounding: 'round' },
};

export const ENEMIES: Readonly<Record<(typeof ENEMY_KINDS)[number], EnemyType>> = {
  ghost: { rank: 'minion', speed: 150, hp: { base: 1, perWave: 0.03, fromWave: 1, rounding: 'floor' } },
  red: { ...ELITE, drops: 'tofu' },
  green: { ...ELITE, drops: 'pearl' },
  blue: { ...ELITE, drops: 'bloodCake' },
  starved: HEAVY_BOSS,
  frenzied: { ...HEAVY_BOSS, zigzags: true },
  baby: { rank: 'boss', speed: 210, hp: { base: 6, perWave: 1, fromWave: 5, rounding: 'round' } },
};

export interface WaveTable {
  readonly enemiesPerWave: number;
  /** Each entry is equally likely. */
  readonly draw: readonly EnemyKind[];
  readonly bossEvery: number;
  readonly bosses: readonly EnemyKind[];
  readonly firstSpawnMs: number;
  readonly spawnGapMs: readonly [shortest: number, longest: number];
}

export const WAVES: WaveTable = {
  enemiesPerWave: 2,
  draw: ['ghost', 'ghost', 'red', 'green', 'blue'],
  bossEvery: 5,
  bosses: ['starved', 'frenzied', 'baby'],
  firstSpawnMs: 500,
  spawnGapMs: [2000, 3000],
};
