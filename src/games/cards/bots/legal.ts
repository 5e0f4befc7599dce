import { PLACES, type Action, type Game } from '../rules/game';
import { loadoutsOf } from '../rules/plans';
import { nextLevels, refusalOf } from '../rules/refusals';

/** A bot is shown a game whose decks are sorted and whose carrier is hidden, as a player is. */
export type Bot = (game: Game) => Action;

export function legalActions(game: Game): Action[] {
  const { hand, market } = game;
  const all: Action[] = [
    { do: 'end' },
    ...PLACES.map((to): Action => ({ do: 'go', to })),
    ...market.map((card): Action => ({ do: 'buy', card })),
    ...hand.flatMap((piece): Action[] => [
      { do: 'discard', piece },
      { do: 'destroy', piece },
      { do: 'use', piece, on: hand.find((other) => other !== piece) },
      ...nextLevels(game, piece).map((card): Action => ({ do: 'levelUp', piece, card })),
    ]),
    ...loadoutsOf(game).flatMap((loadout) =>
      game.rules.ranks.map((rank): Action => ({ do: 'fight', rank, ...loadout })),
    ),
  ];
  return all.filter((action) => !refusalOf(game, action));
}
