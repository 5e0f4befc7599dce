import { FOODS, tableOf } from '../content/ids';
import type { DishId, EnemyKind, FoodId, Stacks, UpgradeId } from '../content/ids';
import { stockOf } from './booths';
import type { Body, BulletKind, Spot } from './entities';
import { nightViewOf, type NightView } from './night/view';
import type { NightSetup } from './night/setup';
import { isNight, type Run, type RunPhase } from './run';
import { wavesCompleted } from './waves';

export type { Spot };

/** What can be seen on the screen, as plain JSON. */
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
  stock: Record<FoodId, number>;
  player: Spot;
  enemies: (Spot & { id: string; kind: EnemyKind; hp: number })[];
  bullets: (Spot & { id: string; kind: BulletKind })[];
  night?: NightView;
}

function spotOf({ position: { x, y } }: Body): Spot {
  return { x, y };
}

export function snapshotOf(run: Run): Snapshot {
  const { phase, tick, wave, lives, ammo, kills, spendableKills, buff } = run;
  return {
    phase,
    tick,
    wave,
    lives,
    ammo,
    kills,
    spendableKills,
    buff,
    offers: [...run.offers],
    stock: tableOf(FOODS, (food) => stockOf(run, food)),
    player: spotOf(run.player),
    enemies: run.enemies.items
      .toSorted((a, b) => a.serial - b.serial)
      .map((enemy) => ({ id: enemy.id, kind: enemy.kind, ...spotOf(enemy), hp: enemy.hp })),
    bullets: run.bullets.items.map((bullet) => ({ id: bullet.id, kind: bullet.kind, ...spotOf(bullet) })),
    ...(isNight(run) && { night: nightViewOf(run) }),
  };
}

export interface Score {
  waves: number;
  kills: number;
  ticks: number;
  dishes: Record<DishId, number>;
  upgrades: Stacks;
  night?: NightSetup & { dawn: boolean };
}

export function scoreOf(run: Run): Score {
  return {
    waves: wavesCompleted(run),
    kills: run.kills,
    ticks: run.tick,
    dishes: { ...run.dishesUsed },
    upgrades: { ...run.stacks },
    ...(run.night && { night: { ...run.night.setup, dawn: run.night.dawned } }),
  };
}
