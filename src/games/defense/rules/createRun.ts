import { IdCounter } from '../../../kernel/Entity';
import { EventQueue } from '../../../kernel/EventQueue';
import { Pool } from '../../../kernel/Pool';
import { Random } from '../../../kernel/Random';
import { DISHES, FOODS, tableOf } from '../content/ids';
import { storeFood } from './booths';
import { Bullet, Food, Player } from './entities';
import { bindParts } from './parts';
import type { RuleSet } from './ruleSet';
import type { Run } from './run';
import { restat } from './stats';

const ENEMIES_KEPT = 50;
const BULLETS_KEPT = 100;

/** `setup` is what the mode lets a player choose beforehand. */
export function createRun(rules: RuleSet, seed: number, firstWave = 1, setup?: object): Run {
  const ids = new IdCounter();
  const run: Run = {
    rules,
    seed,
    setup,
    ids,
    random: new Random(seed),
    events: new EventQueue(),
    parts: new Map(),
    hooks: {},
    tick: 0,
    phase: 'playing',
    wave: 0,
    cleared: false,
    unspawned: 0,
    spawned: 0,
    player: new Player(ids),
    lives: rules.lives,
    enemies: new Pool(() => rules.mode.createEnemy(ids), ENEMIES_KEPT),
    bullets: new Pool(() => new Bullet(ids), BULLETS_KEPT),
    ammo: rules.stats.magazine,
    reloadMs: 0,
    nextShotTick: 0,
    triggerHeld: false,
    buff: null,
    food: new Pool(() => new Food(ids), FOODS.length * rules.street.boothSlots),
    booths: tableOf(FOODS, (): Food[] => []),
    boxDurability: 0,
    kills: 0,
    spendableKills: 0,
    dishesUsed: tableOf(DISHES, () => 0),
    stats: rules.stats,
    stacks: {},
    offers: [],
  };
  run.player.placeAt(rules.street.start.x, rules.street.start.y);
  rules.mode.begin(run, setup);
  bindParts(run);
  restat(run, firstWave);
  run.lives += run.stats.extraLives;
  for (const food of FOODS)
    for (let left = rules.openingStock?.[food] ?? 0; left > 0; left--) storeFood(run, food);
  run.events.publish('WaveStart', { waveNumber: firstWave });
  return run;
}
