import { describe, expect, test } from 'vitest';
import { DISHES, TIERS } from '../../../src/games/inn/content/dishes';
import { menuPlacesOf } from '../../../src/games/inn/rules/facilities';
import { dishesOnOffer } from '../../../src/games/inn/rules/menu';
import { bandOf, canCook, qualityOf } from '../../../src/games/inn/rules/quality';
import { refusalOf } from '../../../src/games/inn/rules/reducer';
import { freeSlots, takeIngredients, takeStock } from '../../../src/games/inn/rules/stock';
import { basketPrice, costOf } from '../../../src/games/inn/rules/supplies';
import {
  act,
  at,
  batch,
  booked,
  guest,
  innWith,
  pass,
  portions,
  quiet,
  range,
  rises,
  slotsUsed,
  strike,
  until,
  worker,
} from './inns';

/** One dish of each difficulty. */
const LADDER = ['congee', 'noodles', 'braisedPork', 'roastLamb', 'orangeCrab'];
const cookOf = (dexterity, cooking) =>
  worker('chef', 'stove', { attributes: { dexterity }, skills: { cooking } });

/** An empty store that nobody fills, but for the given baskets. */
function larder(changes, baskets = {}) {
  const inn = quiet({ stock: {}, managedOrders: false, ...changes });
  for (const [food, order] of Object.entries(inn.standing)) order.baskets = baskets[food] ?? 0;
  return inn;
}

/** How many mornings pass before something is so. */
function morningsUntil(inn, done) {
  for (let day = 1; day < 40; day++) if (done((inn = strike(inn, 6, 1 + day)))) return { day, inn };
  throw new Error('It never came.');
}

describe('recipes', () => {
  test.each([
    ['congee', 1, 10, 5, { rice: 2 }, { skill: 1, reputation: 1, satisfaction: 10 }],
    ['braisedPork', 3, 30, 20, { pork: 5, soy: 2, sugar: 1 }, { skill: 5, reputation: 5, satisfaction: 30 }],
  ])(
    '%s has difficulty %i, takes %i minutes and costs %i',
    (dish, difficulty, minutes, price, needs, tier) => {
      expect(DISHES[dish]).toMatchObject({ difficulty, minutes, price });
      expect(DISHES[dish].needs).toEqual(needs);
      expect(TIERS[difficulty]).toMatchObject(tier);
      expect([-1, 0].map((short) => canCook(cookOf(50, tier.skill + short), dish))).toEqual([false, true]);
    },
  );

  test('harder dishes need more skill and sell for more', () => {
    expect(LADDER.map((dish) => DISHES[dish].difficulty)).toEqual([1, 2, 3, 4, 5]);
    expect(LADDER.map((dish) => range(11).findIndex((level) => canCook(cookOf(50, level), dish)))).toSatisfy(
      rises,
    );
    expect(LADDER.map((dish) => DISHES[dish].price)).toSatisfy(rises);
  });

  test('no dish sells for less than its common ingredients cost, in any season', () => {
    for (const day of [1, 91, 181, 271]) {
      const inn = innWith({ minute: at(8, day) });
      expect(Object.keys(DISHES).filter((dish) => costOf(inn, dish) > DISHES[dish].price)).toEqual([]);
    }
  });

  test('research costs gold and days, fewer with a clever cook, and then the dish can go on the menu', () => {
    const start = (staff) => act(larder({ staff }), { type: 'research', dish: 'whiskedTea' });
    const [quick, slow] = ['chef', 'player'].map((who) =>
      morningsUntil(start([worker(who, 'stove')]), ({ recipes }) => recipes.includes('whiskedTea')),
    );
    expect(start([]).recipes).not.toContain('whiskedTea');
    expect(strike(start([]), 6, 2).research.done).toBe(0);
    expect(quick.day).toBeLessThan(slow.day);
    expect(booked(quick.inn, 'research')).toBeLessThan(0);
    expect(quick.inn.research).toBeNull();
    expect(act(quick.inn, { type: 'setMenu', dish: 'whiskedTea', on: true }).menu).toContain('whiskedTea');
  });

  test('a dish comes off the menu, and a better kitchen holds a longer one', () => {
    expect(act(innWith(), { type: 'setMenu', dish: 'congee', on: false }).menu).toEqual([
      'flatbread',
      'greensSoup',
    ]);
    expect([1, 2, 3].map((kitchen) => menuPlacesOf(innWith({ levels: { kitchen } })))).toSatisfy(rises);
  });
});

