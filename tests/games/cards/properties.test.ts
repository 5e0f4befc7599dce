import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalActions } from '../../../src/games/cards/bots/legal';
import { playOut } from '../../../src/games/cards/bots/simulate';
import { SET_1 } from '../../../src/games/cards/content/ruleSets/set1';
import { createGame } from '../../../src/games/cards/rules/createGame';
import { idOf, scoreOf } from '../../../src/games/cards/rules/game';
import { play } from '../../../src/games/cards/rules/reducer';
import { refusalOf } from '../../../src/games/cards/rules/refusals';
import VICTORY from '../../fixtures/cards/victory.json';

const anyDeal = fc.tuple(fc.nat(0xffff_ffff), fc.constantFrom('easy', 'normal', 'hard'));

function statesOf(deal, actions, step = play) {
  const states = [createGame(SET_1, ...deal)];
  for (const action of actions) states.push(step(states.at(-1), action));
  return states;
}

/** Random play seldom outlives tier 1, so some of the games are the sensible bot's. */
const GAMES = [
  ...fc.sample(anyDeal, 20).map((deal) => ({ deal, ...playOut('random', ...deal, SET_1) })),
  ...fc.sample(anyDeal, 6).map((deal) => ({ deal, ...playOut('sensible', ...deal, SET_1) })),
].map((played) => ({ ...played, states: statesOf(played.deal, played.actions) }));

/** A game, and a place in it. Drawn by number, so that a failure does not print whole games. */
const anyMoment = fc.tuple(fc.nat(GAMES.length - 1), fc.nat(9999));
function momentAt([game, step]) {
  const { states, actions } = GAMES[game];
  return {
    game: states[step % states.length],
    rest: actions.slice(step % states.length),
    end: states.at(-1),
  };
}

const cardsOf = ({ deck, hand, discards, destroyed }) => [...deck, ...hand, ...discards, ...destroyed];
const monstersOf = ({ monsterDeck, hall, trophies, escaped }) =>
  [...monsterDeck, ...hall, ...trophies, ...escaped].filter(Boolean);

function census(game) {
  const pieces = [...cardsOf(game), ...monstersOf(game)];
  const counts = { ...game.supply };
  for (const piece of pieces) counts[idOf(piece)] = (counts[idOf(piece)] ?? 0) + 1;
  return { counts, doubles: pieces.length - new Set(pieces).size, monsters: monstersOf(game).length };
}

function frozen(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('no legal action makes, loses or doubles a card, or overspends anything', () => {
  fc.assert(
    fc.property(anyMoment, fc.nat(), (moment, choice) => {
      const { game } = momentAt(moment);
      const legal = legalActions(game);
      const after = legal.length > 0 ? play(game, legal[choice % legal.length]) : game;
      const { xp, bank, shield, toDiscard, now, supply } = after;
      expect(census(after)).toEqual({ ...census(GAMES[moment[0]].states[0]), doubles: 0, monsters: 30 });
      expect(
        Math.min(xp, bank, shield, toDiscard, now.gold, ...Object.values(supply)),
      ).toBeGreaterThanOrEqual(0);
      expect(shield).toBeLessThanOrEqual({ easy: 30, normal: 20, hard: 14 }[game.difficulty]);
    }),
    { numRuns: 250 },
  );
});

test('an action that is refused changes nothing, and none changes the game that it is given', () => {
  const anyId = fc.constantFrom(...Object.keys(SET_1.cards), 'nothing', '__proto__');
  const anyAttempt = fc.record({
    do: fc.constantFrom('go', 'buy', 'levelUp', 'use', 'destroy', 'discard', 'fight', 'end'),
    to: fc.constantFrom('village', 'rest', 'dungeon'),
    card: anyId,
    rank: fc.integer({ min: 0, max: 4 }),
    places: fc.array(fc.nat(9), { minLength: 5, maxLength: 5 }),
  });
  fc.assert(
    fc.property(anyMoment, anyAttempt, (moment, { places, ...fields }) => {
      const game = frozen(momentAt(moment).game);
      const pieces = [...game.hand, game.carrier, 'nothing#1'];
      const [piece, on, hero, arms, support] = places.map((place) => pieces[place]);
      const action = frozen({ ...fields, piece, on, hero, arms, support });
      expect(play(game, action) === game).toBe(refusalOf(game, action) !== null);
    }),
    { numRuns: 1000 },
  );
});

test('whatever is played there is a move until the end, which comes by turn 30', () => {
  fc.assert(
    fc.property(anyDeal, fc.array(fc.nat(), { minLength: 1 }), (deal, choices) => {
      let game = createGame(SET_1, ...deal);
      for (let step = 0; step < 2000 && game.phase !== 'over'; step++) {
        const legal = legalActions(game);
        game = play(game, legal[choices[step % choices.length] % legal.length]);
      }
      expect(game.ending).toMatch(/^(victory|stoneLost|villageFell)$/);
      expect(game.turn).toBeLessThanOrEqual(30);
      expect(legalActions(game)).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test('a game that has been through JSON is the same, and plays on to the same end', () => {
  fc.assert(
    fc.property(anyMoment, (moment) => {
      const { game, rest, end } = momentAt(moment);
      const copy = JSON.parse(JSON.stringify(game));
      expect(copy).toStrictEqual(game);
      expect(rest.reduce(play, copy)).toEqual(end);
    }),
    { numRuns: 25 },
  );
});

test('a seed and its actions always give the same game, even with every state frozen', () => {
  for (const { deal, actions, game } of GAMES)
    expect(statesOf(deal, actions, (state, action) => play(frozen(state), action)).at(-1)).toEqual(game);
});

test.each(['random', 'sensible'])('the %s bot plays a seed the same way each time', (bot) => {
  expect(playOut(bot, 7, 'hard').actions).toEqual(playOut(bot, 7, 'hard').actions);
});

// Saves hold only a seed and actions. If this fails, saved games break too: see “Rule sets” in docs/cards.md.
test('the recorded victory still plays to the same end', () => {
  const states = statesOf([VICTORY.seed, VICTORY.difficulty], VICTORY.actions);
  const game = states.at(-1);
  expect(new Set(states).size).toBe(VICTORY.actions.length + 1);
  expect({ ...game, score: scoreOf(game) }).toMatchObject({ ...VICTORY.end, ending: 'victory' });
});
