import { SET_1 } from '../../../src/games/cards/content/ruleSets/set1';
import { battleOf, slotFor } from '../../../src/games/cards/rules/battle';
import { createGame } from '../../../src/games/cards/rules/createGame';
import { idOf } from '../../../src/games/cards/rules/game';
import { canUndo, play } from '../../../src/games/cards/rules/reducer';
import { refusalOf } from '../../../src/games/cards/rules/refusals';

const PILES = ['hand', 'deck', 'discards', 'destroyed', 'hall', 'monsterDeck', 'trophies', 'escaped'];
const MARKET = 'regular torch spear rations lion1 porter1 taoist1 thief1 cleaver glaive soup keeper';
const LEVELS = 'lion2 lion3 porter2 porter3 taoist2 taoist3 thief2 thief3';

const words = (text) => text.split(' ').filter(Boolean);
export const idsOf = (pieces) => pieces.map((piece) => (piece ? idOf(piece) : '-')).join(' ');

/**
 * A Normal game, laid out as told. A pile is written as card ids, such as `'regular spear'`. In the hall, `-` is
 * an empty rank, and a `*` after a monster marks the carrier. `at` is where the player then goes.
 */
export function table({ at = '', supply = {}, ...given } = {}) {
  const layout = {
    deck: 'regular '.repeat(12),
    hall: 'rat rat rat',
    monsterDeck: 'wisp wisp wisp wisp ogre*',
    ...given,
  };
  const game = {
    ...createGame(SET_1, 1, layout.difficulty ?? 'normal'),
    ...layout,
    market: words(MARKET),
    supply: { ...Object.fromEntries(words(`${MARKET} ${LEVELS}`).map((id) => [id, 5])), ...supply },
  };
  // The hall's mark wins over the monster deck's.
  for (const pile of PILES.toReversed()) {
    game[pile] = words(layout[pile] ?? '').map((word, index) => {
      const piece = `${word.replace('*', '')}#${pile}${index}`;
      if (word.endsWith('*')) game.carrier = piece;
      return word === '-' ? null : piece;
    });
  }
  return at ? sitAt(game).go(at) : sitAt(game);
}

export const village = (hand, rest = {}) => table({ at: 'village', hand, ...rest });
export const dungeon = (hand, hall = 'rat rat rat', rest = {}) =>
  table({ at: 'dungeon', hand, hall, ...rest });

/** Each move gives the table after it, and throws if it is refused. Under `why`, it gives the refusal. */
function sitAt(game, before = game) {
  const held = (id, except = '') =>
    game.hand.find((piece) => idOf(piece) === id && piece !== except) ?? `${id}#elsewhere`;
  const loadout = (ids) => Object.fromEntries(words(ids).map((id) => [slotFor(game, held(id)), held(id)]));
  const moves = (take) => ({
    take,
    go: (to) => take({ do: 'go', to }),
    buy: (card) => take({ do: 'buy', card }),
    levelUp: (id, card) => take({ do: 'levelUp', piece: held(id), card }),
    use: (id, on = '') => take({ do: 'use', piece: held(id), ...(on && { on: held(on, held(id)) }) }),
    destroy: (id) => take({ do: 'destroy', piece: held(id) }),
    discard: (id) => take({ do: 'discard', piece: held(id) }),
    fight: (rank, ids) => take({ do: 'fight', rank, ...loadout(ids) }),
    end: () => take({ do: 'end' }),
  });
  return {
    game,
    now: {
      ...game,
      gold: game.now.gold,
      ...Object.fromEntries(PILES.map((name) => [name, idsOf(game[name])])),
    },
    undoable: canUndo(before, game),
    preview: (rank, ids) => battleOf(game, rank, loadout(ids)),
    why: moves((action) => refusalOf(game, action)),
    ...moves((action) => {
      const after = play(game, action);
      if (after === game) throw new Error(`Refused: ${refusalOf(game, action).why}`);
      return sitAt(after, game);
    }),
  };
}

/** The attack of the slotted cards on Rank 1, with enough light for any monster unless `held` says otherwise. */
export const attack = (slotted, hall = 'jiangshi', held = 'skyLantern') =>
  dungeon(`${slotted} ${held}`, hall).preview(1, slotted).attack;

/** The table on the turn after `monster` comes in. */
export const afterEntryOf = (monster, rest = {}) =>
  table({ at: 'rest', monsterDeck: `${monster} wisp wisp ogre*`, ...rest }).end();
