import type { EnemyKind } from '../ids';

/** A letter stands for one of these, drawn at random. */
export const LETTERS: Readonly<Record<string, readonly EnemyKind[]>> = {
  g: ['ghost'],
  e: ['red', 'green', 'blue'],
  i: ['imp'],
  P: ['paperFace'],
  S: ['stack'],
  T: ['thief'],
  L: ['potLid'],
  D: ['dodger'],
  B: ['drummer'],
};

export interface Formation {
  /** The first and last waves that draw it. It opens its first wave. */
  readonly waves: readonly [first: number, last?: number];
  /** Rows from the top, split by spaces. The left column arrives first. It may be flipped, or shifted if it is low. */
  readonly shape: string;
}

export const FORMATIONS: readonly Formation[] = [
  { waves: [1, 4], shape: '.g ge .g' },
  { waves: [1, 4], shape: 'ggge' },
  { waves: [1, 5], shape: 'g.. .e. ..g' },
  { waves: [1, 5], shape: 'ge eg' },
  { waves: [1, 7], shape: 'g g e g g' },
  { waves: [2, 8], shape: '.g PP .g' },
  { waves: [2, 9], shape: '..g .g. gee .g. ..g' },
  { waves: [3, 9], shape: 'g.e .S. g.e' },
  { waves: [3, 10], shape: 'gge ... ... ... gge' },
  { waves: [4, 10], shape: 'ge. ..T ge.' },
  { waves: [4, 12], shape: 'g... .g.e ..P. .g.e g...' },
  { waves: [6], shape: '.ge Lgg .ge' },
  { waves: [6], shape: 'gg ge gP ge gg' },
  { waves: [7], shape: 'D.g .e. D.g .e. g.g' },
  { waves: [7], shape: 'ggge eggg' },
  { waves: [8], shape: 'gge gBg gge' },
  { waves: [9], shape: 'S.e .g. gPg .g. S.e' },
  { waves: [9], shape: 'ii.e ii.. ..Tg ii.. ii.e' },
  { waves: [11], shape: '.ge Lgg .eB Lgg .ge' },
  { waves: [12], shape: 'gPg Dge gSg Dge gPg' },
  { waves: [13], shape: 'ggeT gge. LSBg gge. ggeT' },
];

export const MARCH = {
  dawnWave: 15,
  firstMs: 300,
  columnMs: 1300,
  /** Formations in a wave: `base`, and one more every `moreEvery` waves. */
  formations: { base: 6, moreEvery: 5 },
  /** The pause after a formation shrinks with each wave, down to `least`. */
  restMs: { base: 2400, perWave: 70, least: 900 },
  /** A boss follows this formation of its wave. In the finale, one follows every so many. */
  bossAfter: 2,
};
