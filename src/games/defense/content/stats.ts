import { tableOf } from './ids';
import { PERKS, type PerkId } from './night/perks';

/** The numbers that upgrades change, as a Classic run starts. */
export const BASE_STATS = {
  ...tableOf(Object.keys(PERKS) as PerkId[], (id) => PERKS[id].idle),
  tofuDamage: 2,
  teaPellets: 3,
  homingRange: 1,
  portion: 3,
  magazine: 6,
  omeletteBonus: 0,
  buffSeconds: 2,
  chainTargets: 5,
  chainKeptPercent: 80,
  reloadSeconds: 3,
};

export type StatId = keyof typeof BASE_STATS;
export type Stats = Readonly<Record<StatId, number>>;

export interface StatLimit {
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
}

/** No stack of upgrades takes a stat outside these. The upper limits lie beyond any run's reach. */
export const STAT_LIMITS: Readonly<Record<StatId, StatLimit>> = {
  ...PERKS,
  tofuDamage: { least: 0.5, most: 10_000 },
  teaPellets: { least: 1, most: 1000, whole: true },
  homingRange: { least: 1, most: 1000 },
  portion: { least: 1, most: 6, whole: true },
  magazine: { least: 1, most: 1000, whole: true },
  omeletteBonus: { least: 0, most: 100 },
  buffSeconds: { least: 0.1, most: 1000 },
  chainTargets: { least: 1, most: 1000, whole: true },
  chainKeptPercent: { least: 10, most: 100 },
  reloadSeconds: { least: 0.1, most: 60 },
};
