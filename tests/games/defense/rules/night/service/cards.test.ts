import { describe, expect, test } from 'vitest';
import { stockOf } from '../../play';
import { advances, dummy, FIRE, foodIn, frail, losses, percentOf, until } from '../night';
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

test('madeToOrder raises a tip only while the dish is hot', () => {
  const tipAfter = (ticks, scenario) => {
    const game = street([customer('stinkyTofu', { x: 1640, y: 520 })], {
      player: { x: 1050, y: 520 },
      ...scenario,
    });
    return coinsIn(until('CustomerServed', game.cook('stinkyTofu').wait(ticks).hold(FIRE)))[0];
  };
  const rich = { streak: 8 };
  const hot = { ...rich, ...holding('madeToOrder') };
  expect(tipAfter(0, hot)).toBeGreaterThan(tipAfter(0, rich));
  expect(tipAfter(130, hot)).toBe(tipAfter(130, rich));
});

test('oldHand raises a tip by 30% a stack, and only while he stands still', () => {
  const tipWhile = (command, scenario) => {
    const game = street([customer('stinkyTofu', { x: MIDDLE })], { streak: 5, ...scenario }).wait(10);
    game.cook('stinkyTofu').hold({ ...FIRE, ...command });
    while (coinsIn(game).length === 0) game.hold(command);
    return coinsIn(game)[0];
  };
  expect([0, 1, 2].map((stacks) => tipWhile({}, holding('oldHand', stacks)))).toEqual([10, 13, 16]);
  expect(tipWhile({ moveX: -1 }, holding('oldHand'))).toBe(10);
});

test('thunderFeast raises the Platter’s tips', () => {
  expect(tipFor(holding('thunderFeast'), 'platter')).toBeGreaterThan(tipFor({}, 'platter'));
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

describe('freshBatch', () => {
  const row = [1150, 1350, 1550];

  test('sends three rounds down the whole row at ×3, and the fourth is plain', () => {
    const after = (rounds) => {
      const game = street(
        row.map((x) => dummy(x)),
        holding('freshBatch'),
      );
      for (let left = rounds; left > 0; left--) game.hold(FIRE).wait(12);
      return losses(game.letBulletsLand()).toSorted((a, b) => a - b);
    };
    expect([after(1), after(3), after(4)]).toEqual([
      [3, 3, 3],
      [9, 9, 9],
      [9, 9, 10],
    ]);
  });

  test('serves a row with one round of a dish', () => {
    const guests = row.map((x) => customer('bloodCake', { x }));
    const served = (scenario) =>
      street(guests, scenario).serve('bloodCake').letBulletsLand().run.service.served;
    expect([served({}), served(holding('freshBatch'))]).toEqual([1, 3]);
  });

  test('is still stopped by a lid', () => {
    const game = street([dummy(1150, 520, 'potLid'), dummy(1350)], holding('freshBatch'));
    expect(losses(game.hold(FIRE).letBulletsLand()).map(Boolean)).toEqual([true, false]);
  });
});

test('wokHei stops customer and gatecrasher for 2 s, and scorches only the gatecrasher', () => {
  const ghosts = [customer('platter', { y: 214, hp: 1000 }), dummy(1400, 826)];
  const game = street(ghosts, holding('wokHei')).cook('stinkyTofu');
  expect(losses(game)).toEqual([0, 16]);
  expect(advances(game, 115).slice(0, 2)).toEqual([0, 0]);
  expect(advances(game, 20).map(Boolean)).toEqual([true, true, true]);
});

test('fastEater brings two of the scarcest food with an Omelette, and none with another dish', () => {
  const after = (dish, scenario) =>
    street([], { stock: stockOf(0, 6, 4), spendableKills: 80, ...scenario }).cook(dish).now.stock;
  expect(after('omelette', holding('fastEater'))).toEqual(stockOf(2, 6, 4));
  expect(after('omelette', {})).toEqual(stockOf(0, 6, 4));
  expect(after('stinkyTofu', holding('fastEater'))).toEqual(stockOf(0, 3, 4));
});

test.each([
  [1, 2],
  [14, 15],
])('popRice takes four fifths of a ghost’s HP from a neighbour in wave %i', (wave, ghostHp) => {
  const game = street([frail(), dummy(1300, 673)], { wave, ...holding('popRice') });
  expect(losses(game.hold(FIRE).wait(10))[0]).toBeCloseTo(0.8 * ghostHp);
});

describe('pearlStorm', () => {
  test('makes Bubble Tea serve other orders, which win no pearl', () => {
    const guests = ['platter', 'stinkyTofu', 'bloodCake'].map((order) => customer(order));
    const after = (scenario) => {
      const game = street(guests, scenario).serve('bubbleTea').letBulletsLand();
      return [game.run.service.served, game.now.stock.pearl];
    };
    expect([after({}), after(holding('pearlStorm'))]).toEqual([
      [0, 3],
      [3, 3],
    ]);
  });

  test('raises the tips for Bubble Tea', () => {
    expect(tipFor(holding('pearlStorm'), 'bubbleTea')).toBeGreaterThan(2 * tipFor({}, 'bubbleTea'));
  });

  test.each([
    ['bubbleTea', 2, 3],
    ['bubbleTea', 3, 4],
    ['stinkyTofu', 3, 5],
  ])('with %s for %i leaves %i pearls', (dish, length, pearls) => {
    const guests = Array.from({ length }, () => customer(dish));
    const stock = stockOf(dish === 'bubbleTea' ? 6 : 5, 6, 6);
    const game = street(guests, { stock, ...holding('pearlStorm') })
      .serve(dish)
      .letBulletsLand();
    expect([game.run.service.served, game.now.stock.pearl]).toEqual([length, pearls]);
  });
});
