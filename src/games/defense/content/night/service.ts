import type { Effect } from '../effects';
import type { DishId } from '../ids';
import type { CharmNumbers, TourNumbers } from './tour';

/** The dishes that last a while. */
export const ORDERS = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake'] as const satisfies DishId[];
export type Order = (typeof ORDERS)[number];

export type CartId = string;
export type CartLevel = 1 | 2;

interface Tables {
  /** Which of its formation's tables a letter sits at. */
  readonly seats: Readonly<Partial<Record<string, number>>>;
  /** The letters that hide the order of their formation's first table. */
  readonly covers: string;
  /** The share of a wave's formations that have a table. */
  readonly share: number;
  /** The first waves are shorter, and their tables come at these places in the line. */
  readonly firstWaves: readonly { readonly formations: number; readonly tablesAt: readonly number[] }[];
  readonly mostFormations: number;
  readonly firstOrder: Order;
  /** How long before a table enters its order is shown. */
  readonly noticeSeconds: number;
  /** Multiplies a customer's HP. */
  readonly toughness: number;
  /** After this long, another dish may take the place of the one that is running. */
  readonly busySeconds: number;
}

interface Tips {
  /** The x at which each band begins, from the gate to the stalls. The first pays ×1, and the next ×2. */
  readonly bands: readonly number[];
  readonly fadeSeconds: number;
  /** Pixels a second, for a coin that is being drawn in. */
  readonly coinSpeed: number;
  /** What each mishap takes off the streak. */
  readonly streak: {
    readonly most: number;
    readonly wasted: number;
    readonly unfed: number;
    readonly hit: number;
  };
  /** A hit throws this share of his tips this far, as up to so many coins. */
  readonly spill: { readonly share: number; readonly coins: number; readonly distance: number };
}

interface Price {
  readonly base: number;
  readonly perWave: number;
}

interface Counter {
  readonly food: Price;
  readonly reroll: Price;
  /** How many carts that he lacks are on sale. */
  readonly cartsOnSale: number;
  /** The share of its cost that a cart fetches when another takes its spot. */
  readonly tradeIn: number;
  /** Undoing and moving are free, but end, so that any way of answering leaves the counter. */
  readonly changesOfMind: number;
  readonly spots: readonly { readonly x: number; readonly y: number }[];
}

/** A ghost that has been in the street too long feels holds and pushes less and less, and presses on. */
interface Restless {
  readonly afterSeconds: number;
  readonly bossAfterSeconds: number;
  /** By this much later it feels none. */
  readonly fullSeconds: number;
  /** Its least speed grows by this many pixels a second, each second. */
  readonly quickens: number;
}

/** The numbers of a night on which ghosts are customers. Distances are in pixels. */
export interface ServiceNumbers {
  /** Nothing touches a ghost that is right of `x`. A boss hurries through. */
  readonly mist: { readonly x: number; readonly bossPace: number };
  readonly tables: Tables;
  readonly tips: Tips;
  /** After a stun, nothing that is thrown hits him for `safeSeconds`. */
  readonly hit: { readonly stunSeconds: number; readonly safeSeconds: number };
  readonly counter: Counter;
  readonly charms: CharmNumbers;
  readonly tour: TourNumbers;
  readonly restless: Restless;
  /** These apply once more with each wave after dawn. */
  readonly overtime: readonly Effect[];
}