describe('quality', () => {
  const quality = ({ kitchen = 3, ...pot }) =>
    qualityOf(innWith({ levels: { kitchen } }), {
      cook: cookOf(100, 10),
      dish: 'congee',
      grade: 2,
      luck: 1,
      ...pot,
    });
  const hopeless = { cook: cookOf(0, 0), dish: 'orangeCrab' };

  test('skill weighs 60%, ingredients 25%, the kitchen 10% and luck 5%', () => {
    expect(quality({})).toBeCloseTo(1);
    expect(quality(hopeless)).toBeCloseTo(0.4);
    expect(quality({ grade: -1 })).toBeCloseTo(0.75);
    expect(quality({ luck: 0 })).toBeCloseTo(0.95);
    expect(quality({ ...hopeless, grade: -1, luck: 0 })).toBeCloseTo(0.1);
    expect([1, 2, 3].map((kitchen) => quality({ kitchen }))).toSatisfy(rises);
  });

  test('fine ingredients add 10 points, and premium 20', () => {
    expect(quality({ grade: 1 }) - quality({ grade: 0 })).toBeCloseTo(0.1);
    expect(quality({ grade: 2 }) - quality({ grade: 0 })).toBeCloseTo(0.2);
  });

  test('dexterity and cooking skill count against difficulty', () => {
    const cooks = [cookOf(30, 3), cookOf(60, 3), cookOf(60, 6)];
    expect(cooks.map((cook) => quality({ cook, dish: 'braisedPork' }))).toSatisfy(rises);
    expect(LADDER.toReversed().map((dish) => quality({ cook: cooks[2], dish }))).toSatisfy(rises);
  });

  test('the chef never fails a dish that she can cook, and the hardest can be made well', () => {
    for (const [dish, cooking] of [
      ['braisedPork', 5],
      ['orangeCrab', 9],
    ])
      expect(quality({ cook: cookOf(90, cooking), dish, kitchen: 1, grade: 0, luck: 0 })).toBeGreaterThan(
        0.3,
      );
    expect(quality({ dish: 'orangeCrab' })).toBeGreaterThan(0.75);
  });

  test('the five bands begin at 0, 30, 60, 80 and 95', () => {
    const bands = (...qualities) => qualities.map((each) => bandOf(each).id).join(' ');
    expect(bands(0, 0.3, 0.6, 0.8, 0.95)).toBe('failed plain good fine masterpiece');
    expect(bands(0.299, 0.599, 0.799, 0.949, 1)).toBe('failed plain good fine masterpiece');
  });

  test.each([
    [0.5, 1],
    [0.7, 1.2],
    [0.9, 1.5],
    [0.99, 2],
  ])('a dish of quality %d is paid %d times its price', (made, times) => {
    const guests = [guest({ phase: 'paying', spot: 'till.0', dish: 'braisedPork', quality: made, stars: 3 })];
    expect(booked(pass(quiet({ guests }), 1), 'dishes')).toBe(20 * times);
  });

  test('a bill of 7.5 comes to that on average, in whole gold', () => {
    const guests = Array(200).fill(guest({ phase: 'paying', spot: 'till.0', dish: 'congee', quality: 0.9 }));
    const takings = booked(pass(quiet({ guests }), 1), 'dishes');
    expect(takings).toSatisfy(Number.isInteger);
    expect(Math.abs(takings / 200 - 7.5)).toBeLessThan(0.2);
  });

  test('the grade in the store reaches the plate', () => {
    const plate = (grade) => {
      const inn = quiet({ menu: ['congee'], stock: { rice: [batch(5, grade)] }, guests: [guest()] });
      return until(inn, ({ guests }) => guests[0].phase === 'ready').guests[0].quality;
    };
    expect(plate(2) - plate(0)).toBeCloseTo(0.2);
  });
});

