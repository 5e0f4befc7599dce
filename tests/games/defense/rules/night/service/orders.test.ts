import { describe, expect, test } from 'vitest';
import { hudOf } from '../../../../../../src/games/defense/rules/hud';
import { planOfWave } from '../../../../../../src/games/defense/rules/night/service/plan';
import { dishState } from '../../../../../../src/games/defense/rules/synthesis';
import { enemy, seeds, stockOf } from '../../play';
import { dummy, FIRE, losses, MOVE, near, ticksOf, until } from '../night';
import { coinsIn, customer, ghostsIn, hitsToChase, ORDERS, stall, street, tableOfShape } from './stall';

const planOf = (wave, seed, scenario = {}) => planOfWave(stall({ wave, ...scenario }, seed).run, wave);
const litIn = ({ run }) => hudOf(run).dishes.flatMap(({ dish, ordered }) => (ordered ? [dish] : []));

describe('orders', () => {
  const plans = seeds(5).flatMap((seed) => seeds(15).map((index) => planOf(index + 1, seed)));

  test('come in every wave, and are among the four timed dishes', () => {
    expect(plans.filter(({ orders }) => orders.length === 0)).toEqual([]);
    expect(new Set(plans.flatMap(({ orders }) => orders))).toEqual(new Set(ORDERS));
  });

  test('are brought by about half of the ghosts', () => {
    const arrivals = plans.flatMap((plan) => plan.arrivals);
    expect(arrivals.filter(({ seat }) => seat !== undefined).length / arrivals.length).toEqual(
      near(0.5, 0.15),
    );
  });

  test('are the same for a seed whatever the mask, and differ between seeds', () => {
    expect(planOf(8, 1, { mask: 'granny' })).toEqual(planOf(8, 1));
    expect(planOf(8, 2)).not.toEqual(planOf(8, 1));
  });

  test('show in a bubble at the gate, and light the dish, 3 s before the table enters', () => {
    const game = stall({ spawns: true }).wait();
    expect([game.now.night.tables, litIn(game)]).toEqual([[], []]);
    const [table] = until('TableAnnounced', game).now.night.tables;
    expect(table.x).toBeGreaterThan(1920);
    expect(litIn(game)).toEqual([table.order]);
    expect(game.ticksUntil(({ enemies }) => enemies.some((ghost) => ghost.customer))).toBe(180);
    expect(game.now.enemies.at(-1)).toMatchObject({ order: table.order, y: table.y });
  });

  test('follow the first customer, and go out when the table has left', () => {
    const game = street([customer('bubbleTea', { x: 1400 }), customer('bubbleTea')]);
    expect(game.now.night.tables).toEqual([{ order: 'bubbleTea', x: 1150, y: 520, customers: 2 }]);
    game.serve('bubbleTea').hold(FIRE, 60);
    expect([game.now.night.tables, litIn(game)]).toEqual([[], []]);
  });

  test('of two tables in one formation differ', () => {
    const orders = tableOfShape('c . d').now.enemies.map(({ order }) => order);
    expect(new Set(orders).size).toBe(2);
  });
});

describe.each(ORDERS)('a customer who wants %s', (order) => {
  test('is served by one hit of it, whatever its HP', () => {
    const game = street([customer(order, { hp: 1e9 })]);
    const served = game.record('CustomerServed');
    expect([ghostsIn(game.serve(order)), served.length, coinsIn(game).length]).toEqual([[], 1, 1]);
  });

  test.each(ORDERS.filter((dish) => dish !== order))('is only hurt by %s', (dish) => {
    const game = street([customer(order, { hp: 1000 })]).serve(dish);
    expect(losses(game)[0]).toBeGreaterThan(0);
    expect(coinsIn(game)).toEqual([]);
  });
});

