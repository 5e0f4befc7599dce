import { describe, expect, test } from 'vitest';
import { spawnEnemy } from '../../../../../../src/games/defense/rules/enemies';
import { planOfWave } from '../../../../../../src/games/defense/rules/night/service/plan';
import { seeds, stockOf } from '../../play';
import { FIRE, frail, SEEDED, until } from '../night';
import { answer, atCounter, isTaken, pickOf, SPOTS, stall } from './stall';

const RICH = { tips: 5000 };
const GRILL = { id: 'grill', level: 1 };
const TILL = { id: 'till', level: 2 };
const waresOf = (game) => game.now.night.counter;
/** What stands on each spot, given the first few. */
const standing = (...carts) => SPOTS.map((_, spot) => carts[spot] ?? null);

describe('the counter', () => {
  test('opens after the free card, with the clock stopped', () => {
    const game = until('WaveComplete', stall({ enemies: [frail()] }).hold(FIRE));
    expect([game.now.offers.length, waresOf(game)]).toEqual([3, null]);
    const { now } = game.pick();
    expect(now).toMatchObject({ wave: 1, offers: [], night: { counter: { tips: 0 } } });
    expect(game.hold(FIRE, 60).now).toEqual(now);
  });

  test('is skipped with one answer, and unspent tips carry over', () => {
    expect(answer(atCounter({ tips: 123 }), 'leave').now).toMatchObject({
      phase: 'playing',
      wave: 2,
      night: { tips: 123, counter: null },
    });
  });

  test('opens after dawn for one who plays on', () => {
    const game = until('Dawn', stall({ wave: 15, enemies: [frail()] }).hold(FIRE));
    expect(answer(answer(game, 'playOn').pick(), 'leave').now).toMatchObject({ phase: 'playing', wave: 16 });
  });

  test('asks more for food and rerolls late in the night', () => {
    const [early, late] = [1, 12].map((wave) => waresOf(atCounter({ wave })));
    expect(late.foodPrice).toBeGreaterThan(early.foodPrice);
    expect(late.rerollPrice).toBeGreaterThan(early.rerollPrice);
  });
});

describe('the forecast', () => {
  test.each([1, 2, 3, 7, 11, 12, 13])('after wave %i is the next wave’s orders, in turn', (wave) => {
    for (const seed of seeds(4)) {
      const game = atCounter({ wave, difficulty: 5, ...SEEDED }, seed);
      const { forecast } = waresOf(game);
      const { tables } = answer(game, 'leave').run.service;
      expect(forecast).toEqual(tables.map(({ order, covered }) => (covered ? null : order)));
    }
  });

  test('leaves out a covered order, except for the Thousand-Mile Eye', () => {
    const [plain, seeing] = ['prince', 'farSight'].map((mask) => atCounter({ wave: 12, mask }));
    expect(waresOf(plain).forecast).toContain(null);
    expect(waresOf(seeing).forecast).toEqual(planOfWave(seeing.run, 13).orders);
  });
});

describe('buying', () => {
  test('food fills its crate, at the price shown', () => {
    const game = atCounter({ ...RICH, stock: { tofu: 1 } });
    const { foodPrice } = waresOf(game);
    expect(answer(game, 'food:tofu', 'food:tofu', 'food:pearl', 'leave').now).toMatchObject({
      stock: stockOf(1, 3, 0),
      night: { tips: 5000 - 3 * foodPrice },
    });
    expect([foodPrice > 0, game.run.boxDurability]).toEqual([true, 4]);
  });

  test('a reroll adds one to the picker’s', () => {
    const game = atCounter(RICH);
    const { rerolls, rerollPrice } = waresOf(game);
    expect(answer(game, 'buyReroll', 'leave').now.night).toMatchObject({
      rerolls: rerolls + 1,
      tips: 5000 - rerollPrice,
    });
  });

  test('a cart puts it on the chosen spot, and buying it there again improves it, once', () => {
    const game = atCounter(RICH);
    const [id] = waresOf(game).onSale;
    const sale = `cart:${id}:1`;
    let tips = 5000;
    for (const level of [1, 2]) {
      tips -= waresOf(game).prices[sale];
      expect(waresOf(answer(game, sale))).toMatchObject({ tips, carts: standing(null, { id, level }) });
    }
    expect(game.now.choices).not.toContain(sale);
    expect(answer(game, 'leave').now.night).toMatchObject({ tips, carts: standing(null, { id, level: 2 }) });
  });

  test('a cart over another gives back part of that one’s price', () => {
    const game = atCounter({ ...RICH, carts: [GRILL] });
    const { onSale, prices } = waresOf(game);
    const tradeIn = prices[`cart:${onSale[0]}:1`] - prices[`cart:${onSale[0]}:0`];
    expect(tradeIn).toBeGreaterThan(0);
    const { carts, prices: after } = waresOf(answer(game, `cart:${onSale[0]}:0`));
    expect(carts).toEqual(standing({ id: onSale[0], level: 1 }));
    expect(tradeIn).toBeLessThan(after['cart:grill:1']);
  });
});

