import { expect, test } from 'vitest';
import { SET_1 } from '../../../src/games/cards/content/ruleSets/set1';
import { createGame } from '../../../src/games/cards/rules/createGame';
import { cardOf, idOf } from '../../../src/games/cards/rules/game';

const DEALS = Array.from({ length: 200 }, (_, seed) => createGame(SET_1, seed, 'normal'));
const monstersOf = ({ hall, monsterDeck }) => [...hall, ...monsterDeck];
/** The different answers that the deals give. */
const across = (ask) => [
  ...new Map(DEALS.map(ask).map((answer) => [JSON.stringify(answer), answer])).values(),
];
const seen = (ask) => new Set(DEALS.flatMap(ask));
const copiesOf = (id, pieces) => pieces.filter((piece) => idOf(piece) === id).length;

test('the deck is 6 Regulars, 2 Torches, 2 Spears and 2 Rations, shuffled, with 6 in hand', () => {
  const counts = ({ hand, deck }) =>
    ['regular', 'torch', 'spear', 'rations'].map((id) => copiesOf(id, [...hand, ...deck]));
  expect(across(counts)).toEqual([[6, 2, 2, 2]]);
  expect(across(({ hand, deck, discards }) => [hand.length, deck.length, discards.length])).toEqual([
    [6, 6, 0],
  ]);
  expect(across(({ hand }) => hand).length).toBeGreaterThan(190);
});

test('the market has the four basics, four level 1 heroes, two attack items and two village items', () => {
  const shelfOf = (id) =>
    SET_1.cards[id].hero
      ? `level ${SET_1.cards[id].hero.level}`
      : /Weapon|Spell/.test(SET_1.cards[id].type)
        ? 'attack'
        : 'village';
  expect(across(({ market }) => market.slice(0, 4))).toEqual([['regular', 'torch', 'spear', 'rations']]);
  expect(across(({ market }) => market.slice(4).map(shelfOf))).toEqual([
    ['level 1', 'level 1', 'level 1', 'level 1', 'attack', 'attack', 'village', 'village'],
  ]);
  expect(across(({ market }) => new Set(market).size)).toEqual([12]);
});

test('each of the 7 heroes and 17 items comes to some market', () => {
  expect(seen(({ market }) => market.slice(4, 8)).size).toBe(7);
  expect(seen(({ market }) => market.slice(8)).size).toBe(17);
});

test('piles hold 8 basics, 8 heroes or 5 items, and each hero line 5 of level 2 and 3 of level 3', () => {
  expect(across(({ market, supply }) => market.map((id) => supply[id]))).toEqual([
    [8, 8, 8, 8, 8, 8, 8, 8, 5, 5, 5, 5],
  ]);
  const higher = ({ market, supply }) =>
    market.slice(4, 8).flatMap((id) => ['2', '3'].map((level) => supply[id.replace('1', level)]));
  expect(across(higher)).toEqual([[5, 3, 5, 3, 5, 3, 5, 3]]);
  expect(across(({ supply }) => Object.keys(supply).length)).toEqual([20]);
});

test('the monsters are ten of each tier, easiest first, with at most two of a kind', () => {
  const tiers = (game) => monstersOf(game).map((piece) => cardOf(game, piece).monster.tier);
  expect(across((game) => tiers(game).join(''))).toEqual(['111111111122222222223333333333']);
  const most = (pieces) => Math.max(...pieces.map((piece) => copiesOf(idOf(piece), pieces)));
  expect(across((game) => most(monstersOf(game)))).toEqual([2]);
  expect(seen((game) => monstersOf(game).map(idOf)).size).toBe(18);
});

test('any of the last ten may carry the stone, and no other', () => {
  expect(seen((game) => monstersOf(game).indexOf(game.carrier) + 1)).toEqual(
    new Set([21, 22, 23, 24, 25, 26, 27, 28, 29, 30]),
  );
});

test('three monsters are dealt, without their entry effects', () => {
  expect(seen(({ hall }) => hall.map(idOf))).toContain('centipede');
  expect(across(({ hall, phase, toDiscard }) => [hall.length, phase, toDiscard])).toEqual([[3, 'choose', 0]]);
});

test.each([
  ['easy', 30],
  ['normal', 20],
  ['hard', 14],
])('on %s the shield starts at %i, and the player with nothing else', (difficulty, shield) => {
  expect(createGame(SET_1, 1, difficulty)).toMatchObject({ shield, turn: 1, xp: 0, bank: 0, ending: null });
});
