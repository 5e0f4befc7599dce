import { effectOf, type Effect } from '../content/abilities';
import { cardOf, sumOf, type Game, type Piece } from './game';
import { destroy, draw } from './piles';

type Moment = 'onVillage' | 'onDungeon' | 'onWin' | 'onEntry';

/** The ability that a card in hand offers where the player is now. */
export function usableEffect(game: Game, piece: Piece): Effect<'onVillage' | 'onDungeon'> | null {
  if (game.phase === 'village') return effectOf(cardOf(game, piece), 'onVillage');
  return game.phase === 'dungeon' ? effectOf(cardOf(game, piece), 'onDungeon') : null;
}

export function applyEffect(game: Game, piece: Piece, effect: Effect<Moment> | null, on?: Piece): void {
  if (!effect) return;
  const { name, amount } = effect;
  game.log.push({ what: 'effect', piece, effect: name, count: amount });
  switch (name) {
    case 'draw': {
      const drawn = draw(game, amount);
      if (game.phase === 'village') game.now.gold += sumOf(game, drawn, 'goldValue');
      break;
    }
    case 'mend':
      game.shield = Math.min(game.rules.shields[game.difficulty], game.shield + amount);
      break;
    case 'sell':
      destroy(game, on!);
      game.now.gold += amount;
      break;
    case 'dispel':
      game.now.dispelled = true;
      break;
    case 'scare':
      game.hall.splice(0, 2, game.hall[1]!, game.hall[0]!);
      break;
    case 'xp':
      game.xp += amount;
      break;
    case 'bank':
      game.bank += amount;
      break;
    case 'discard':
      game.toDiscard += amount;
      break;
    case 'breach':
      game.shield = Math.max(0, game.shield - amount);
  }
}
