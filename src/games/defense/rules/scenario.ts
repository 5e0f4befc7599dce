import { BOOTH_SLOTS, REACH, SPAWN_X } from '../content/field';
import { FOODS, type EnemyKind, type FoodId, type UpgradeId } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import { storeFood } from './booths';
import { launchBullet } from './bullets';
import { createRun } from './createRun';
import { spawnEnemy } from './enemies';
import { clamp } from './geometry';
import type { Run } from './run';
import type { Spot } from './snapshot';
import { statsFrom } from './upgrades';

export interface Scenario {
  wave?: number;
  lives?: number;
  stock?: Partial<Record<FoodId, number>>;
  spendableKills?: number;
  upgrades?: Partial<Record<UpgradeId, number>>;
  player?: Partial<Spot>;
  enemies?: readonly (Spot & { kind: EnemyKind; hp?: number })[];
  /** Lets the wave spawn its own enemies too. */
  spawns?: boolean;
}

/** A run that starts in a given situation. Without `spawns`, the wave ends when the given enemies are gone. */
export function createScenario(rules: RuleSet, seed: number, scenario: Scenario): Run {
  const run = createRun(rules, seed, scenario.wave);
  if (!scenario.spawns) run.unspawned = 0;
  run.lives = scenario.lives ?? run.lives;
  run.spendableKills = scenario.spendableKills ?? 0;
  Object.assign(run.stacks, scenario.upgrades);
  run.stats = statsFrom(rules, run.stacks);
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
  while (run.enemies.items.length < enemies) {
    spawnEnemy(run, random.pick(run.rules.waves.draw), random.between(CROWD.firstEnemyX, SPAWN_X), anyY());
  }
  while (run.bullets.items.length < bullets) {
    launchBullet(run, 'normal', random.between(REACH.left, CROWD.lastBulletX), anyY());
  }
}
