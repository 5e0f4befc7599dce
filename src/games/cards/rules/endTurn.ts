import { effectOf } from '../content/abilities';
import { applyEffect } from './effects';
import { cardOf, finish, freshTurn, type Ending, type Game, type Piece } from './game';
import { draw } from './piles';

export interface Escape {
  piece: Piece;
  damage: number;
  vp: number;
  ending: Exclude<Ending, 'victory'> | null;
}

/** What ending the turn now would let through. */
export function escapeOf(game: Game): Escape | null {
  const { now, shield, carrier } = game;
  const [piece] = game.hall;
  if (now.kills > 0 || !piece) return null;
  const { monster, vp } = cardOf(game, piece);
  const damage = monster!.tier;
  return {
    piece,
    damage,
    vp,
    ending: piece === carrier ? 'stoneLost' : damage >= shield ? 'villageFell' : null,
  };
}

function closeRanks(game: Game): void {
  const hall = game.hall.filter((piece) => piece !== null);
  for (const piece of game.monsterDeck.splice(0, game.rules.ranks.length - hall.length)) {
    hall.push(piece);

    game.log.push({ what: piece === game.carrier ? 'carrier' : 'entered', piece });
    applyEffect(game, piece, effectOf(cardOf(game, piece), 'onEntry'));
  }
  game.hall = game.rules.ranks.map((rank) => hall[rank - 1] ?? null);
}

export function endTurn(game: Game): void {
  const escape = escapeOf(game);
  if (escape) {
    game.hall[0] = null;
    game.escaped.push(escape.piece);
    game.shield = Math.max(0, game.shield - escape.damage);
    game.log.push({ what: 'escaped', piece: escape.piece, count: escape.damage });
    if (escape.ending) return finish(game, escape.ending);
  }
  closeRanks(game);
  if (game.shield === 0) return finish(game, 'villageFell');

  game.discards.push(...game.hand.splice(0));
  game.now = freshTurn();
  game.log.push({ what: 'turn', count: ++game.turn });
  draw(game, game.rules.handSize);
  game.toDiscard = Math.min(game.toDiscard, game.hand.length);
  game.phase = game.toDiscard > 0 ? 'discard' : 'choose';
}
