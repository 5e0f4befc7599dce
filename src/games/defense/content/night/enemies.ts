import type { EnemyType } from '../enemies';
import type { BossKind, EnemyKind, Rank } from '../ids';

const GROWTH = 1.185;

function small(rank: Rank, speed: number, base: number, growth = GROWTH): EnemyType {
  return { rank, speed, half: 77, hp: { base, perWave: 0, fromWave: 1, growth, rounding: 'round' } };
}

function boss(speed: number, base: number): EnemyType {
  return { ...small('boss', speed, base), half: 128 };
}

export const NIGHT_ENEMIES: Readonly<Record<EnemyKind, EnemyType>> = {
  ghost: small('minion', 120, 2),
  red: { ...small('elite', 112, 4), drops: 'tofu' },
  green: { ...small('elite', 112, 4), drops: 'pearl' },
  blue: { ...small('elite', 112, 4), drops: 'bloodCake' },
  starved: boss(42, 48),
  frenzied: { ...boss(55, 42), zigzags: true },
  baby: boss(35, 34),
  /** Its HP is the hits that its mask takes. */
  paperFace: small('elite', 112, 3, 1),
  stack: small('elite', 100, 4),
  imp: small('minion', 165, 1),
  thief: small('elite', 220, 3),
  potLid: small('elite', 105, 5),
  dodger: small('elite', 125, 3),
  drummer: small('elite', 105, 5),
};

/** What the masked ghosts do. Distances are in pixels, and shares are of the usual damage or speed. */
export const TRICKS = {
  paperFace: {
    hides: ['red', 'green', 'blue', 'red', 'green', 'blue', 'thief', 'stack'] as readonly EnemyKind[],
  },
  stack: { imps: 3 },
  thief: { takes: 2, fleeingShare: 0.6 },
  potLid: { plainShare: 0.3, shelteredShare: 0.4, sheltersFor: 430 },
  dodger: { everySeconds: 1.2, speed: 900 },
  drummer: { range: 380, haste: 1.5 },
};

export interface BossMove {
  readonly everySeconds: number;
  readonly windupSeconds: number;
}

export const BOSS_FIGHT = {
  /** The food that a boss eats at the crates. With less than this in stock, it breaks through. */
  bite: 4,
  /** The lives that it takes at the line. */
  lives: 2,
  /** How far it is thrown back after either. */
  recoil: 620,
  /** Below this share of its HP it loses its mask: it is faster, and its move grows and comes sooner. */
  rage: { below: 0.5, pace: 1.2, rate: 1.3 },
  dizzy: { seconds: 2, damage: 1.5 },
  moves: {
    starved: { everySeconds: 7, windupSeconds: 2 },
    frenzied: { everySeconds: 5, windupSeconds: 1.2 },
    baby: { everySeconds: 7, windupSeconds: 1.4 },
  } as Readonly<Record<BossKind, BossMove>>,
  /** Losing `stoppedBy` of its HP in the wind-up stops the move. Each food heals `heals`. */
  inhale: { food: 2, stoppedBy: 0.08, heals: 0.03 },
  cleaver: { speed: 1300, half: 70, stunSeconds: 1.5 },
  charge: { distance: 330, imps: 3 },
};
