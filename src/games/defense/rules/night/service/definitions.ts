import type { Phrase } from '../../../../../kernel/text';
import type { EnemyType } from '../../../content/enemies';
import type { EnemyKind } from '../../../content/ids';
import type { Upgrade } from '../../../content/upgrades';
import { asGiven } from '../asGiven';
import type { AnyDefinition, Define, MaskFacts } from '../definitions';
import type { ServiceRun } from './run';

interface CartFacts {
  readonly name: Phrase;
  /** It may quote the numbers of its level. */
  readonly about: Phrase;
  /** What the results say of it, given a `count`. */
  readonly deed: Phrase;
  /** Of the first level, and of the step to the second. */
  readonly prices: readonly [number, number];
}

interface CharmFacts {
  readonly name: Phrase;
  /** It may quote the charm's numbers. */
  readonly about: Phrase;
  /** What the results say of it, given a `count`. */
  readonly deed: Phrase;
  readonly price: number;
}

interface MarketFacts {
  readonly name: Phrase;
  /** The rule of its street, which its hooks keep. */
  readonly rule: Phrase;
  readonly local: EnemyKind;
  readonly boss: EnemyKind;
}

/** How far round its spot a cart acts: a circle, or a stretch of so many rows each way. */
export type Reach = { readonly radius: number } | { readonly rows: number; readonly length: number };

export type Cart = CartFacts & AnyDefinition & { readonly numbers?: { readonly levels: readonly Reach[] } };

export type Charm = CharmFacts & AnyDefinition;
export type Market = MarketFacts & AnyDefinition;

// As in `../definitions.ts`, for parts that need the tables, the tips or the carts.
export const system: Define<unknown, ServiceRun> = asGiven;
export const card: Define<Upgrade, ServiceRun> = asGiven;
export const ghost: Define<EnemyType, ServiceRun> = asGiven;
export const mask: Define<MaskFacts, ServiceRun> = asGiven;
export const cart: Define<CartFacts, ServiceRun> = asGiven;
export const charm: Define<CharmFacts, ServiceRun> = asGiven;
export const market: Define<MarketFacts, ServiceRun> = asGiven;
