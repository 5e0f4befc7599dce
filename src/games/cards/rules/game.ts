import type { EffectName } from '../content/abilities';
import type { Card, CardId } from '../content/record';
import type { Difficulty } from '../content/difficulties';
import type { Rank, RuleSet } from '../content/ruleSet';

/** One physical card: its id and a mark that tells it from its copies. */
export type Piece = `${CardId}#${string}`;

/** The search for the best fights asks this millions of times in a simulation. */
const ids = new Map<Piece, CardId>();

export function idOf(piece: Piece): CardId {
  return ids.get(piece) ?? ids.set(piece, piece.split('#')[0] as CardId).get(piece)!;
}

/** A game, or any part of one that has its rule set. */
export type Ruled = Pick<Game, 'rules'>;

export function cardById({ rules }: Ruled, id: CardId): Card {
  return rules.cards[id]!;
}

export function cardOf(game: Ruled, piece: Piece): Card {
  return cardById(game, idOf(piece));
}

export const PLACES = ['village', 'rest', 'dungeon'] as const;
export type Place = (typeof PLACES)[number];
export type Phase = 'discard' | 'choose' | Place | 'over';
export type Ending = 'victory' | 'stoneLost' | 'villageFell';

export const SLOTS = ['hero', 'arms', 'support'] as const;
export type Slot = (typeof SLOTS)[number];
export type Loadout = { readonly [Name in Slot]?: Piece };

export type Action =
  | { do: 'go'; to: Place }
  | { do: 'buy'; card: CardId }
  | { do: 'levelUp'; piece: Piece; card: CardId }
  | { do: 'use'; piece: Piece; on?: Piece }
  | { do: 'destroy' | 'discard'; piece: Piece }
  | ({ do: 'fight'; rank: Rank } & Loadout)
  | { do: 'end' };

export type Entry =
  | { what: 'turn'; count: number }
  | { what: Place | 'shuffled' | Ending }
  | { what: 'bought' | 'destroyed' | 'discarded' | 'entered' | 'carrier'; piece: Piece }
  | { what: 'levelled'; piece: Piece; from: Piece }
  | { what: 'effect'; piece: Piece; effect: EffectName; count: number }
  | { what: 'escaped'; piece: Piece; count: number }
  | { what: 'slew' | 'missed'; piece: Piece; rank: Rank; loadout: Loadout; count: number; hp: number };

/** What lasts for one turn only. */
export interface TurnState {
  gold: number;
  kills: number;
  used: Piece[];
  dispelled: boolean;
  destroyed: boolean;
}

/** A whole game, as plain JSON. The top of a deck is its start; the top of any other pile is its end. */
export interface Game {
  readonly rules: RuleSet;
  difficulty: Difficulty;
  /** Seeds the next shuffle. */
  luck: number;
  turn: number;
  phase: Phase;
  ending: Ending | null;
  shield: number;
  xp: number;
  /** Gold for the next village visit. */
  bank: number;
  toDiscard: number;
  now: TurnState;

  deck: Piece[];
  hand: Piece[];
  discards: Piece[];
  destroyed: Piece[];
  market: CardId[];
  /** Cards left in each pile, the market's and the higher heroes'. */
  supply: Partial<Record<CardId, number>>;

  monsterDeck: Piece[];
  /** Rank 1 first. A slain monster leaves a gap until the turn ends. */
  hall: (Piece | null)[];
  carrier: Piece;
  trophies: Piece[];
  escaped: Piece[];

  /** Counts the cards drawn. An action that raises it cannot be undone. */
  reveals: number;
  log: Entry[];
}

export function freshTurn(): TurnState {
  return { gold: 0, kills: 0, used: [], dispelled: false, destroyed: false };
}

export function sumOf(game: Ruled, pieces: readonly Piece[], field: 'goldValue' | 'light' | 'vp'): number {
  return pieces.reduce((sum, piece) => sum + cardOf(game, piece)[field], 0);
}

export function ownedBy({ deck, hand, discards }: Game): Piece[] {
  return [...deck, ...hand, ...discards];
}

export function scoreOf(game: Game): { cards: number; trophies: number; escaped: number; total: number } {
  const [cards, trophies, escaped] = [
    sumOf(game, ownedBy(game), 'vp'),
    sumOf(game, game.trophies, 'vp'),
    sumOf(game, game.escaped, 'vp'),
  ];
  return { cards, trophies, escaped, total: cards + trophies - escaped };
}

export function finish(game: Game, ending: Ending): void {
  game.phase = 'over';
  game.ending = ending;
  game.log.push({ what: ending });
}
