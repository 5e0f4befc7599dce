import { clamp } from '../../../kernel/numbers';
import { FOODS, type EnemyKind, type FoodId, type Stacks } from '../content/ids';
import type { Order } from '../content/night/service';
import { consumeFood, stockOf, storeFood } from './booths';
import { launchBullet } from './bullets';
import { createRun } from './createRun';
import { spawnEnemy } from './enemies';
import type { Spot } from './entities';
import type { RuleSet } from './ruleSet';
import type { Run } from './run';
import { restat } from './stats';

export interface Scenario {
  wave?: number;
  lives?: number;
  stock?: Partial<Record<FoodId, number>>;
  spendableKills?: number;
  upgrades?: Stacks;
  /** What the mode lets a player choose beforehand. */
  setup?: object;
  player?: Partial<Spot>;
  enemies?: readonly (Spot & { kind: EnemyKind; hp?: number; order?: Order | null })[];
  /** Lets the wave spawn its own enemies too. */
  spawns?: boolean;
}

/** A run that starts in a given situation. Without `spawns`, the wave ends when the given enemies are gone. */
export function createScenario(rules: RuleSet, seed: number, scenario: Scenario): Run {
  const run = createRun(rules, seed, scenario.wave, scenario.setup);
  const { reach, boothSlots } = rules.street;
  if (!scenario.spawns) run.unspawned = 0;

  run.spendableKills = scenario.spendableKills ?? 0;
  Object.assign(run.stacks, scenario.upgrades);
  restat(run);
  run.lives = scenario.lives ?? rules.lives + run.stats.extraLives;
  run.ammo = run.stats.magazine;
  const { x = run.player.x, y = run.player.y } = scenario.player ?? {};
  run.player.placeAt(clamp(x, reach.left, reach.right), clamp(y, reach.top, reach.bottom));
  for (const food of FOODS) {
    const opening = stockOf(run, food);
    if (opening > 0 && (scenario.stock || !scenario.spawns)) consumeFood(run, food, opening, 'dish');
    for (let left = Math.min(scenario.stock?.[food] ?? 0, boothSlots); left > 0; left--) storeFood(run, food);
  }
  for (const enemy of scenario.enemies ?? []) spawnEnemy(run, enemy.kind, enemy.x, enemy.y, enemy.hp);
  rules.mode.stage?.(run, scenario);
  return run;
}

/** Bullets start on the left and enemies on the right, so that both travel before they meet. */
const CROWD = { lastBulletX: 1000, firstEnemyX: 1300 };

export function topUpCrowd(run: Run, enemies: number, bullets: number): void {
  const { random, rules } = run;
  const { reach, spawnX } = rules.street;
  const anyY = (): number => random.between(reach.top, reach.bottom);
  while (run.enemies.items.length < enemies) {
    spawnEnemy(run, random.pick(rules.waves.draw), random.between(CROWD.firstEnemyX, spawnX), anyY());
  }
  while (run.bullets.items.length < bullets) {
    launchBullet(run, 'normal', random.between(reach.left, CROWD.lastBulletX), anyY());
  }
}