describe('a cart', () => {
  test('is moved for nothing, and changes places with one that stands there', () => {
    const game = atCounter({ carts: [GRILL, TILL] });
    expect(waresOf(answer(game, 'cart:till:2')).carts).toEqual(standing(GRILL, null, TILL));
    expect(answer(game, 'cart:till:0', 'leave').now.night).toMatchObject({
      tips: 0,
      carts: standing(TILL, null, GRILL),
    });
  });

  test('works from its new spot in the next wave, and no more once it is replaced', () => {
    const burnsAt = (spot, sale) => {
      const game = atCounter({ ...RICH, carts: [GRILL] });
      answer(game, sale(waresOf(game).onSale[0]), 'leave');
      const ghost = spawnEnemy(game.run, 'ghost', SPOTS[spot].x + 200, SPOTS[spot].y, 1000);
      game.wait(60);
      return ghost.hp < 1000;
    };
    expect([0, 1].map((spot) => burnsAt(spot, () => 'cart:grill:1'))).toEqual([false, true]);
    expect(burnsAt(0, (other) => `cart:${other}:0`)).toBe(false);
  });

  test('that he owns is always on sale, beside others that change from wave to wave', () => {
    const lists = [1, 2, 3, 4, 6, 7, 8, 9].map((wave) => waresOf(atCounter({ wave, carts: [GRILL] })).onSale);
    expect(lists.filter((onSale) => !onSale.includes('grill'))).toEqual([]);
    expect(new Set(lists.map(String)).size).toBeGreaterThan(4);
  });
});

describe('undoing', () => {
  test('takes back each kind of sale, the last first', () => {
    const game = atCounter({ ...RICH, carts: [GRILL, TILL] });
    const [id] = waresOf(game).onSale;
    const sales = ['food:tofu', 'buyReroll', 'cart:grill:0', 'cart:grill:2', `cart:${id}:1`];
    const before = sales.map((sale) => {
      const { now } = game;
      answer(game, sale);
      return now;
    });
    expect(sales.map(() => answer(game, 'undo').now)).toEqual(before.toReversed());
    expect(game.now.choices).not.toContain('undo');
  });

  test('and moving run out, but he can always leave', () => {
    const game = atCounter({ ...RICH, carts: [GRILL] });
    for (let turn = 0; turn < 1000 && answer(game, 'food:tofu').now.choices.includes('undo'); turn++)
      answer(game, 'undo');
    expect(game.now.choices).not.toContain('cart:grill:1');
    expect(answer(game, 'leave').now).toMatchObject({ wave: 2, stock: { tofu: 1 } });
  });
});

describe('a refusal', () => {
  /** The pick is not taken, and changes nothing. */
  function isRefused(game, pick) {
    const before = JSON.stringify(game.now);
    return !isTaken(game, pick) && JSON.stringify(game.now) === before;
  }
  const rich = atCounter(RICH);
  const { prices, onSale } = waresOf(rich);

  test.each(['food:tofu', 'buyReroll', `cart:${onSale[0]}:0`])(
    'meets %s when he is one tip short',
    (sale) => {
      expect(isRefused(atCounter({ tips: prices[sale] - 1 }), pickOf(rich, sale))).toBe(true);
      expect(waresOf(answer(atCounter({ tips: prices[sale] }), sale)).tips).toBe(0);
    },
  );

  test('meets food for a full crate', () => {
    const game = atCounter({ ...RICH, stock: { tofu: 5 } });
    expect(seeds(2).map(() => isRefused(game, pickOf(rich, 'food:tofu')))).toEqual([false, true]);
  });

  test('meets every pick that is not on offer, the picker’s among them', () => {
    const game = atCounter(RICH);
    const offered = game.now.choices.map((id) => pickOf(game, id));
    const others = seeds(60).filter((pick) => !offered.includes(pick));
    expect(others.slice(0, 4)).toEqual([0, 1, 2, 3]);
    expect(others.filter((pick) => !isRefused(game, pick))).toEqual([]);
  });

  test('meets the counter’s answers at the picker', () => {
    const game = until('WaveComplete', stall({ ...RICH, enemies: [frail()] }).hold(FIRE));
    expect(rich.now.choices.filter((id) => !isRefused(game, pickOf(rich, id)))).toEqual([]);
  });
});
