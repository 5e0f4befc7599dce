import { describe, expect, test } from 'vitest';
import { deedOfCard } from '../../../../../../src/games/defense/rules/night/tallies';
import { NIGHT_RULES_3 } from '../../../../../../src/games/defense/rules/night/ruleSet3';
import { scoreOf } from '../../../../../../src/games/defense/rules/snapshot';
import { EMPTY, FULL, seeds } from '../../play';
import { advances, atCrates, dummy, FIRE, foodIn, frail, losses, until } from '../night';
import {
  answer,
  atCounter,
  coinsIn,
  customer,
  FAR,
  ghostsIn,
  MIDDLE,
  NEAR,
  ORDERS,
  servedAt,
  stall,
  street,
} from '../service/stall';
import { face, SECOND } from './touring';

const STREAK = { streak: 8 };
const tipAt = (x, scenario) => coinsIn(servedAt({ x }, { ...STREAK, ...scenario }))[0];
const damageWith = (scenario) => losses(street([dummy()], scenario).hold(FIRE))[0];
const hitBy = (scenario) =>
  until('VendorStunned', street([dummy(1600, 214, 'tosser')], { tips: 100, ...STREAK, ...scenario }));
/** He has gathered the coin, with a gatecrasher far off. */
function gathered(scenario) {
  const game = street([customer(), dummy(1600, 214)], scenario).serve('stinkyTofu');
  return until('CoinGathered', game);
}

/** What each shows without the charm, and with it. */
const TRIALS = {
  frontRow: [
    (given) => [tipAt(MIDDLE, given), atCounter({ wave: 4, ...given }).now.night.counter.foodPrice],
    [16, 20],
    [24, 25],
  ],
  earlyBird: [(given) => [FAR, MIDDLE, NEAR].map((x) => tipAt(x, given)), [8, 16, 24], [16, 24, 24]],
  roundTable: [
    (given) =>
      coinsIn(
        street([customer(), customer('stinkyTofu', { x: 1200 })], { ...STREAK, ...given })
          .serve('stinkyTofu')
          .wait(6),
      ),
    [16, 16],
    [16, 18],
  ],
  // Fifteen food are left once the dish is cooked.
  fullStall: [(given) => tipAt(NEAR, given), 24, 35],
  interest: [
    (given) => [200, 9000].map((tips) => atCounter({ tips, ...given }).now.night.tips),
    [200, 9000],
    [230, 9250],
  ],
  haggler: [(given) => atCounter({ wave: 9, ...given }).now.night.counter.foodPrice, 45, 29],
  bouncer: [
    (given) =>
      coinsIn(street([frail(), frail('ghost', { x: 1200 })], { ...STREAK, ...given }).hold(FIRE, 20)),
    [],
    [16],
  ],
  ladder: [
    (given) =>
      [servedAt({ x: NEAR }, { ...STREAK, ...given }), hitBy(given)].map(({ now }) => now.night.streak),
    [8, 5],
    [9, 2],
  ],
  steady: [
    (given) => [hitBy(given).now.night].map(({ streak, tips }) => [streak, tips])[0],
    [5, 75],
    [6, 100],
  ],
  echo: [
    (given) => {
      const game = street([customer('platter', { x: 2200 })], given)
        .cook('platter')
        .wait(7 * SECOND);
      face(game, ghostsIn(game)[0]);
      return ghostsIn(game.serve('bubbleTea')).length;
    },
    1,
    0,
  ],
  houseSpecial: [
    (given) => coinsIn(street([customer('bubbleTea')], { streak: 5, ...given }).serve('platter')),
    [],
    [8],
  ],
  thrift: [
    (given) => foodIn(ORDERS.reduce((game, dish) => game.cook(dish).wait(5 * SECOND), street([], given))),
    6,
    9,
  ],
  // A tip of 8, served from about 300 px away and from over 900.
  magnet: [
    (given) => {
      const gatheredFrom = (x) => {
        const game = street([customer('stinkyTofu', { x: 1600 })], {
          ...STREAK,
          player: { x, y: 520 },
          ...given,
        });
        until('CustomerServed', game.serve('stinkyTofu')).run.player.placeAt(500, 214);
        return game.wait(2 * SECOND).now.night.tips;
      };
      return [1300, 600].map(gatheredFrom);
    },
    [0, 0],
    [10, 13],
  ],
  coinShot: [(given) => losses(gathered(given).wait(SECOND))[0], 0, 3.6],
  sendOff: [
    (given) =>
      losses(
        street([customer(), dummy(1400, 826)], given)
          .serve('stinkyTofu')
          .wait(2),
      )[0],
    0,
    1.8,
  ],
  momentum: [
    (given) =>
      [3, 4].map(
        (streak) =>
          losses(
            street([dummy()], { streak, ...given })
              .hold(FIRE)
              .wait(SECOND),
          )[0] > 1,
      ),
    [false, false],
    [false, true],
  ],
  emptyStall: [(given) => [FULL, EMPTY].map((stock) => damageWith({ stock, ...given })), [1, 1], [1, 1.9]],
  cartwright: [
    (given) => {
      const scenario = { carts: [null, null, { id: 'till', level: 2 }, { id: 'bench', level: 1 }], ...given };
      return [damageWith(scenario), tipAt(NEAR, scenario)];
    },
    [1, 24],
    [1.15, 28],
  ],
  slowFood: [(given) => [advances(street([dummy()], given))[0], tipAt(NEAR, given)], [120, 24], [96, 22]],
  safekeeping: [
    (given) => [
      ...[3, 5].map((lives) => atCounter({ lives, ...given }).now.lives),
      foodIn(
        street(
          seeds(7).map(() => atCrates()),
          given,
        ).wait(),
      ),
    ],
    [3, 5, 11],
    [4, 5, 16],
  ],
};

