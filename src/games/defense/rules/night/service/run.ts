import type { Pool } from '../../../../../kernel/Pool';
import type { FoodId } from '../../../content/ids';
import type { CartId, CartLevel, Order, ServiceNumbers } from '../../../content/night/service';
import type { CharmId, MarketId } from '../../../content/night/tour';
import { Body, type Spot } from '../../entities';
import type { RuleSet } from '../../ruleSet';
import type { NightRuleSet, NightRun, NightSpec } from '../run';
import type { Cart, Charm, Market } from './definitions';

export interface ServiceSpec extends NightSpec {
  readonly service: ServiceNumbers;
  readonly carts: readonly Cart[];
  readonly charms: readonly Charm[];
  readonly markets: readonly Market[];
}

export type ServiceRuleSet = RuleSet<ServiceSpec>;

/** Ghosts who come together, and want one dish. */
export interface Table {
  order: Order;
  /** Its order cannot be seen yet. */
  covered: boolean;
  readonly entersAtTick: number;
  /** The height of its top row, as it enters. */
  readonly y: number;
  announced: boolean;
  /** Its customers who are still to come, or in the street. */
  waiting: number;
  served: number;
  chased: number;
  /** One of them has reached the crates. */
  unfed: boolean;
  /** A bench has had its turn. */
  rested: boolean;
}

export class Coin extends Body {
  value = 0;
  /** From 1 to 3, for its picture. */
  size = 1;
  droppedAtTick = 0;
  /** It fell from his own pocket, so it has been counted in the takings. */
  spilledFrom: Spot | null = null;
  drawnTo: Spot | null = null;
}

/** A patch of street that is about to be struck. */
export interface Danger extends Spot {
  readonly kind: string;
  readonly width: number;
  readonly height: number;
  readonly round: boolean;
  readonly from: Spot;
  readonly fromTick: number;
  readonly dueTick: number;
  /** Whether it has been called off. */
  isFoiled?(): boolean;
}

export interface PlacedCart {
  readonly id: CartId;
  readonly level: CartLevel;
}

/** What he would have, if he left the counter now. */
export interface Purse {
  readonly tips: number;
  readonly stock: Readonly<Record<FoodId, number>>;
  readonly rerolls: number;
  readonly carts: readonly (PlacedCart | null)[];
  readonly charms: readonly CharmId[];
}

export interface Service {
  /** This wave's, until their last customer has left. */
  tables: Table[];
  readonly coins: Pool<Coin>;
  dangers: Danger[];
  tips: number;
  /** All the tips that have been gathered, spent or not. */
  earned: number;
  streak: number;
  bestStreak: number;
  served: number;
  /** What stands on each spot. */
  carts: readonly (PlacedCart | null)[];
  charms: readonly CharmId[];
  /** How much each card, cart and charm has done, in its own measure. */
  readonly deeds: Partial<Record<string, number>>;
  /** The markets of the night so far. */
  route: readonly MarketId[];
  /** The markets on offer, while he chooses the next. */
  fork: readonly MarketId[] | null;
  waveFromTick: number;
  /** While the counter is open: his purse as he came, and after each sale. */
  visit: { readonly purses: Purse[]; changesLeft: number } | null;
}

export interface ServiceRun extends NightRun {
  rules: ServiceRuleSet;
  service: Service;
}

/** Whether ghosts are customers under these rules. */
export function hasService(rules: NightRuleSet | RuleSet): rules is ServiceRuleSet {
  return 'service' in rules;
}

export function isServiceRun(run: Pick<NightRun, 'seed'> & { rules: RuleSet }): run is ServiceRun {
  return hasService(run.rules);
}
