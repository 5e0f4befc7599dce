import type { CSSProperties } from 'react';
import type { Rank } from '../content/ruleSet';
import { cardOf, idOf, SLOTS, type Piece, type Ruled, type Slot } from '../rules/game';

/** Where a card's centre lies on the stage. `turn` is in degrees. */
export interface Spot {
  x: number;
  y: number;
  scale: number;
  turn?: number;
}

export const DECK: Spot = { x: 110, y: 910, scale: 0.72 };
export const DISCARDS: Spot = { x: 1810, y: 910, scale: 0.72 };
export const MONSTER_DECK: Spot = { x: 2060, y: 320, scale: 0.9 };
export const GATE: Spot = { x: 960, y: 330, scale: 0.7, turn: -16 };
export const TROPHIES: Spot = { x: 900, y: 30, scale: 0.12, turn: 30 };
/** A card dragged across this line is played, bought or taken back. */
export const TABLE_EDGE = 700;

const HAND = { middle: 960, y: 918, widest: 1240, gap: 228 };

export function rankSpot(rank: Rank): Spot {
  return { x: 950 + 270 * rank, y: 322, scale: 1.09 };
}

export function slotSpot(slot: Slot): Spot {
  return { x: 130 + 200 * SLOTS.indexOf(slot), y: 330, scale: 0.86 };
}

/** The basics stand at the left of both rows, with the heroes above the items. */
const MARKET_PLACES = [0, 1, 6, 7, 2, 3, 4, 5, 8, 9, 10, 11];

export function marketSpot(index: number): Spot {
  const place = MARKET_PLACES[index]!;
  return { x: 100 + 163 * (place % 6), y: 206 + 250 * Math.floor(place / 6), scale: 0.715 };
}

export function handSpot(index: number, count: number): Spot {
  const x = (index - (count - 1) / 2) * Math.min(HAND.gap, HAND.widest / (count - 1));
  return { x: HAND.middle + x, y: HAND.y - 14 + (x / 620) ** 2 * 14, scale: 1, turn: x / 190 };
}

/** The card is drawn at `spot`, and a new one flies in from `from`. */
export function styleAt({ x, y, scale, turn = 0 }: Spot, from?: Spot): CSSProperties {
  return {
    translate: `${x}px ${y}px`,
    scale,
    rotate: `${turn}deg`,
    '--scale': scale,
    ...(from && { '--from': `${from.x}px ${from.y}px`, '--from-scale': from.scale }),
  } as CSSProperties;
}

const TYPE_ORDER = ['Hero', 'Weapon', 'Spell', 'Food', 'Item', 'Villager', 'Monster'];

/** Heroes first, in the order of the slots. */
export function sorted(game: Ruled, pieces: readonly Piece[]): Piece[] {
  const ids = Object.keys(game.rules.cards);
  const placeOf = (piece: Piece): number =>
    100 * TYPE_ORDER.indexOf(cardOf(game, piece).type) - ids.indexOf(idOf(piece));
  return pieces.toSorted((a, b) => placeOf(a) - placeOf(b) || a.localeCompare(b));
}
