import type { CardId } from '../content/record';
import { priceOf } from './auras';
import { battleOf, piecesIn, slotFor } from './battle';
import { usableEffect } from './effects';
import { cardById, cardOf, SLOTS, type Action, type Game, type Phase, type Piece } from './game';

export type Why =
  | 'over'
  | 'discardFirst'
  | 'chooseFirst'
  | 'alreadyChosen'
  | 'villageOnly'
  | 'restOnly'
  | 'dungeonOnly'
  | 'noDiscard'
  | 'notInHand'
  | 'notForSale'
  | 'soldOut'
  | 'gold'
  | 'xp'
  | 'topLevel'
  | 'notNextLevel'
  | 'noAbility'
  | 'used'
  | 'nothingToDraw'
  | 'shieldWhole'
  | 'needsAnother'
  | 'noAuras'
  | 'nobodyToSwap'
  | 'destroyedOne'
  | 'noMonster'
  | 'noHero'
  | 'wrongSlot'
  | 'heroes';

/** `count` is how much is missing. */
export interface Refusal {
  why: Why;
  count?: number;
}

const unless = (allowed: unknown, why: Why, count?: number): Refusal | null =>
  allowed ? null : { why, count };

function phaseRefusal({ phase, toDiscard }: Game, wanted: readonly Phase[], otherwise: Why): Refusal | null {
  if (wanted.includes(phase)) return null;
  if (phase === 'over') return { why: 'over' };
  return phase === 'discard' ? { why: 'discardFirst', count: toDiscard } : { why: otherwise };
}

/** What a hero could become. */
export function nextLevels(game: Game, piece: Piece): CardId[] {
  const { hero } = cardOf(game, piece);
  if (hero?.level === 0) return game.market.filter((id) => cardById(game, id).hero?.level === 1);
  return hero?.upgradeToId ? [hero.upgradeToId] : [];
}

function levelRefusal(game: Game, piece: Piece, card: CardId): Refusal | null {
  const options = nextLevels(game, piece);
  const short = (cardOf(game, piece).hero?.xpToUpgrade ?? 0) - game.xp;
  return (
    unless(options.length, 'topLevel') ??
    unless(options.includes(card), 'notNextLevel') ??
    unless(game.supply[card], 'soldOut') ??
    unless(short <= 0, 'xp', short)
  );
}

function abilityRefusal(game: Game, piece: Piece, on: Piece | undefined): Refusal | null {
  const { deck, discards, hall, hand, now } = game;
  if (now.used.includes(piece)) return { why: 'used' };
  switch (usableEffect(game, piece)?.name) {
    case undefined:
      return { why: 'noAbility' };
    case 'draw':
      return unless(deck.length + discards.length, 'nothingToDraw');
    case 'mend':
      return unless(game.shield < game.rules.shields[game.difficulty], 'shieldWhole');
    case 'sell':
      return unless(on && on !== piece && hand.includes(on), 'needsAnother');
    case 'dispel':
      return unless(
        !now.dispelled && hall.some((monster) => monster && cardOf(game, monster).abilities.aura),
        'noAuras',
      );
    case 'scare':
      return unless(hall[0] && hall[1], 'nobodyToSwap');
  }
}

function fightRefusal(game: Game, fight: Extract<Action, { do: 'fight' }>): Refusal | null {
  const misplaced = SLOTS.some((slot) => fight[slot] && slotFor(game, fight[slot]) !== slot);
  const unready =
    unless(game.hall[fight.rank - 1], 'noMonster') ??
    unless(fight.hero, 'noHero') ??
    unless(!misplaced, 'wrongSlot');
  if (unready) return unready;
  const { heroesShort } = battleOf(game, fight.rank, fight);
  return unless(heroesShort === 0, 'heroes', heroesShort);
}

/** Why an action cannot be taken, or null if it can. */
export function refusalOf(game: Game, action: Action): Refusal | null {
  const during = (phases: Phase[], otherwise: Why): Refusal | null => phaseRefusal(game, phases, otherwise);
  const holding = (...pieces: Piece[]): Refusal | null =>
    unless(
      pieces.every((piece) => game.hand.includes(piece)),
      'notInHand',
    );
  switch (action.do) {
    case 'go':
      return during(['choose'], 'alreadyChosen');
    case 'end':
      return during(['village', 'rest', 'dungeon'], 'chooseFirst');
    case 'discard':
      return during(['discard'], 'noDiscard') ?? holding(action.piece);
    case 'destroy':
      return (
        during(['rest'], 'restOnly') ?? holding(action.piece) ?? unless(!game.now.destroyed, 'destroyedOne')
      );
    case 'use':
      return (
        during(['village', 'rest', 'dungeon'], 'chooseFirst') ??
        holding(action.piece) ??
        abilityRefusal(game, action.piece, action.on)
      );
    case 'levelUp':
      return (
        during(['village'], 'villageOnly') ??
        holding(action.piece) ??
        levelRefusal(game, action.piece, action.card)
      );
    case 'fight':
      return during(['dungeon'], 'dungeonOnly') ?? holding(...piecesIn(action)) ?? fightRefusal(game, action);
    case 'buy': {
      const closed =
        during(['village'], 'villageOnly') ?? unless(game.market.includes(action.card), 'notForSale');
      if (closed) return closed;
      const short = priceOf(game, action.card) - game.now.gold;
      return unless(game.supply[action.card], 'soldOut') ?? unless(short <= 0, 'gold', short);
    }
  }
}

export function canPromote(game: Game, piece: Piece): boolean {
  return nextLevels(game, piece).some((card) => !levelRefusal(game, piece, card));
}
