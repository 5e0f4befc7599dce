import { effectOf } from '../content/abilities';
import type { CardId } from '../content/record';
import { escapeOf } from './endTurn';
import { cardById, idOf, type Entry, type Game, type Piece } from './game';

/** The monsters of a tier that have not been seen, worst for the shield first. Some were never dealt. */
function unseenOf(game: Game, tier: number): { id: CardId; breach: number }[] {
  const { from, copies } = game.rules.monsterDeck;
  const seen = [...game.hall, ...game.trophies, ...game.escaped].map((piece) => piece && idOf(piece));
  return from
    .filter((id) => cardById(game, id).monster!.tier === tier)
    .flatMap((id) => {
      const entry = effectOf(cardById(game, id), 'onEntry');
      const length = copies - seen.filter((other) => other === id).length;
      return Array.from({ length }, () => ({ id, breach: entry?.name === 'breach' ? entry.amount : 0 }));
    })
    .toSorted((a, b) => b.breach - a.breach);
}

/** Who could break `shield` as the hall refills, with `leaving` more gone. Of the deck it knows only the size. */
function threatTo(game: Game, shield: number, leaving: number): CardId | null {
  const { tiers, eachTier } = game.rules.monsterDeck;
  const gaps = game.rules.ranks.length - game.hall.filter(Boolean).length + leaving;
  const coming = tiers.flatMap((tier) => Array<number>(eachTier).fill(tier));
  const entering = coming.slice(coming.length - game.monsterDeck.length).slice(0, gaps);
  const worst = tiers
    .flatMap((tier) => unseenOf(game, tier).slice(0, entering.filter((each) => each === tier).length))
    .filter(({ breach }) => breach > 0);
  return worst.reduce((sum, { breach }) => sum + breach, 0) >= shield ? worst[0]!.id : null;
}

/** The monster whose entry might lose the game if the turn ended now. Null too when an escape loses it first. */
export function entryThreat(game: Game): CardId | null {
  const escape = escapeOf(game);
  return escape?.ending ? null : threatTo(game, game.shield - (escape?.damage ?? 0), escape ? 1 : 0);
}

/** The same, after one more kill. */
export function threatAfterKill(game: Game): CardId | null {
  return threatTo(game, game.shield, 1);
}

export function hitsShield(entry: Entry): entry is Extract<Entry, { what: 'escaped' | 'effect' }> {
  return entry.what === 'escaped' || (entry.what === 'effect' && entry.effect === 'breach');
}

/** What ended a finished game, and which monster it was. */
export function causeOf(game: Game): { how: 'victory' | 'stoneLost' | 'escaped' | 'entered'; piece: Piece } {
  if (game.ending !== 'villageFell') return { how: game.ending!, piece: game.carrier };
  const { what, piece } = game.log.findLast(hitsShield)!;
  return { how: what === 'escaped' ? 'escaped' : 'entered', piece };
}
