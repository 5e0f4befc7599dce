// Released, and frozen: a test pins it. A change that alters any outcome goes in a new rule set.
import { add, multiply } from '../effects';
import type { EnemyType } from '../enemies';
import type { SharedNumbers } from '../numbers';
import { AMOUNT, COUNT, DISTANCE, FACTOR } from '../stats';
import { enemyText, upgradeText } from '../text/names';
import type { Upgrade } from '../upgrades';
import { FIRST_STREET } from './firstStreet';

export interface ClassicNumbers extends SharedNumbers {
  readonly spawning: {
    readonly enemiesPerWave: number;
    readonly firstMs: number;
    readonly gapMs: readonly [shortest: number, longest: number];
  };
  readonly enemies: readonly EnemyType[];
  readonly upgrades: readonly Upgrade[];
}

const ELITE = {
  rank: 'elite',
  speed: 120,
  half: 128,
  hp: { base: 2, perWave: 0.6, fromWave: 1, rounding: 'round' },
} as const;
const HEAVY_BOSS = {
  rank: 'boss',
  speed: 90,
  half: 128,
  hp: { base: 10, perWave: 1.5, fromWave: 5, rounding: 'round' },
} as const;

export const CLASSIC_1: ClassicNumbers = {
  id: 1,
  street: FIRST_STREET,
  lives: 5,
  playerSpeed: 200,
  fireEveryMs: 200,
  bullet: { speed: 400, damage: 1 },
  offers: 2,
  systemStats: {
    tofuDamage: { start: 2, least: 0.5, most: 10_000 },
    tofuPierce: COUNT,
    teaPellets: { start: 3, least: 1, most: 1000, whole: true },
    homingRange: { start: 1, least: 1, most: 1000 },
    cakePower: FACTOR,
    portion: { start: 3, least: 1, most: 6, whole: true },
    magazine: { start: 6, least: 1, most: 1000, whole: true },
    omeletteBonus: { start: 0, least: 0, most: 100 },
    omeletteDamage: AMOUNT,
    killsDiscount: { ...COUNT, most: 25 },
    buffSeconds: { start: 2, least: 0.1, most: 1000, unit: 'seconds' },
    chainTargets: { start: 5, least: 1, most: 1000, whole: true },
    chainKeptPercent: { start: 80, least: 10, most: 100, unit: 'percent' },
    reloadSeconds: { start: 3, least: 0.1, most: 60, unit: 'seconds' },
    footSpeed: { ...FACTOR, most: 3 },
    pierce: COUNT,
    shotRange: DISTANCE,
    extraLives: { ...COUNT, least: -4, most: 3 },
    enemyHp: FACTOR,
  },
  dishes: {
    platter: { damage: 2, jumpRange: 500 },
    stinkyTofu: { maxHits: 2 },
    bubbleTea: { damage: 1, fanDegrees: 30 },
    bloodCake: {
      damage: 2,
      lockOnRange: 600,
      slowSpread: 256,
      slowFactor: 0.9,
      slowestFactor: 0.3,
      steering: 0.2,
    },
    omelette: { radius: 600, percent: { boss: 10, elite: 50, minion: 70 } },
  },
  recipes: {
    platter: [
      { currency: 'pearl', amount: 1 },
      { currency: 'tofu', amount: 1 },
      { currency: 'bloodCake', amount: 1 },
    ],
    stinkyTofu: [{ currency: 'tofu', amount: 'portion' }],
    bubbleTea: [{ currency: 'pearl', amount: 'portion' }],
    bloodCake: [{ currency: 'bloodCake', amount: 'portion' }],
    omelette: [{ currency: 'kills', amount: 20 }],
  },
  waves: {
    draw: ['ghost', 'ghost', 'red', 'green', 'blue'],
    bossEvery: 5,
    bosses: ['starved', 'frenzied', 'baby'],
  },
  spawning: { enemiesPerWave: 2, firstMs: 500, gapMs: [2000, 3000] },
  enemies: [
    {
      ...enemyText('ghost'),
      rank: 'minion',
      speed: 150,
      half: 128,
      hp: { base: 1, perWave: 0.03, fromWave: 1, rounding: 'floor' },
    },
    { ...enemyText('red'), ...ELITE, drops: 'tofu' },
    { ...enemyText('green'), ...ELITE, drops: 'pearl' },
    { ...enemyText('blue'), ...ELITE, drops: 'bloodCake' },
    { ...enemyText('starved'), ...HEAVY_BOSS },
    { ...enemyText('frenzied'), ...HEAVY_BOSS, zigzags: true },
    {
      ...enemyText('baby'),
      rank: 'boss',
      speed: 210,
      half: 128,
      hp: { base: 6, perWave: 1, fromWave: 5, rounding: 'round' },
    },
  ],
  upgrades: [
    { ...upgradeText('chili'), pool: 'normal', effects: [add('tofuDamage', 0.5)] },
    { ...upgradeText('coconut'), pool: 'normal', effects: [add('teaPellets', 1)] },
    { ...upgradeText('cilantro'), pool: 'normal', effects: [add('homingRange', 0.5)] },
    { ...upgradeText('discount'), pool: 'boss', maxStacks: 1, effects: [add('portion', -1)] },
    { ...upgradeText('bigEater'), pool: 'boss', maxStacks: 3, effects: [add('magazine', 6)] },
    { ...upgradeText('fastEater'), pool: 'boss', maxStacks: 1, effects: [add('omeletteBonus', 10)] },
    { ...upgradeText('longFast'), pool: 'boss', maxStacks: 4, effects: [add('buffSeconds', 2)] },
    {
      ...upgradeText('buffet'),
      pool: 'boss',
      maxStacks: 2,
      effects: [multiply('chainTargets', 2), add('chainKeptPercent', 10)],
    },
    { ...upgradeText('soHungry'), pool: 'boss', maxStacks: 3, effects: [add('reloadSeconds', -0.5)] },
  ],
};
