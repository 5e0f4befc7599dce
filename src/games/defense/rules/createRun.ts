import { IdCounter } from '../../../kernel/Entity';
import { EventQueue } from '../../../kernel/EventQueue';
import { Pool } from '../../../kernel/Pool';
import { Random } from '../../../kernel/Random';
import { BOOTH_SLOTS, PLAYER_START } from '../content/field';
import { DISHES, FOODS, tableOf, UPGRADE_IDS } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import { connectBooths } from './booths';
import { connectBox } from './box';
import { connectCombat } from './combat';
import { Bullet, Enemy, Food, Player } from './entities';
import { connectKillCounter } from './killCounter';
import { connectLives } from './player';
import type { Run } from './run';
import { connectUpgrades } from './upgrades';
import { connectWaves } from './waves';

const ENEMIES_KEPT = 50;
const BULLETS_KEPT = 100;

export function createRun(rules: RuleSet, seed: number, firstWave = 1): Run {
  const ids = new IdCounter();
  const run: Run = {
    rules,
    seed,
    random: new Random(seed),
    events: new EventQueue(),
    tick: 0,
    phase: 'playing',
    wave: 0,
    unspawned: 0,
    nextSpawnTick: 0,
    spawned: 0,
    player: new Player(ids),
    lives: rules.lives,
    enemies: new Pool(() => new Enemy(ids), ENEMIES_KEPT),
    bullets: new Pool(() => new Bullet(ids), BULLETS_KEPT),
    ammo: rules.stats.magazine,
    nextShotTick: 0,
    triggerHeld: false,
    buff: null,
    food: new Pool(() => new Food(ids), FOODS.length * BOOTH_SLOTS),
    booths: tableOf(FOODS, (): Food[] => []),
    boxDurability: 0,
    kills: 0,
    spendableKills: 0,
    dishesUsed: tableOf(DISHES, () => 0),
    stats: rules.stats,
    stacks: tableOf(UPGRADE_IDS, () => 0),
    offers: [],
  };
  run.player.placeAt(PLAYER_START.x, PLAYER_START.y);

  connectBooths(run);
  connectBox(run);
  connectKillCounter(run);
  connectCombat(run);
  connectLives(run);
  connectUpgrades(run);
  // Last, because it retires an enemy: the others act only on a live one, so a repeated event does nothing.
  connectWaves(run);

  run.events.publish('WaveStart', { waveNumber: firstWave });
  return run;
}
