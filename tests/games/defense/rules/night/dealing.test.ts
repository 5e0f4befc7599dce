import { describe, expect, test } from 'vitest';
import { NIGHT_RULES_2 } from '../../../../../src/games/defense/rules/night/ruleSet2';
import { seeds } from '../play';
import { cleared, near, percentOf, take, watchWave } from './night';

const REROLL = 3;

const RECIPES = [
  ['thunderFeast', 'buffet', 'racket'],
  ['hellTofu', 'chili', 'charcoal'],
  ['pearlStorm', 'coconut', 'pinball'],
  ['snowRoll', 'cilantro', 'shavedIce'],
  ['goldenOmelette', 'fastEater', 'popRice'],
];

const CARDS = NIGHT_RULES_2.upgrades.filter(({ pool }) => pool !== 'evolution');
const EVERYTHING = Object.fromEntries([
  ...CARDS.map(({ id, maxStacks }) => [id, maxStacks]),
  ...RECIPES.map(([id]) => [id, 1]),
]);

const idsWith = (field, value) => CARDS.filter((card) => card[field] === value).map(({ id }) => id);
const dealsOf = (scenario, tries = 40) => seeds(tries).map((seed) => cleared(scenario, seed).run.offers);
const percentFirst = (ids, upgrades = {}) =>
  percentOf((seed) => ids.includes(cleared({ upgrades }, seed).run.offers[0]), 1000);

describe('the deck', () => {
  test('runs out after as many picks as its cards have stacks, and none is dealt past its limit', () => {
    const stacks = {};
    for (let offers; (offers = cleared({ upgrades: stacks }).now.offers).length > 0;)
      stacks[offers[0]] = (stacks[offers[0]] ?? 0) + 1;
    expect(Object.keys(stacks)).toHaveLength(46 + 5);
    expect(stacks).toEqual(EVERYTHING);
  });

  test('deals each card up to its limit, and no further', () => {
    const offers = CARDS.map(
      ({ id, maxStacks }) => cleared({ upgrades: { ...EVERYTHING, [id]: maxStacks - 1 } }).now.offers,
    );
    expect(offers).toEqual(CARDS.map(({ id }) => [id]));
  });

  test('once it is used up, lets the next wave start at once', () => {
    expect(cleared({ upgrades: EVERYTHING }).now).toMatchObject({ phase: 'playing', wave: 2, offers: [] });
  });
});

describe('a deal', () => {
  test('is three different cards, and can hold any but an evolution', () => {
    const deals = dealsOf({}, 400);
    expect(new Set(deals.flatMap((offers) => [offers.length, new Set(offers).size]))).toEqual(new Set([3]));
    expect(new Set(deals.flat())).toEqual(new Set(CARDS.map(({ id }) => id)));
  });

  test.each([0, 1, 2])('gives one stack of offer %i, and the next wave starts', (index) => {
    const game = cleared();
    const taken = game.now.offers[index];
    expect(game.pick(index).now).toMatchObject({ phase: 'playing', wave: 2, offers: [] });
    expect(game.run.stacks).toEqual({ [taken]: 1 });
  });

  test.each([5, 10, 20])('after boss wave %i has no commons, rerolled or not', (wave) => {
    const dealt = seeds(100).flatMap((seed) => {
      const game = cleared({ wave }, seed);
      return [...game.now.offers, ...game.pick(REROLL).now.offers];
    });
    expect(new Set(dealt)).toEqual(new Set([...idsWith('pool', 'rare'), ...idsWith('pool', 'legendary')]));
  });

  test('after a boss is filled with commons when nothing else is left', () => {
    const upgrades = { ...EVERYTHING, skewer: 0, jumbo: 0, aiyu: 0 };
    expect(new Set(cleared({ wave: 5, upgrades }).now.offers)).toEqual(new Set(['skewer', 'jumbo', 'aiyu']));
  });

  // 26 commons, 16 rares and 4 legendaries weigh 156 + 56 + 6 = 218.
  test('weighs commons, rares and legendaries 6, 3.5 and 1.5', () => {
    const firsts = dealsOf({}, 1000).map(([first]) => first);
    const percents = ['common', 'rare', 'legendary'].map((pool) =>
      percentOf((seed) => idsWith('pool', pool).includes(firsts[seed]), 1000),
    );
    expect(percents).toEqual([near(71.6, 3), near(25.7, 3), near(2.75, 1.2)]);
  });

  // The Crates weigh 28.5, or 13%. Two cards make that 57 of 246.5, and four stacks would make it 31%.
  test('makes a school 50% likelier for each different card of it', () => {
    expect(percentFirst(idsWith('school', 'crates'), { leftovers: 2, hotOil: 2 })).toEqual(near(23.1, 3));
  });

  // Charcoal Grill weighs 6 × 1.5 for the school, or 4%. Tripled, that is 27 of 249.25.
  test('triples the other half of a recipe', () => {
    expect(percentFirst(['charcoal'], { chili: 1 })).toEqual(near(10.8, 2));
  });
});

describe('a reroll', () => {
  test('deals three other cards', () => {
    const seen = seeds(40).map((seed) => {
      const game = cleared({}, seed);
      return new Set([...game.now.offers, ...game.pick(REROLL).now.offers]).size;
    });
    expect(new Set(seen)).toEqual(new Set([6]));
  });

  test.each([
    [1, 3],
    [5, 4],
  ])('after wave %i can be had %i times', (wave, times) => {
    const game = cleared({ wave });
    const rerolls = game.record('Rerolled');
    const { now } = game.hold({ pick: REROLL }, times);
    expect(game.pick(REROLL).now).toEqual(now);
    expect([rerolls.length, now.night.rerolls, now.phase]).toEqual([times, 0, 'picking']);
  });

  test('that is spent does not come back with the next wave', () => {
    const game = cleared().pick(REROLL).pick();
    watchWave(game);
    expect(game.now).toMatchObject({ phase: 'picking', wave: 2, night: { rerolls: 2 } });
  });
});

describe.each(RECIPES)('%s, from %s and %s,', (evolution, first, second) => {
  const recipe = { [first]: 1, [second]: 1 };

  test('is the first offer once both are owned, and outlasts a reroll', () => {
    expect(new Set(dealsOf({ upgrades: recipe }).map(([offer]) => offer))).toEqual(new Set([evolution]));
    expect(cleared({ upgrades: recipe }).pick(REROLL).now.offers[0]).toBe(evolution);
  });

  test('is not dealt for half a recipe, even when little else is left', () => {
    for (const missing of [first, second]) {
      const upgrades = { ...EVERYTHING, [missing]: 0, [evolution]: 0 };
      expect(cleared({ upgrades }).now.offers).toEqual([missing]);
    }
  });

  test('is dealt only once', () => {
    const game = take(cleared({ upgrades: recipe }), evolution);
    watchWave(game);
    expect(game.now.offers).toHaveLength(3);
    expect(game.now.offers).not.toContain(evolution);
  });
});

test('two earned evolutions come one wave after the other', () => {
  const game = cleared({ upgrades: { chili: 1, charcoal: 1, coconut: 1, pinball: 1 } });
  const [first] = game.now.offers;
  watchWave(game.pick());
  expect(new Set([first, game.now.offers[0]])).toEqual(new Set(['hellTofu', 'pearlStorm']));
});
