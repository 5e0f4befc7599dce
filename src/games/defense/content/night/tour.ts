import type { Spot } from '../streetLayout';

export type MarketId = string;
export type CharmId = string;

interface BossFights {
  /** The formations that come before a boss, and the place of the table among them. */
  readonly before: { readonly formations: number; readonly tablesAt: readonly number[] };
  /** The street stands empty this long before a boss, and before the banquet. */
  readonly hushSeconds: number;
  /** How long it waits for a course. */
  readonly patienceSeconds: number;
  /** The share of a phase's HP that it wins back when it has waited in vain. */
  readonly snubHeals: number;
  /** So long into a phase, it takes this much more damage with each second, so that no build is stuck at it. */
  readonly tires: { readonly afterSeconds: number; readonly percent: number };
  readonly eatsSeconds: number;
  /** Pixels that it falls back as a phase ends. */
  readonly recoil: number;
  /** A course pays as much as this many customers. */
  readonly tips: number;
}

interface Banquet {
  /** The formations of the last rush, in order. */
  readonly rush: readonly string[];
  readonly restMs: number;
  /** Where a dish is brought, and how near he must come with it. */
  readonly table: Spot;
  readonly reach: number;
  readonly betweenSeconds: number;
  /** Each offering, and the whole banquet, pay this many times the streak. */
  readonly tips: { readonly course: number; readonly whole: number };
}

/** The numbers of a night that goes from market to market. */
export interface TourNumbers {
  /** The markets to choose among, for each stretch of waves that ends in a boss. */
  readonly legs: readonly (readonly MarketId[])[];
  /** From this wave, the market's own ghost leads one in every so many formations of gatecrashers. */
  readonly locals: { readonly fromWave: number; readonly every: number };
  readonly bosses: BossFights;
  readonly banquet: Banquet;
}

export interface CharmNumbers {
  readonly slots: number;
  readonly onSale: number;
  /** The first counter that sells them follows this wave. */
  readonly fromWave: number;
  /** The share of its price that one fetches. */
  readonly resale: number;
}
