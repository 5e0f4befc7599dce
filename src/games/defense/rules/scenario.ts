import { BOOTH_SLOTS, REACH, SPAWN_X } from '../content/field';
import { FOODS, type EnemyKind, type FoodId, type Stacks } from '../content/ids';
import { MASKED_KINDS } from '../content/night/ids';
import type { RuleSet } from '../content/ruleSets';
import { storeFood } from './booths';
import { launchBullet } from './bullets';
import { createRun } from './createRun';
import { spawnEnemy } from './enemies';
import { clamp } from './geometry';
import { FIRST_NIGHT, type NightSetup } from './night/setup';
import type { Run } from './run';
import type { Spot } from './snapshot';
import { restat } from './upgrades';

export interface Scenario {
  wave?: number;
  lives?: number;
  stock?: Partial<Record<FoodId, number>>;
  spendableKills?: number;
  upgrades?: Stacks;
  /** Mask Night's mask, difficulty and twist. */
  night?: Partial<NightSetup>;
  player?: Partial<Spot>;
  enemies?: readonly (Spot & { kind: EnemyKind; hp?: number })[];
  /** Lets the wave spawn its own enemies too. */
  spawns?: boolean;
}

/** A run that starts in a given situation. Without `spawns`, the wave ends when the given enemies are gone. */
export function createScenario(rules: RuleSet, seed: number, scenario: Scenario): Run {
  const run = createRun(rules, seed, scenario.wave, { ...FIRST_NIGHT, ...scenario.night });
  if (!scenario.spawns) run.unspawned = 0;

  run.spendableKills = scenario.spendableKills ?? 0;
  Object.assign(run.stacks, scenario.upgrades);
  restat(run);
  run.lives = scenario.lives ?? rules.lives + run.stats.extraLives;
  run.ammo = run.stats.magazine;
  const { x = run.player.x, y = run.player.y } = scenario.player ?? {};
  run.player.placeAt(clamp(x, REACH.left, REACH.right), clamp(y, REACH.top, REACH.bottom));
  for (const food of FOODS) {
    for (let left = Math.min(scenario.stock?.[food] ?? 0, BOOTH_SLOTS); left > 0; left--)
      storeFood(run, food);
  }
  for (const enemy of scenario.enemies ?? []) spawnEnemy(run, enemy.kind, enemy.x, enemy.y, enemy.hp);
  return run;
}

/** Bullets start on the left and enemies on the right, so that both travel before they meet. */
const CROWD = { lastBulletX: 1000, firstEnemyX: 1300 };

export function topUpCrowd(run: Run, enemies: number, bullets: number): void {
  const { random } = run;
  const anyY = (): number => random.between(REACH.top, REACH.bottom);
  const kinds = run.night ? [...run.rules.waves.draw, ...MASKED_KINDS] : run.rules.waves.draw;
  while (run.enemies.items.length < enemies) {
    spawnEnemy(run, random.pick(kinds), random.between(CROWD.firstEnemyX, SPAWN_X), anyY());
  }
  while (run.bullets.items.length < bullets) {
    launchBullet(run, 'normal', random.between(REACH.left, CROWD.lastBulletX), anyY());
  }
}
