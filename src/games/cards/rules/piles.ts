import { MAX_SEED, Random } from '../../../kernel/Random';
import type { CardId } from '../content/record';
import type { Game, Piece } from './game';

/** Draws as many as there are, shuffling the discards when the deck runs out. Returns those drawn. */
export function draw(game: Game, count: number): Piece[] {
  const drawn: Piece[] = [];
  while (drawn.length < count && game.deck.length + game.discards.length > 0) {
    if (game.deck.length === 0) {
      const random = new Random(game.luck);
      game.deck = random.shuffled(game.discards.splice(0));
      game.luck = random.between(0, MAX_SEED);
      game.log.push({ what: 'shuffled' });
    }
    drawn.push(game.deck.shift()!);
  }
  game.hand.push(...drawn);
  game.reveals += drawn.length;
  return drawn;
}

export function moveFromHand(game: Game, piece: Piece, to: 'discards' | 'destroyed'): void {
  game.hand.splice(game.hand.indexOf(piece), 1);
  game[to].push(piece);
}

export function destroy(game: Game, piece: Piece): void {
  moveFromHand(game, piece, 'destroyed');
  game.log.push({ what: 'destroyed', piece });
}

export function takeFromSupply({ supply }: Game, id: CardId): Piece {
  return `${id}#${supply[id]!--}`;
}
