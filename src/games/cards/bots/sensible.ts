import type { Card, CardId } from '../content/record';
import { usableEffect } from '../rules/effects';
import { escapeOf } from '../rules/endTurn';
import { cardById, cardOf, idOf, ownedBy, sumOf, type Action, type Game, type Piece } from '../rules/game';
import { plansOf } from '../rules/plans';
import { villageGold } from '../rules/reducer';
import { nextLevels, refusalOf } from '../rules/refusals';
import type { Bot } from './legal';

const allowed = (game: Game, actions: Action[]): Action | undefined =>
  actions.find((action) => !refusalOf(game, action));

/** Roughly what a card adds to a fight. */
function punchOf({ hero, equipment, light, abilities }: Card): number {
  const numbers =
    (hero?.strength ?? 0) +
    (hero?.magicAttack ?? 0) +
    (equipment?.attack ?? 0) +
    (equipment?.magicAttack ?? 0);
  return (
    numbers + 1.5 * light + (abilities.onBattle ? 2 : 0) + (abilities.onDungeon?.startsWith('draw') ? 3 : 0)
  );
}

function weakestFirst(game: Game, pieces: readonly Piece[]): Piece[] {
  return pieces.toSorted((a, b) => punchOf(cardOf(game, a)) - punchOf(cardOf(game, b)));
}

/** How much it wants one more: heroes of its line, a few arms and lights, and little else. 0 or less is not at all. */
function wishFor(game: Game, id: CardId, line: CardId): number {
  const card = cardById(game, id);
  const owned = ownedBy(game).map((piece) => cardOf(game, piece));
  const like = (test: (other: Card) => unknown): number =>
    owned.filter((other) => test(other) && !other.subTypes.includes('Basic')).length;
  if (card.hero) return id === line ? 7 - 1.5 * like((other) => other.hero) : 0;
  if (id === 'torch') return 5 - sumOf(game, ownedBy(game), 'light');
  if (card.subTypes.includes('Basic')) return 0;
  if (card.equipment) {
    const grown = cardById(game, cardById(game, line).hero!.upgradeToId as CardId).hero!;
    return (
      punchOf(card) +
      2 -
      1.5 * Math.max(0, card.equipment.weight - grown.strength) -
      1.6 * like((other) => other.equipment)
    );
  }
  if (card.type === 'Villager')
    return card.abilities.onDungeon
      ? 5 - like((other) => other === card)
      : 2 - 2 * like((other) => other === card);
  return card.light
    ? punchOf(card) + 3 - sumOf(game, ownedBy(game), 'light')
    : 5 - 1.5 * like((other) => other.type === card.type);
}

function promotion(game: Game, line: CardId): Action | undefined {
  const heroes = weakestFirst(game, game.hand).toReversed();
  return allowed(
    game,
    heroes.flatMap((piece) =>
      nextLevels(game, piece)
        .toSorted((a, b) => Number(b === line) - Number(a === line))
        .map((card): Action => ({ do: 'levelUp', piece, card })),
    ),
  );
}

function shop(game: Game, line: CardId): Action | undefined {
  const junk = game.hand.find((piece) => ['regular', 'spear'].includes(idOf(piece)));
  const wishes = game.market
    .map((card) => ({ card, wish: wishFor(game, card, line) }))
    .filter(({ wish }) => wish > 0);
  return (
    allowed(
      game,
      game.hand.map((piece) => ({ do: 'use', piece, on: junk })),
    ) ??
    promotion(game, line) ??
    allowed(
      game,
      wishes.toSorted((a, b) => b.wish - a.wish).map(({ card }) => ({ do: 'buy', card })),
    )
  );
}

function delve(game: Game): Action | undefined {
  const [plan] = plansOf(game);
  const helpful = game.hand
    .filter((piece) => {
      const name = usableEffect(game, piece)?.name;
      if (name !== 'scare') return name !== undefined;
      return plan ? plan.uses.includes(piece) : escapeOf(game)?.piece === game.carrier;
    })
    .map((piece): Action => ({ do: 'use', piece }));
  const win = plan?.fights[0];
  return allowed(game, helpful) ?? (win && { do: 'fight', rank: win.rank, ...win.loadout });
}

function choose(game: Game, line: CardId): Action {
  const escape = escapeOf(game)!;
  const [win] = plansOf(game);
  const mayFindMore = game.hand.some((piece) => cardOf(game, piece).abilities.onDungeon?.startsWith('draw'));
  const canPromote = promotion({ ...game, phase: 'village' }, line) !== undefined;
  const errands = (canPromote ? game.xp : 0) + (game.turn < 14 ? villageGold(game) : 0);
  const safe = !escape.ending && game.shield - escape.damage > 6 && !game.hall.includes(game.carrier);
  if (escape.ending || (win && !(safe && errands > 3 + win.worth))) return { do: 'go', to: 'dungeon' };
  if (mayFindMore && errands < 6) return { do: 'go', to: 'dungeon' };
  return { do: 'go', to: canPromote || villageGold(game) >= 4 ? 'village' : 'rest' };
}

/** Builds its deck round one hero line, fights when it can win, and shops while the shield can spare it. */
export function sensibleBot(line: CardId): Bot {
  return (game) => {
    const weakest = weakestFirst(game, game.hand);
    if (game.phase === 'discard') return { do: 'discard', piece: weakest[0]! };
    if (game.phase === 'choose') return choose(game, line);
    const junk = weakest
      .filter((piece) => punchOf(cardOf(game, piece)) <= 1)
      .map((piece): Action => ({ do: 'destroy', piece }));
    const next =
      game.phase === 'village'
        ? shop(game, line)
        : game.phase === 'dungeon'
          ? delve(game)
          : allowed(game, junk);
    return next ?? { do: 'end' };
  };
}
