import type { Say } from '../../../../platform/language';
import type { CartId, CartLevel } from '../../content/night/service';
import type { Reach } from '../../rules/night/service/definitions';
import type { PlacedCart, ServiceRuleSet } from '../../rules/night/service/run';
import type { CounterView } from '../../rules/night/service/view';
import { entryOf } from '../../rules/ruleSet';

export const cartPicture = ({ id, level }: PlacedCart): string => `cart-${id}-${level}`;

export function reachOf(rules: ServiceRuleSet, { id, level }: PlacedCart): Reach {
  return entryOf(rules.carts, id).numbers!.levels[level - 1]!;
}

export function aboutCart(rules: ServiceRuleSet, cart: PlacedCart, say: Say): string {
  return say(entryOf(rules.carts, cart.id).about, reachOf(rules, cart));
}

/** What choosing a spot for a cart would do. */
export interface Placing {
  deed: 'buy' | 'trade' | 'improve' | 'move' | 'swap' | 'stay';
  /** The level at which it would stand there. */
  level: CartLevel;
  /** Undefined where no tips change hands. */
  price?: number;
  /** Undefined if he may not. */
  pick?: number;
}

export function placingOf({ carts, prices, picks }: CounterView, id: CartId, spot: number): Placing {
  const [price, pick] = [prices[`cart:${id}:${spot}`], picks[`cart:${id}:${spot}`]];
  const owned = carts.find((placed) => placed?.id === id);
  const there = carts[spot];
  if (!owned) return { deed: there ? 'trade' : 'buy', level: 1, price, pick };
  if (owned !== there) return { deed: there ? 'swap' : 'move', level: owned.level, pick };
  return { deed: owned.level === 1 ? 'improve' : 'stay', level: 2, price, pick };
}

/** Where a cart that has just been chosen is offered first: its own spot, a free one, or the cheapest trade. */
export function firstSpotFor(counter: CounterView, id: CartId): number {
  const own = counter.carts.findIndex((placed) => placed?.id === id);
  const free = counter.carts.indexOf(null);
  if (own >= 0 || free >= 0) return own >= 0 ? own : free;
  const prices = counter.carts.map((_, spot) => placingOf(counter, id, spot).price!);
  return prices.indexOf(Math.min(...prices));
}