describe('the store', () => {
  /** The grade of fine food at an age, in days. */
  const gradeAt = (food, age, cellar = 0) =>
    takeStock(
      innWith({ minute: at(8, age), levels: { cellar }, stock: { [food]: [batch(5, 1, 0)] } }),
      food,
      1,
    );

  test.each(Object.entries({ pork: 3, fish: 3, greens: 5, rice: 30, flour: 30 }))(
    '%s drops a grade after %i days, and later with the ice cellar',
    (food, days) => {
      expect([gradeAt(food, days - 1), gradeAt(food, days), gradeAt(food, days, 1)]).toEqual([1, 0, 1]);
    },
  );

  test('seasonings keep for ever', () => {
    expect(['salt', 'soy', 'vinegar', 'sugar'].map((food) => gradeAt(food, 5000))).toEqual([1, 1, 1, 1]);
  });

  test('stale food is kept, and rotten food is thrown out in the morning', () => {
    const stock = { pork: [batch(7, 0, 0), batch(4, 0, 17)], salt: [batch(5, 0, 0)] };
    const inn = strike(larder({ stock }), 6, 20);
    expect([portions(inn, 'pork'), portions(inn, 'salt'), inn.tally.spoiled]).toEqual([4, 5, 7]);
  });

  test('the oldest is used first, and a dish has the mean grade of its portions', () => {
    const inn = quiet({ stock: { rice: [batch(1, 2, 0), batch(5, 1, 1)] } });
    expect(takeIngredients(inn, 'congee')).toBe(1.5);
    expect(inn.stock.rice).toMatchObject([batch(4, 1, 1)]);
  });

  test.each([
    [1, 0, 50],
    [2, 0, 100],
    [3, 0, 150],
    [3, 1, 200],
  ])('at level %i with %i cellar, it has %i slots', (storage, cellar, slots) => {
    const inn = larder({ levels: { storage, cellar }, stock: { salt: [batch(5 * slots - 9)] } });
    const buy = { type: 'buyFood', food: 'rice' };
    expect(freeSlots(larder({ levels: { storage, cellar } }))).toBe(slots);
    expect(refusalOf(act(inn, buy), buy)).toBe('storeFull');
  });
});

describe('the market', () => {
  test('a better grade costs more, and a basket sells for less than it cost', () => {
    const bought = [0, 1, 2].map((grade) =>
      act(larder(), { type: 'setGrade', food: 'pork', grade }, { type: 'buyFood', food: 'pork' }),
    );
    const sold = act(bought[0], { type: 'sellFood', food: 'pork' });
    expect(bought.map(({ stock }) => stock.pork)).toMatchObject([
      [batch(5, 0)],
      [batch(5, 1)],
      [batch(5, 2)],
    ]);
    expect([0, booked(sold, 'sales'), ...bought.map((inn) => -booked(inn, 'food'))]).toSatisfy(rises);
    expect(sold.stock.pork).toEqual([]);
  });

  test('a grade is set for one food, or for all', () => {
    const grades = (food) => {
      const { standing } = act(innWith(), { type: 'setGrade', food, grade: 2 });
      return [standing.rice.grade, standing.crab.grade];
    };
    expect([grades('rice'), grades()]).toEqual([
      [2, 0],
      [2, 2],
    ]);
  });

  test('prices move with the seasons', () => {
    const prices = (food, ...days) =>
      days.map((day) => basketPrice(innWith({ minute: at(8, day) }), food, 0));
    expect(prices('crab', 185, 275, 5)).toSatisfy(rises);
    expect(prices('bamboo', 5, 95, 185)).toSatisfy(rises);
  });

  test('each morning the standing orders are topped up, and no further', () => {
    const inn = strike(
      larder({ stock: { rice: [batch(5)], salt: [batch(20)] } }, { rice: 4, pork: 2, salt: 1 }),
      6,
      2,
    );
    expect(['rice', 'pork', 'salt', 'flour'].map((food) => portions(inn, food))).toEqual([20, 10, 20, 0]);
    expect(booked(inn, 'food')).toBe(-3 * basketPrice(inn, 'rice', 0) - 2 * basketPrice(inn, 'pork', 0));
  });

  test('a small store or a short purse is shared between the orders', () => {
    const restocked = (gold) => act(larder({ gold }, { rice: 40, flour: 40 }), { type: 'restock' });
    const [rich, poor] = [restocked(1e4), restocked(40)];
    expect([portions(rich, 'rice'), portions(rich, 'flour'), slotsUsed(rich)]).toEqual([125, 125, 50]);
    expect(Math.min(portions(poor, 'rice'), portions(poor, 'flour'))).toBeGreaterThan(0);
    expect([-1, poor.gold, basketPrice(poor, 'rice', 0)]).toSatisfy(rises);
  });

  test('the manager orders for the menu, until an order is set by hand', () => {
    const noodles = { type: 'setMenu', dish: 'noodles', on: true };
    const inn = quiet({ staff: [worker('chef', 'stove')] });
    const byHand = act(inn, { type: 'setStanding', food: 'crab', baskets: 3 }, noodles);
    const handedBack = act(byHand, { type: 'manageOrders', on: true });
    const ordered = ({ standing }) => ['egg', 'crab'].filter((food) => standing[food].baskets > 0);
    expect([inn, act(inn, noodles), byHand, handedBack].map(ordered)).toEqual([
      [],
      ['egg'],
      ['crab'],
      ['egg'],
    ]);
  });
});

