import { effectOf, type EffectName } from '../content/abilities';
import type { CardId } from '../content/record';
import type { Rank } from '../content/ruleSet';
import { cardById, cardOf, type Game, type Piece } from './game';

/** All that a fight depends on. */
export type Field = Pick<Game, 'rules' | 'hand' | 'hall' | 'carrier' | 'now'>;

export interface Aura {
  piece: Piece;
  amount: number;
}

export function aurasOf(field: Field, name: EffectName<'aura'>): Aura[] {
  if (field.now.dispelled) return [];
  return field.hall.flatMap((piece) => {
    const aura = piece && effectOf(cardOf(field, piece), 'aura');
    return piece && aura?.name === name ? [{ piece, amount: aura.amount }] : [];
  });
}

function total(auras: readonly Aura[]): number {
  return auras.reduce((sum, { amount }) => sum + amount, 0);
}

export function hpOf(field: Field, monster: Piece): number {
  const others = aurasOf(field, 'toughen').filter(({ piece }) => piece !== monster);
  return (
    cardOf(field, monster).monster!.hp +
    (monster === field.carrier ? field.rules.stone.extraHp : 0) +
    total(others)
  );
}

export function lightNeeded(field: Field, rank: Rank): number {
  const monster = field.hall[rank - 1];
  return rank + (monster ? cardOf(field, monster).monster!.penalty : 0) + total(aurasOf(field, 'gloom'));
}

export function priceOf(field: Field, id: CardId): number {
  return cardById(field, id).cost + total(aurasOf(field, 'greed'));
}
