import { effectOf, type EffectName } from '../content/abilities';
import { CARDS, type CardId } from '../content/cards';
import { STONE, type Rank } from '../content/setup';
import { cardOf, type Game, type Piece } from './game';

/** All that a fight depends on. */
export type Field = Pick<Game, 'hand' | 'hall' | 'carrier' | 'now'>;

export interface Aura {
  piece: Piece;
  amount: number;
}

export function aurasOf({ hall, now }: Field, name: EffectName<'aura'>): Aura[] {
  if (now.dispelled) return [];
  return hall.flatMap((piece) => {
    const aura = piece && effectOf(cardOf(piece), 'aura');
    return piece && aura?.name === name ? [{ piece, amount: aura.amount }] : [];
  });
}

function total(auras: readonly Aura[]): number {
  return auras.reduce((sum, { amount }) => sum + amount, 0);
}

export function hpOf(field: Field, monster: Piece): number {
  const others = aurasOf(field, 'toughen').filter(({ piece }) => piece !== monster);
  return cardOf(monster).monster!.hp + (monster === field.carrier ? STONE.extraHp : 0) + total(others);
}

export function lightNeeded(field: Field, rank: Rank): number {
  const monster = field.hall[rank - 1];
  return rank + (monster ? cardOf(monster).monster!.penalty : 0) + total(aurasOf(field, 'gloom'));
}

export function priceOf(field: Field, id: CardId): number {
  return CARDS[id].cost + total(aurasOf(field, 'greed'));
}