describe('the garden', () => {
  const yard = { type: 'upgrade', facility: 'yard' };
  const sown = (changes) =>
    act(larder({ gold: 1e5, ...changes }), yard, { type: 'sow', plot: 0, crop: 'greens' });
  const harvest = (inn) => morningsUntil(inn, (now) => portions(now, 'greens') > 0);

  test('it comes with the yard, and grows with it', () => {
    expect([larder(), sown(), act(sown(), yard)].map(({ plots }) => plots.length)).toSatisfy(rises);
  });

  test('a crop takes some days, beats the market’s price and grade, and is sown again', () => {
    const { day, inn } = harvest(sown());
    expect(day).toBeGreaterThan(1);
    expect(inn.stock.greens[0].grade).toBe(1);
    expect([
      0,
      -booked(inn, 'food'),
      (basketPrice(inn, 'greens', 0) * portions(inn, 'greens')) / 5,
    ]).toSatisfy(rises);
    expect(inn.plots[0]).toMatchObject({ crop: 'greens', grown: 0 });
  });

  test('a gardener hurries it, and picks it premium', () => {
    const tended = sown({ minute: at(8), staff: [worker('herbalist', 'garden')] });
    expect(pass(tended, 60).plots[0].grown).toBeGreaterThan(0);
    expect(harvest(tended).inn.stock.greens[0].grade).toBe(2);
  });

  test('a ripe crop waits for room in the store', () => {
    const waiting = range(6).reduce(
      (inn, day) => strike(inn, 6, 2 + day),
      sown({ stock: { salt: [batch(245)] } }),
    );
    expect(portions(waiting, 'greens')).toBe(0);
    expect(
      portions(strike({ ...waiting, stock: { ...waiting.stock, salt: [] } }, 6, 8), 'greens'),
    ).toBeGreaterThan(0);
  });
});

describe('the sprout’s harvest', () => {
  const receive = (harvests) => ({ type: 'receiveSprouts', harvests });
  const eaten = (inn) => ({ ...inn, stock: { ...inn.stock, sprouts: [] } });

  test('it is free and premium, and is served without research or a place on the menu', () => {
    const inn = act(larder(), receive(1));
    expect(inn.stock.sprouts).toMatchObject([{ grade: 2 }]);
    expect(booked(inn, 'food')).toBe(0);
    expect([dishesOnOffer(inn), dishesOnOffer(eaten(inn))]).toEqual([['sproutSalad'], []]);
  });

  test('each harvest comes once, when the last is eaten', () => {
    const first = act(larder(), receive(2));
    const second = act(eaten(first), receive(2));
    expect(refusalOf(larder(), receive(0))).toBe('already');
    expect(refusalOf(first, receive(2))).toBe('already');
    expect(portions(second, 'sprouts')).toBeGreaterThan(0);
    expect(refusalOf(eaten(second), receive(2))).toBe('already');
  });
});