describe('serving', () => {
  const row = (order) => [1150, 1290, 1430].map((x) => customer(order, { x, hp: 1000 }));

  test.each(ORDERS)('one %s is enough for a whole table', (order) => {
    const game = street(row(order));
    const tables = game.record('TableServed');
    expect([ghostsIn(game.serve(order).hold(FIRE, 120)), tables.length]).toEqual([[], 1]);
  });

  test('does nothing special to a gatecrasher', () => {
    const game = street([dummy()]).serve('stinkyTofu');
    expect([ghostsIn(game).length, coinsIn(game)]).toEqual([1, []]);
  });

  test('the Platter jumps to those who ordered it, past a nearer customer who did not', () => {
    const other = customer('bubbleTea', { y: 673, hp: 1000 });
    const game = street([customer('platter'), other, customer('platter', { x: 1400 })]).serve('platter');
    expect(ghostsIn(game)).toMatchObject([{ order: 'bubbleTea', hp: 1000 }]);
  });

  test('Blood Cake homes on one who ordered it, past a nearer gatecrasher', () => {
    const game = street([dummy(1200, 214), customer('bloodCake', { x: 1500, y: 826 })]).serve('bloodCake');
    expect(ghostsIn(game.letBulletsLand())).toMatchObject([{ kind: 'ghost', hp: 1000 }]);
  });

  test('a dish ends a reload at once, and a shot that serves costs no round', () => {
    const game = street([customer('stinkyTofu', { x: 1600, y: 214 })]);
    const { ammo } = game.now;
    while (game.run.ammo > 0) game.hold(FIRE);
    expect(game.cook('stinkyTofu').now.ammo).toBe(ammo);
    expect(street([customer()]).serve('stinkyTofu').now.ammo).toBe(ammo);
    expect(street([dummy()]).serve('stinkyTofu').now.ammo).toBe(ammo - 1);
  });

  test('one dish runs at a time, and gives way to the next before it is over', () => {
    const game = street([]).cook('stinkyTofu');
    expect(game.cook('bubbleTea').now).toMatchObject({ buff: 'stinkyTofu', stock: stockOf(6, 3, 6) });
    game.ticksUntil(() => dishState(game.run, 'bubbleTea') === 'ready');
    expect(game.now.buff).toBe('stinkyTofu');
    expect(game.cook('bubbleTea').wait(180).now).toMatchObject({
      buff: 'bubbleTea',
      stock: stockOf(3, 3, 6),
    });
  });
});

describe('chasing a customer off', () => {
  test('takes about three times the hits of another ghost', () => {
    const [seated, plain] = [customer(), enemy('ghost')].map((ghost) =>
      hitsToChase(street([{ ...ghost, x: 1600 }], { wave: 3 })),
    );
    expect(seated / plain).toEqual(near(3, 0.5));
  });

  test('pays nothing, and leaves the streak as it was', () => {
    const game = street([customer('stinkyTofu', { hp: 1 })], { streak: 3 }).hold(FIRE);
    expect([ghostsIn(game), coinsIn(game)]).toEqual([[], []]);
    expect(game.wait(60).now.night).toMatchObject({ tips: 0, streak: 3, tables: [] });
  });

  test.each(['racket', 'apprentice', 'marketDog', 'lanternRing'])('is not done by the helper %s', (card) => {
    const lost = (ghost) => losses(street([ghost], { upgrades: { [card]: 1 } }).wait(150))[0];
    expect(lost(dummy(1250))).toBeGreaterThan(0);
    expect(lost(customer('platter', { x: 1250, hp: 1000 }))).toBe(0);
  });

  test.each(['prince', 'tiger', 'earthGod', 'farSight', 'zhongKui'])('is not done by %s’s move', (mask) => {
    const lost = (ghost) => losses(street([ghost], { mask }).hold(MOVE).wait(90))[0];
    expect(lost(dummy(1300))).toBeGreaterThan(0);
    expect(lost(customer('platter', { x: 1300, hp: 1000 }))).toBe(0);
  });

  test('is not done by a blast or a burn', () => {
    const harms = (ghost, card) => {
      const game = street([ghost], { upgrades: { [card]: 1 } });
      const heard = ticksOf(game, 'EnemyHarmed');
      game.serve('stinkyTofu').wait(90);
      return heard.length > 0;
    };
    const ghosts = [dummy(), customer('platter', { hp: 1000 })];
    expect(ghosts.map((ghost) => harms(ghost, 'wokHei'))).toEqual([true, false]);
    expect(ghosts.map((ghost) => harms(ghost, 'charcoal'))).toEqual([true, false]);
  });
});

describe('the first wave', () => {
  test.each(seeds(5))('of seed %i has one table and the food for it, and nothing masked', (seed) => {
    const { run } = stall({ spawns: true }, seed);
    const { orders, arrivals } = planOfWave(run, 1);
    expect(orders.map((order) => dishState(run, order))).toEqual(['ready']);
    expect(['ghost', 'red', 'green', 'blue', 'diner']).toEqual(
      expect.arrayContaining(arrivals.map(({ kind }) => kind)),
    );
  });

  test('is followed by ghosts that go for the vendor from wave 3, and of two kinds', () => {
    const hecklersOf = (wave) => {
      const kinds = seeds(5).flatMap((seed) => planOf(wave, seed).arrivals.map(({ kind }) => kind));
      return ['tosser', 'longTongue'].filter((kind) => kinds.includes(kind)).length;
    };
    expect([1, 2, 3].map(hecklersOf)).toEqual([0, 0, 2]);
  });
});
