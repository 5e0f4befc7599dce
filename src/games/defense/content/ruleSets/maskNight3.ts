import { add, multiply } from '../effects';
import type { NightNumbers } from '../night/numbers';
import type { ServiceNumbers } from '../night/service';
import { DISTANCE } from '../stats';
import { MASK_NIGHT_2 } from './maskNight2';

const SERVICE: ServiceNumbers = {
  mist: { x: 1670, bossPace: 4 },
  tables: {
    seats: { c: 0, P: 0, D: 0, d: 1 },
    covers: 'PSLB',
    share: 0.5,
    firstWaves: [
      { formations: 4, tablesAt: [1] },
      { formations: 5, tablesAt: [1, 3] },
      { formations: 6, tablesAt: [1, 4] },
      { formations: 6, tablesAt: [1, 4] },
      { formations: 6, tablesAt: [2, 5] },
    ],
    mostFormations: 11,
    firstOrder: 'stinkyTofu',
    noticeSeconds: 3,
    toughness: 3,
    busySeconds: 3,
  },
  tips: {
    bands: [1670, 1260, 800],
    fadeSeconds: 6,
    coinSpeed: 1500,
    streak: { most: 8, wasted: 2, unfed: 1, hit: 3 },
    spill: { share: 0.25, coins: 6, distance: 330 },
  },
  hit: { stunSeconds: 0.7, safeSeconds: 1.5 },
  counter: {
    food: { base: 0, perWave: 4 },
    reroll: { base: 10, perWave: 2 },
    cartsOnSale: 3,
    tradeIn: 0.5,
    changesOfMind: 40,
    spots: [
      { x: 730, y: 673 },
      { x: 960, y: 367 },
      { x: 1190, y: 673 },
      { x: 1420, y: 367 },
    ],
  },
  restless: { afterSeconds: 30, bossAfterSeconds: 70, fullSeconds: 15, quickens: 5 },
  overtime: [multiply('enemyHp', 1.15), multiply('enemyPace', 1.06)],
};

export const MASK_NIGHT_3: NightNumbers & { readonly service: ServiceNumbers } = {
  ...MASK_NIGHT_2,
  id: 3,
  service: SERVICE,
  openingStock: { pearl: 2, tofu: 6, bloodCake: 2 },
  closingMs: 1500,
  systemStats: { ...MASK_NIGHT_2.systemStats, shotRange: { ...DISTANCE, start: 900 } },
  kit: { ...MASK_NIGHT_2.kit, gateX: 1500 },
  waves: {
    ...MASK_NIGHT_2.waves,
    draw: ['ghost', 'ghost', 'red', 'green', 'blue', 'diner', 'stack', 'imp', 'thief', 'potLid', 'drummer'],
  },
  march: {
    ...MASK_NIGHT_2.march,
    formations: { base: 6, moreEvery: 5 },
    restMs: { base: 2900, perWave: 100, least: 1200 },
  },
  letters: { ...MASK_NIGHT_2.letters, c: ['diner'], d: ['diner'], W: ['tosser'], Y: ['longTongue'] },
  // `c` sits at a formation's first table, and `d` at its second.
  formations: [
    { waves: [1, 4], shape: 'gge' },
    { waves: [1, 4], shape: '.g ge' },
    { waves: [1, 5], shape: 'g.. .e. ..e' },
    { waves: [2, 6], shape: 'ge eg' },
    { waves: [3, 8], shape: 'g. eW e.' },
    { waves: [3, 9], shape: '.e Y. .e' },
    { waves: [4, 9], shape: 'g g e g g' },
    { waves: [6, 11], shape: 'ggW ... ... ... gge' },
    { waves: [8], shape: 'gg. ..T ge.' },
    { waves: [9], shape: '.gg gYe .gg' },
    { waves: [10], shape: 'g.e .gW gg. .g. g.e' },
    { waves: [11], shape: 'ggge Yggg egW.' },
    { waves: [13], shape: 'ggg. ggW. .YgT gg.. gge.' },

    { waves: [1, 3], shape: 'cccc' },
    { waves: [2, 5], shape: 'cc cc' },
    { waves: [2, 6], shape: 'c c c' },
    { waves: [4, 8], shape: 'cc .. .. dd' },
    { waves: [4, 9], shape: 'cc cc cc' },
    { waves: [6, 12], shape: '.c Pc .c' },
    { waves: [7], shape: '.cc S.c .cc' },
    { waves: [7], shape: 'ccc ccc' },
    { waves: [9], shape: '.cc Lcc .cc' },
    { waves: [10], shape: 'cc cc .. dd dd' },
    { waves: [11], shape: 'D' },
    { waves: [12], shape: '.ccc Bccc .ccc' },
    { waves: [13], shape: 'ccc ccc Pcc ccc ccc' },
    { waves: [14], shape: 'ccc.. ccc.. ..... ..ddd ..ddd' },
  ],
  difficulties: {
    1: [],
    2: [multiply('enemyHp', 1.25)],
    3: [multiply('enemyPace', 1.15)],
    4: [multiply('bossRate', 1.3), add('extraLives', -2)],
    5: [multiply('enemyHp', 2), multiply('formationRate', 1.15)],
  },
};
