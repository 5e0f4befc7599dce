import type { EnemyType } from '../../../content/enemies';
import type { Rank } from '../../../content/ids';

type Build = Pick<EnemyType, 'rank' | 'speed' | 'half' | 'hp'>;

/** `base` is its HP in wave 1, which `growth` multiplies with each wave. */
export function small(rank: Rank, speed: number, base: number, growth = 1.185): Build {
  return { rank, speed, half: 77, hp: { base, perWave: 0, fromWave: 1, growth, rounding: 'round' } };
}

export function large(speed: number, base: number): Build {
  return { ...small('boss', speed, base), half: 128 };
}