test('there are at least 18, and each has a trial here', () => {
  expect(NIGHT_RULES_3.charms.map(({ id }) => id).toSorted()).toEqual(Object.keys(TRIALS).toSorted());
  expect(NIGHT_RULES_3.charms.length).toBeGreaterThanOrEqual(18);
});

test.each(Object.entries(TRIALS))('%s does what it says', (id, [trial, without, withIt]) => {
  expect(trial({})).toEqual(without);
  expect(trial({ charms: [id] })).toEqual(withIt);
});

describe('at the counter', () => {
  const shopping = (scenario, seed) => atCounter({ wave: 6, tips: 5000, ...scenario }, seed);
  const offered = (game, deed) => game.now.choices.filter((id) => id.startsWith(`${deed}:`));

  test('the first waves sell none', () => {
    expect(offered(shopping({ wave: 3 }), 'charm')).toEqual([]);
  });

  test('one that is bought can be undone, and is his once he leaves', () => {
    const game = shopping();
    const [first, second] = offered(game, 'charm');
    expect(answer(game, first, 'undo').now.night.tips).toBe(5000);
    expect(answer(game, second, 'leave').now.night.charms).toEqual([second.slice('charm:'.length)]);
    expect(game.now.night.tips).toBeLessThan(5000);
  });

  test('four fill his slots, until he sells one for half its price', () => {
    const game = shopping({ charms: ['thrift', 'echo', 'magnet', 'ladder'] });
    expect(offered(game, 'charm')).toEqual([]);
    expect(answer(game, 'sell:thrift').now.night.tips).toBe(5120);
    expect(offered(game, 'charm')).toHaveLength(3);
  });

  test('none is offered that he has, or has just sold', () => {
    const charms = ['thrift', 'echo', 'magnet'];
    for (const seed of seeds(12)) {
      const game = answer(shopping({ charms }, seed), 'sell:echo');
      expect(offered(game, 'charm').filter((id) => charms.includes(id.slice('charm:'.length)))).toEqual([]);
    }
  });

  test('selling Step by Step brings the streak back under its limit', () => {
    expect(
      answer(shopping({ charms: ['ladder'], streak: 12 }), 'sell:ladder', 'leave').now.night.streak,
    ).toBe(8);
  });
});

describe('the score', () => {
  test('credits a charm with what it did', () => {
    const { run } = servedAt({ x: FAR }, { charms: ['earlyBird', 'haggler'] });
    expect(scoreOf(run).service.charms).toEqual([
      { id: 'earlyBird', deeds: 1 },
      { id: 'haggler', deeds: 0 },
    ]);
  });

  test('has a measure for every card, and credits only those that are held', () => {
    expect(NIGHT_RULES_3.upgrades.filter(({ id }) => !deedOfCard(id))).toEqual([]);
    const { run } = stall({ enemies: [dummy(1300, 673)], upgrades: { racket: 1 } }).wait();
    expect(scoreOf(run).service.cards).toEqual({ racket: 2 });
  });
});
