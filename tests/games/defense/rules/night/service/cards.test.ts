import { describe, expect, test } from 'vitest';
import { stockOf } from '../../play';
import { dummy, FIRE, foodIn, frail, losses, percentOf, until } from '../night';
import {
  answer,
  atCounter,
  coinsIn,
  customer,
  ghostsIn,
  MIDDLE,
  ORDERS,
  servedAt,
  street,
  tipFor,
} from './stall';

const holding = (card, stacks = 1) => ({ upgrades: { [card]: stacks } });

describe.each([
  ['chili', 'stinkyTofu'],
  ['coconut', 'bubbleTea'],
  ['cilantro', 'bloodCake'],
  ['buffet', 'platter'],
])('%s', (card, dish) => {
  test(`raises the tips for ${dish} with each stack, and for no other dish`, () => {
    expect(ORDERS.filter((order) => tipFor(holding(card), order) !== tipFor({}, order))).toEqual([dish]);
    const [none, one, two] = [0, 1, 2].map((stacks) => tipFor(holding(card, stacks), dish));
    expect([one > none, two > one]).toEqual([true, true]);
  });

  test('still makes it a better weapon', () => {
    const crowd = [1150, 1200, 1250, 1300, 1350].map((x) => dummy(x));
    const dealt = (scenario) =>
      losses(street(crowd, scenario).serve(dish).letBulletsLand()).reduce((a, b) => a + b);
    expect(dealt(holding(card))).toBeGreaterThan(dealt({}));
  });
});

test('discount makes a dish cost less food', () => {
  const left = (scenario) => foodIn(street([], scenario).cook('stinkyTofu'));
  expect(left(holding('discount'))).toBeGreaterThan(left({}));
});

test('madeToOrder gives rounds that leave the magazine full', () => {
  const ammoAfter = (scenario) => street([], scenario).cook('stinkyTofu').hold(FIRE, 40).now.ammo;
  expect(ammoAfter(holding('madeToOrder'))).toBe(street([]).now.ammo);
  expect(ammoAfter({})).toBeLessThan(street([]).now.ammo);
});

describe('luckyCat', () => {
  test('draws coins in from farther off', () => {
    const reach = (scenario) => {
      const game = until(
        'CustomerServed',
        street([customer('stinkyTofu', { x: 1600 })], scenario).serve('stinkyTofu'),
      );
      const [{ x }] = game.wait(30).now.night.coins;
      while (game.now.night.coins[0]?.x === x && game.run.tick < 600) game.hold({ moveX: 1 });
      return x - game.now.player.x;
    };
    expect(reach(holding('luckyCat'))).toBeGreaterThan(reach({}));
  });

  test('makes some plain ghosts drop food', () => {
    const drops = (scenario) =>
      percentOf((seed) => foodIn(street([frail()], { stock: {}, ...scenario }, seed).hold(FIRE)), 50);
    expect([drops({}), drops(holding('luckyCat', 3)) > 0]).toEqual([0, true]);
  });
});

test('restock delivers to every stall before the counter opens, and not again with the wave', () => {
  const game = atCounter({}, 1, 'restock');
  const { stock } = game.now.night.counter;
  expect(stock.tofu).toBeGreaterThan(0);
  expect(stock).toEqual(stockOf(stock.tofu, stock.tofu, stock.tofu));
  expect(answer(game, 'leave').now.stock).toEqual(stock);
});

describe('leftovers', () => {
  test('may come of a served table, more often with each stack', () => {
    const [none, one, two] = [0, 1, 2].map((stacks) => {
      const scenario = { stock: { tofu: 3 }, ...holding('leftovers', stacks) };
      return percentOf((seed) => foodIn(servedAt({ x: MIDDLE }, scenario, 'stinkyTofu', seed)), 50);
    });
    expect([none, one > 0, two > one]).toEqual([0, true, true]);
  });

  test('never come of one that was chased off', () => {
    const scenario = { stock: {}, ...holding('leftovers', 2) };
    const chased = (seed) => street([customer('platter', { hp: 1 })], scenario, seed).hold(FIRE);
    expect([ghostsIn(chased(0)), percentOf((seed) => foodIn(chased(seed)), 20)]).toEqual([[], 0]);
  });
});

test('goldenOmelette makes the Omelette serve every customer in its burst, and no gatecrasher', () => {
  const ghosts = [
    customer('platter', { hp: 1000 }),
    customer('bubbleTea', { y: 673, hp: 1000 }),
    dummy(1300),
  ];
  const after = (scenario) => {
    const game = street(ghosts, { spendableKills: 80, ...scenario }).cook('omelette');
    return [coinsIn(game).length, ghostsIn(game).length];
  };
  expect([after({}), after(holding('goldenOmelette'))]).toEqual([
    [0, 3],
    [2, 1],
  ]);
});

test('banquet hits harder the higher the streak', () => {
  const damage = (scenario, streak) => losses(street([dummy()], { streak, ...scenario }).hold(FIRE))[0];
  expect(damage({}, 6)).toBe(damage({}, 1));
  expect(damage(holding('banquet'), 1)).toBeGreaterThan(damage({}, 1));
  expect(damage(holding('banquet'), 6)).toBeGreaterThan(damage(holding('banquet'), 1));
});
