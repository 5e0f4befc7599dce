import type { Difficulty } from './difficulties';
import type { Card, CardId } from './record';

/** The table has room for three. */
export type Rank = 1 | 2 | 3;

/** So many piles, picked at random from a list. */
export interface Shelf {
  readonly piles: number;
  readonly from: readonly CardId[];
}

/** Everything that decides a game, as plain JSON. The order of each list and record counts, since deals follow it. */
export interface RuleSet {
  /** What a saved game stores as `rules`. */
  readonly id: number;
  readonly cards: Readonly<Record<string, Card>>;
  /** These are also the basics, which every market has. */
  readonly startingDeck: Readonly<Partial<Record<CardId, number>>>;
  readonly handSize: number;
  readonly market: Readonly<Record<'heroes' | 'attackItems' | 'villageItems', Shelf>>;
  /** Cards in a pile. Heroes' are by level. */
  readonly pileSizes: { readonly basic: number; readonly item: number; readonly hero: readonly number[] };
  /** Each tier is drawn from so many `copies` of each of its monsters. */
  readonly monsterDeck: {
    readonly from: readonly CardId[];
    readonly tiers: readonly number[];
    readonly eachTier: number;
    readonly copies: number;
  };
  readonly ranks: readonly Rank[];
  readonly stone: { readonly amongLast: number; readonly extraHp: number };
  readonly shields: Readonly<Record<Difficulty, number>>;
  readonly darknessPerLight: number;
  readonly restXp: number;
  /** The guide's deal, which opens on a hand that can win a fight. */
  readonly guidedSeed: number;
}

export function byId(cards: readonly Card[]): RuleSet['cards'] {
  return Object.fromEntries(cards.map((card) => [card.id, card]));
}
