import { effectOf } from '../content/abilities';
import type { CardId } from '../content/record';
import type { Rank } from '../content/ruleSet';
import { priceOf } from './auras';
import { battleOf, piecesIn, unusableIn } from './battle';
import { applyEffect, usableEffect } from './effects';
import { endTurn } from './endTurn';
import { cardOf, finish, sumOf, type Action, type Game, type Loadout, type Piece, type Place } from './game';
import { destroy, moveFromHand, takeFromSupply } from './piles';
import { refusalOf } from './refusals';

export function villageGold(game: Game): number {
  return sumOf(game, game.hand, 'goldValue') + game.bank;
}

function go(game: Game, place: Place): void {
  game.phase = place;
  game.log.push({ what: place });
  if (place === 'rest') game.xp += game.rules.restXp;
  if (place !== 'village') return;
  game.now.gold = villageGold(game);
  game.bank = 0;
}

function buy(game: Game, id: CardId): void {
  const piece = takeFromSupply(game, id);
  game.now.gold -= priceOf(game, id);
  game.discards.push(piece);
  game.log.push({ what: 'bought', piece });
}

function levelUp(game: Game, from: Piece, id: CardId): void {
  const piece = takeFromSupply(game, id);
  game.xp -= cardOf(game, from).hero!.xpToUpgrade;
  moveFromHand(game, from, 'destroyed');
  game.hand.push(piece);
  game.log.push({ what: 'levelled', piece, from });
}

function fight(game: Game, rank: Rank, loadout: Loadout): void {
  const piece = game.hall[rank - 1]!;
  const battle = battleOf(game, rank, loadout);
  const { wins, attack, hp } = battle;
  game.log.push({ what: wins ? 'slew' : 'missed', piece, rank, loadout, count: attack, hp });
  const slotted = piecesIn(loadout);
  for (const spent of slotted) moveFromHand(game, spent, 'discards');
  if (!wins) return;

  const { xpGain, goldGain } = cardOf(game, piece).monster!;
  game.hall[rank - 1] = null;
  game.trophies.push(piece);
  game.now.kills++;
  game.xp += xpGain;
  game.bank += goldGain;
  if (piece === game.carrier) return finish(game, 'victory');
  const unusable = unusableIn(battle);
  for (const spent of slotted)
    if (spent !== unusable) applyEffect(game, spent, effectOf(cardOf(game, spent), 'onWin'));
}

function take(game: Game, action: Action): void {
  switch (action.do) {
    case 'go':
      return go(game, action.to);
    case 'buy':
      return buy(game, action.card);
    case 'levelUp':
      return levelUp(game, action.piece, action.card);
    case 'fight':
      return fight(game, action.rank, {
        ...(action.hero && { hero: action.hero }),
        ...(action.arms && { arms: action.arms }),
        ...(action.support && { support: action.support }),
      });
    case 'end':
      return endTurn(game);
    case 'use':
      game.now.used.push(action.piece);
      return applyEffect(game, action.piece, usableEffect(game, action.piece), action.on);
    case 'destroy':
      game.now.destroyed = true;
      return destroy(game, action.piece);
    case 'discard':
      moveFromHand(game, action.piece, 'discards');
      game.log.push({ what: 'discarded', piece: action.piece });
      if (--game.toDiscard === 0) game.phase = 'choose';
  }
}

/** The game after an action. `game` is never changed, and is itself the answer to an action that is refused. */
export function play(game: Game, action: Action): Game {
  if (refusalOf(game, action)) return game;
  // The rule set and the long log's entries are never changed, so they need no deep copy.
  const { rules, log, ...changing } = game;
  const next = { ...structuredClone(changing), rules, log: [...log] };
  take(next, action);
  return next;
}

export function canUndo(before: Game, after: Game): boolean {
  return after.reveals === before.reveals && after.turn === before.turn && after.phase !== 'over';
}
