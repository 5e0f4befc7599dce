import { describe, expect, test } from 'vitest';
import { enemy, FULL, play, seeds, STRAGGLER } from './play';

const red = (x, y = 520, hp = 10) => enemy('red', { x, y, hp });
const queueOf = (count, gap = 300) => seeds(count).map((place) => red(1150 + place * gap));
const kitchen = (enemies, upgrades = {}) => play({ stock: FULL, spendableKills: 20, enemies, upgrades });
const hpsAfter = (dish, enemies, upgrades = {}) =>
  kitchen(enemies, upgrades).serve(dish).letBulletsLand().hps;

describe('the platter', () => {
  test('chains through five targets, each for 80% of the one before', () => {
    expect(hpsAfter('platter', queueOf(6))).toEqual([8, 8.4, 8.72, 8.976, 9.1808, 10]);
  });

  test('jumps to whichever is nearest the last one struck', () => {
    const enemies = [red(1150), red(1150, 214), red(1400), red(1600)];
    expect(hpsAfter('platter', enemies)).toEqual([8, 10, 8.4, 8.72]);
  });

  test('strikes none twice', () => {
    expect(hpsAfter('platter', queueOf(2))).toEqual([8, 8.4]);
  });

  test('jumps 500 px and no farther', () => {
    expect(hpsAfter('platter', queueOf(2, 500))).toEqual([8, 8.4]);
    expect(hpsAfter('platter', queueOf(2, 501))).toEqual([8, 10]);
  });

  test('goes on from an enemy that it kills, and every kill drops its food', () => {
    const game = kitchen([red(1150, 520, 2), enemy('green', { x: 1400, hp: 1 }), red(1700)]);
    expect(game.serve('platter').now).toMatchObject({ kills: 2, stock: { pearl: 6, tofu: 6, bloodCake: 5 } });
    expect(game.hps).toEqual([8.72]);
  });

  test('fractions add up exactly: three jumps of 1.6 kill 4.8 HP', () => {
    const game = kitchen([red(1150), red(1400, 520, 4.8)]).cook('platter');
    expect(game.tap(3).hps).toEqual([4]);
  });

  test('with All You Can Eat, reaches 10 targets at 90%', () => {
    const hps = hpsAfter('platter', queueOf(11), { buffet: 1 });
    expect(hps.slice(0, 3)).toEqual([8, 8.2, 8.38]);
    expect(hps.slice(9)).toEqual([expect.closeTo(9.2252, 4), 10]);
  });

  test('with two of it, reaches 20 targets at 100%', () => {
    expect(hpsAfter('platter', queueOf(21), { buffet: 2 })).toEqual([...seeds(20).fill(8), 10]);
  });
});

describe('stinky tofu', () => {
  test('deals 2 to two enemies at most', () => {
    expect(hpsAfter('stinkyTofu', queueOf(3))).toEqual([8, 8, 10]);
    expect(hpsAfter('stinkyTofu', queueOf(3, 1))).toEqual([8, 8, 10]);
  });

  test('hits once, however long it overlaps', () => {
    expect(hpsAfter('stinkyTofu', [red(1400)])).toEqual([8]);
  });

  test('a reused bullet does not remember whom it pierced', () => {
    expect(kitchen(queueOf(2)).serve('stinkyTofu').letBulletsLand().tap().letBulletsLand().hps).toEqual([
      6, 6,
    ]);
  });

  test.each([
    [1, 7.5],
    [3, 6.5],
  ])('with %i Extra Spicy, leaves %d HP of 10', (chili, hp) => {
    expect(hpsAfter('stinkyTofu', queueOf(2), { chili })).toEqual([hp, hp]);
  });
});

describe('bubble tea', () => {
  test.each([
    [0, [-15, 0, 15]],
    [1, [-15, -5, 5, 15]],
    [2, [-15, -7.5, 0, 7.5, 15]],
  ])('with %i Coconut Jelly, one round flies at %j degrees and 400 px/s', (coconut, angles) => {
    const game = kitchen([], { coconut }).serve('bubbleTea');
    const before = game.now.bullets;
    const flights = game
      .wait(60)
      .now.bullets.map(({ x, y }, index) => [y - before[index].y, x - before[index].x]);
    expect(game.now.ammo).toBe(5);
    expect(flights.map(([down, right]) => (Math.atan2(down, right) * 180) / Math.PI)).toEqual(
      angles.map((angle) => expect.closeTo(angle, 0)),
    );
    for (const [down, right] of flights) expect(Math.abs(Math.hypot(down, right) - 400)).toBeLessThan(1.5);
  });

  test('each pearl deals 1', () => {
    expect(hpsAfter('bubbleTea', queueOf(2))).toEqual([7, 10]);
  });

  test.each([214, 826])('fired from y = %i, the outer pearl ends at the edge of the playfield', (y) => {
    const game = play({ stock: FULL, player: { x: 468, y } }).serve('bubbleTea');
    expect(game.wait(70).now.bullets).toHaveLength(3);
    expect(game.wait(6).now.bullets).toHaveLength(2);
  });
});

