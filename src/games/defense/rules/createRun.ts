import { IdCounter } from '../../../kernel/Entity';
import { EventQueue } from '../../../kernel/EventQueue';
import { Pool } from '../../../kernel/Pool';
import { Random } from '../../../kernel/Random';
import { BOOTH_SLOTS, PLAYER_START } from '../content/field';
import { DISHES, FOODS, tableOf } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import { connectBooths } from './booths';
import { connectBox } from './box';
import { connectCombat } from './combat';
import { Bullet, Enemy, Food, Player } from './entities';
import { connectKillCounter } from './killCounter';
import { connectNight } from './night/connectNight';
import { Night } from './night/Night';
import { FIRST_NIGHT, type NightSetup } from './night/setup';
import { connectLives } from './player';
import { isNight, type Run } from './run';
import { deckOf } from './stats';
import { connectUpgrades } from './upgrades';
import { connectWaves } from './waves';

const ENEMIES_KEPT = 50;
const BULLETS_KEPT = 100;

/** `setup` counts only under Mask Night's rules. */
export function createRun(rules: RuleSet, seed: number, firstWave = 1, setup: NightSetup = FIRST_NIGHT): Run {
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
    reloadMs: 0,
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
    stacks: rules.night ? {} : tableOf(deckOf(rules), () => 0),
    offers: [],
    night: rules.night ? new Night(setup, rules.night, ids) : null,
  };
  run.player.placeAt(PLAYER_START.x, PLAYER_START.y);

  connectBooths(run);
  connectBox(run);
  connectKillCounter(run);
  connectCombat(run);
  connectLives(run);
  // The waves come last, because they retire an enemy: the others act only on a live one, so a repeated event does nothing.
  if (isNight(run)) {
    connectNight(run, firstWave);
  } else {
    connectUpgrades(run);
    connectWaves(run);
  }

  run.events.publish('WaveStart', { waveNumber: firstWave });
  return run;
}
