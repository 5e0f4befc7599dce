import type { Phrase } from '../../../kernel/text';

/** A number that upgrades, masks, twists or difficulties change. Nothing takes it outside its limits. */
export interface StatType {
  /** Its value as a run starts. */
  readonly start: number;
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
  /** How it reads to a player: a `factor` of 1.25 is 125%. */
  readonly unit?: 'factor' | 'percent' | 'seconds';
  /** Left out for a stat that the text tables name. */
  readonly label?: Phrase;
}

/** The stats that the shared systems read. */
export type SharedStat =
  | 'tofuDamage'
  | 'tofuPierce'
  | 'teaPellets'
  | 'homingRange'
  | 'cakePower'
  | 'portion'
  | 'magazine'
  | 'omeletteBonus'
  | 'omeletteDamage'
  | 'killsDiscount'
  | 'buffSeconds'
  | 'chainTargets'
  | 'chainKeptPercent'
  | 'reloadSeconds'
  | 'footSpeed'
  | 'pierce'
  | 'shotRange'
  | 'extraLives'
  | 'enemyHp';

export type StatId = string;
export type Stats<Known extends string = SharedStat> = Readonly<
  Record<Known, number> & Record<StatId, number>
>;

// The usual kinds of stat. Each starts at the value at which it does nothing.
export const FACTOR: StatType = { start: 1, least: 0.1, most: 1000, unit: 'factor' };
export const AMOUNT: StatType = { start: 0, least: 0, most: 10_000 };
export const COUNT: StatType = { ...AMOUNT, most: 40, whole: true };
export const BONUS: StatType = { ...AMOUNT, unit: 'percent' };
export const CHANCE: StatType = { ...BONUS, most: 90 };
export const SECONDS: StatType = { ...AMOUNT, most: 60, unit: 'seconds' };
export const DISTANCE: StatType = { ...AMOUNT, start: 10_000, least: 100 };
