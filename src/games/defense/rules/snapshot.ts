import { FOODS, tableOf } from '../content/ids';
import type { DishId, EnemyKind, FoodId, Stacks, UpgradeId } from '../content/ids';
import type { Order } from '../content/night/service';
import { stockOf } from './booths';
import type { Body, BulletKind, Spot } from './entities';
import type { EnemyIn, Run, RunPhase } from './run';
import { wavesCompleted } from './waves';

export type { Spot };

export interface EnemyView extends Spot {
  id: string;
  kind: EnemyKind;
  hp: number;
  order: Order | null;
  customer: boolean;
}

/** What can be seen on the screen, as plain JSON. A mode adds its own. */
export interface Snapshot {
  phase: RunPhase;
  tick: number;
  wave: number;
  lives: number;
  ammo: number;
  kills: number;
  spendableKills: number;
  buff: DishId | null;
  offers: UpgradeId[];
  /** The ids of the legal answers, while the run waits for one. */
  choices: string[];
  stock: Record<FoodId, number>;
  player: Spot;
  enemies: EnemyView[];
  bullets: (Spot & { id: string; kind: BulletKind })[];
}

function spotOf({ position: { x, y } }: Body): Spot {
  return { x, y };
}

export function inOrderOfSpawning<R extends Run>(run: R): EnemyIn<R>[] {
  return run.enemies.items.toSorted((a, b) => a.serial - b.serial);
}

export function snapshotOf(run: Run): Snapshot {
  const { phase, tick, wave, lives, ammo, kills, spendableKills, buff } = run;
  return run.rules.mode.snapshot(run, {
    phase,
    tick,
    wave,
    lives,
    ammo,
    kills,
    spendableKills,
    buff,
    offers: [...run.offers],
    choices: run.rules.mode.choices(run).map(({ id }) => id),
    stock: tableOf(FOODS, (food) => stockOf(run, food)),
    player: spotOf(run.player),
    enemies: inOrderOfSpawning(run).map((enemy) => ({
      id: enemy.id,
      kind: enemy.kind,
      ...spotOf(enemy),
      hp: enemy.hp,
      order: null,
      customer: false,
    })),
    bullets: run.bullets.items.map((bullet) => ({ id: bullet.id, kind: bullet.kind, ...spotOf(bullet) })),
  });
}

export interface Score {
  waves: number;
  kills: number;
  ticks: number;
  dishes: Record<DishId, number>;
  upgrades: Stacks;
}

export function scoreOf(run: Run): Score {
  return run.rules.mode.score(run, {
    waves: wavesCompleted(run),
    kills: run.kills,
    ticks: run.tick,
    dishes: { ...run.dishesUsed },
    upgrades: { ...run.stacks },
  });
}