describe('blood cake', () => {
  function speedsIn(game) {
    const before = game.now.enemies;
    return game.wait(60).now.enemies.map(({ x }, index) => before[index].x - x);
  }

  test('homes on the nearest enemy, out of its own row, and deals 2', () => {
    expect(hpsAfter('bloodCake', [red(1500, 214), red(1300, 826)])).toEqual([10, 8]);
  });

  test('turns back for an enemy behind the vendor', () => {
    expect(hpsAfter('bloodCake', [red(850, 214)])).toEqual([8]);
  });

  test('finds another when its target dies', () => {
    const game = kitchen([red(1350, 826, 2), red(1600, 214)]).cook('bloodCake');
    expect(game.tap(2).letBulletsLand().now).toMatchObject({ kills: 1, enemies: [{ y: 214, hp: 8 }] });
  });

  test.each([
    [0, 600],
    [1, 900],
    [2, 1200],
  ])('with %i Extra Cilantro, locks on from %i px', (cilantro, range) => {
    const turnsAt = (distance) => {
      const game = kitchen([red(1062 + Math.sqrt(distance ** 2 - 300 ** 2), 820)], { cilantro });
      return game.serve('bloodCake').run.bullets.items[0].velocityY > 0;
    };
    expect([turnsAt(range - 1), turnsAt(range + 1)]).toEqual([true, false]);
  });

  test.each([
    [1, 108],
    [2, 97.2],
    [11, 37.7],
    [12, 36],
    [18, 36],
  ])('after %i hits, an elite of 120 px/s walks at %d', (hits, speed) => {
    const game = kitchen([red(1150, 520, 99)], { bigEater: 2 })
      .cook('bloodCake')
      .tap(hits);
    expect(game.hps).toEqual([99 - 2 * hits]);
    expect(Math.abs(speedsIn(game)[0] - speed)).toBeLessThan(1);
  });

  test.each([
    [0, [108, 120, 120, 120, 120]],
    [1, [108, 108, 120, 120, 120]],
    [2, [108, 108, 108, 108, 120]],
  ])(
    'with %i Extra Cilantro, the slow spreads 128 px a stack, and the damage does not',
    (cilantro, speeds) => {
      const enemies = [0, 128, 129, 256, 257].map((behind) => red(1150 + behind));
      const game = kitchen(enemies, { cilantro }).serve('bloodCake');
      expect(game.hps).toEqual([8, 10, 10, 10, 10]);
      expect(speedsIn(game)).toEqual(speeds);
    },
  );

  test('an enemy that comes back from the pool is not slow', () => {
    const game = play({ stock: FULL, spawns: true, enemies: [red(1150, 520, 2)] });
    const [{ id }] = game.now.enemies;
    game.serve('bloodCake').ticksUntil(({ enemies }) => enemies.length > 0);
    const [reused] = game.now.enemies;
    expect(reused.id).toBe(id);
    expect(speedsIn(game)).toEqual([reused.kind === 'ghost' ? 150 : 120]);
  });
});

describe('the omelette', () => {
  const crowd = (hp) =>
    ['starved', 'red', 'ghost'].map((kind, place) => enemy(kind, { x: 1150 + place * 99, hp }));

  test('is fired by its key, with no ammo and no buff', () => {
    const game = kitchen([]).cook('omelette');
    expect(game.now).toMatchObject({ ammo: 6, buff: null, bullets: [{ kind: 'omelette' }] });
  });

  test('is fired while reloading too', () => {
    expect(kitchen([]).tap(6).cook('omelette').now.bullets.at(-1).kind).toBe('omelette');
  });

  test('takes 10% from a boss, 50% from an elite and 70% from a ghost, once', () => {
    expect(hpsAfter('omelette', crowd(100))).toEqual([90, 50, 30]);
  });

  test('with Speed Eater, takes 20%, 60% and 80%', () => {
    expect(hpsAfter('omelette', crowd(100), { fastEater: 1 })).toEqual([80, 40, 20]);
  });

  test('rounds the damage up', () => {
    expect(hpsAfter('omelette', crowd(11))).toEqual([9, 5, 3]);
    expect(kitchen([...crowd(1), STRAGGLER]).serve('omelette').now.kills).toBe(3);
  });

  test('goes by current HP, not the maximum', () => {
    expect(
      kitchen([red(1150)])
        .tap(4)
        .serve('omelette').hps,
    ).toEqual([3]);
  });

  test('bursts over 600 px around its first hit', () => {
    const enemies = [red(1300), red(1900), red(1901), red(800, 214)];
    expect(hpsAfter('omelette', enemies)).toEqual([5, 5, 10, 5]);
  });

  test('does nothing when it misses', () => {
    expect(hpsAfter('omelette', [red(1500, 214)])).toEqual([10]);
  });
});
