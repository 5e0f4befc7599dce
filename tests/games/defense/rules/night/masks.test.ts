import { describe, expect, test } from 'vitest';
import { enemy, FULL, STRAGGLER, stockOf } from '../play';
import {
  advances,
  atCrates,
  damageNextWave,
  damageOf,
  dummies,
  dummy,
  FIRE,
  foodIn,
  frail,
  losses,
  MASKS,
  MOVE,
  near,
  nextShot,
  night,
  percentOf,
  percentOfFreeBlocks,
  rechargeTicks,
  shoot,
  ticksBetweenShots,
  ticksHeld,
} from './night';

describe('a move', () => {
  test.each(MASKS)('of %s is ready when the night begins, and not again at once', (mask) => {
    const game = night({ mask });
    const moves = game.record('MoveUsed');
    game.hold(MOVE, 60);
    expect(moves).toMatchObject([{ mask }]);
  });

  test.each([
    ['prince', 12],
    ['tiger', 12],
    ['earthGod', 15],
    ['granny', 18],
    ['farSight', 14],
    ['zhongKui', 14],
  ])('of %s recharges in %i s', (mask, seconds) => {
    expect(rechargeTicks({ mask })).toBe(seconds * 60);
  });

  // A plain ghost has 2 HP in wave 1, and 9 in wave 10.
  test.each([
    ['prince', 2],
    ['tiger', 0.5],
    ['earthGod', 1.5],
    ['granny', 0],
    ['farSight', 3],
    ['zhongKui', 8],
  ])('of %s deals a lone target %d plain ghosts’ HP, whatever the difficulty', (mask, ghosts) => {
    const damageIn = (more) => {
      const game = night({ mask, enemies: [dummy(1500)], ...more });
      return losses(game.hold(MOVE).letBulletsLand())[0];
    };
    expect([{ wave: 1 }, { wave: 10 }, { wave: 10, difficulty: 2 }].map(damageIn)).toEqual(
      [2, 9, 9].map((hp) => hp * ghosts),
    );
  });
});

describe('Third Prince', () => {
  const mask = 'prince';

  test('walks 20% faster', () => {
    expect(night({ mask }).hold({ moveX: 1 }, 60).now.player.x).toBe(960 + 516);
  });

  test('has a magazine of 6', () => {
    const game = night({ mask });
    expect(game.now.ammo).toBe(6);
    expect(game.hold(FIRE, 61).wait(72).now.ammo).toBe(6);
  });

  test('loads 12 rounds by walking 1,580 px', () => {
    // Big Eater makes room for them. At 8.6 px a tick, the 184th passes 1,580 px.
    const game = night({ mask, upgrades: { bigEater: 1 } }).hold(FIRE, 14 * 12);
    expect(game.wait(60).now.ammo).toBe(2);
    expect(game.hold({ moveX: 1 }, 90).hold({ moveX: -1 }, 93).now.ammo).toBe(13);
    expect(game.hold({ moveX: -1 }).now.ammo).toBe(14);
  });

  test('loads nothing past a full magazine, or by pushing at the edge', () => {
    expect(night({ mask }).hold({ moveX: 1 }, 60).now.ammo).toBe(6);
    const cornered = night({ mask, player: { x: 468 } }).tap();
    expect(cornered.hold({ moveX: -1 }, 60).now.ammo).toBe(5);
  });

  test('throws a ring that hits all in its way, out and back', () => {
    const game = night({ mask, enemies: [dummy(1400), dummy(1500), dummy(1600), dummy(1500, 214)] });
    expect(losses(game.hold(MOVE).wait(45))).toEqual([2, 2, 2, 0]);
    expect(losses(game.letBulletsLand())).toEqual([4, 4, 4, 0]);
  });
});

describe('Tiger Lord', () => {
  const mask = 'tiger';

  // A ghost at x is met after (x − 1141) / 1.12 px of flight.
  test.each([
    [1150, 1.7],
    [1480, 1.7],
    [1520, 1],
    [1945, 1],
  ])('deals a ghost that starts at x %i %d', (x, damage) => {
    expect(damageOf({ mask, enemies: [dummy(x)] })).toBe(damage);
  });

  test('fires shots that end after 900 px', () => {
    const game = night({ mask, player: { x: 760 } }).hold(FIRE);
    expect(game.wait(52).now.bullets).toMatchObject([{ x: 860 + 883 }]);
    expect(game.wait(2).now.bullets).toEqual([]);
  });

  test('roars all within 700 px back by 320 px', () => {
    const game = night({ mask, player: { x: 600 }, enemies: [dummy(700, 214), dummy(1299), dummy(1301)] });
    const xs = game
      .hold(MOVE)
      .wait(19)
      .now.enemies.map(({ x }) => x);
    expect([xs, losses(game)]).toEqual([
      [1020, 1619, 1261],
      [1, 1, 0],
    ]);
  });
});

describe('Earth God', () => {
  const mask = 'earthGod';

  test('grows a food in the emptiest stall every 5 s', () => {
    const game = night({ mask, stock: stockOf(3, 2, 0) });
    expect(game.wait(299).now.stock).toEqual(stockOf(3, 2, 0));
    expect(game.wait().now.stock).toEqual(stockOf(3, 2, 1));
    expect(game.wait(900).now.stock).toEqual(stockOf(3, 3, 3));
  });

  test('deals 70% with plain shots, and all of a dish', () => {
    expect([damageOf({ mask }), damageOf({ mask }, 'stinkyTofu')]).toEqual([0.7, 2]);
  });

  test('stuns the front six for 1.5 s', () => {
    const game = night({ mask, enemies: dummies(7) }).hold(MOVE);
    expect(losses(game)).toEqual([3, 3, 3, 3, 3, 3, 0]);
    expect(advances(game)).toEqual([0, 0, 0, 0, 0, 0, 120]);
    expect(ticksHeld(game)).toBe(30);
  });
});

describe('Guardian Auntie', () => {
  const mask = 'granny';

  test('gains 10% damage for each block, until the wave ends', () => {
    const game = night({ mask, stock: FULL, enemies: [dummy(), atCrates(), atCrates()] }).wait();
    expect(nextShot(game)).toBe(1.2);
    expect(damageNextWave(night({ mask, stock: FULL, enemies: [atCrates()] }).wait())).toBe(1);
  });

  test('blocks for free 25% of the time', () => {
    expect(percentOfFreeBlocks({ mask })).toEqual(near(25, 4));
  });

  test.each([
    ['platter', 3],
    ['stinkyTofu', 4],
    ['bubbleTea', 4],
    ['bloodCake', 4],
  ])('cooks %s for %i food', (dish, price) => {
    expect(18 - foodIn(night({ mask, stock: FULL }).cook(dish))).toBe(price);
  });

  test('puts up a wall 220 px ahead that nothing passes for 4 s', () => {
    const enemies = [dummy(1300, 214), dummy(1500, 826, 'thief'), dummy(1320, 520, 'starved')];
    const game = night({ mask, enemies }).hold(MOVE).wait(239);
    expect(game.now.enemies.map(({ x }) => x)).toEqual([1180 + 77, 1180 + 77, 1180 + 128]);
    expect(ticksHeld(game)).toBe(1);
  });

  test('does not drag back a ghost that is past the wall', () => {
    expect(advances(night({ mask, enemies: [dummy(1100)] }).hold(MOVE))).toEqual([120]);
  });
});

describe('Thousand-Mile Eye', () => {
  const mask = 'farSight';

  test('pierces one ghost', () => {
    expect(losses(shoot({ mask, enemies: dummies(3) })).map(Boolean)).toEqual([true, true, false]);
  });

  test.each([
    [20, 1.014],
    [500, 1.35],
    [1000, 1.7],
    [1150, 1.7],
  ])('deals after %i px of flight %d', (flight, damage) => {
    const enemies = [dummy(568 + 81 + flight * 1.12 - 5)];
    expect(damageOf({ mask, player: { x: 468 }, enemies })).toEqual(near(damage, 0.01));
  });

  test('fires at 60% of the rate', () => {
    expect(ticksBetweenShots({ mask })).toEqual([20]);
  });

  test('sends a beam down the row ahead of him', () => {
    const enemies = [dummy(1150), dummy(1900), dummy(1500, 214), dummy(700)];
    expect(losses(night({ mask, enemies }).hold(MOVE))).toEqual([6, 6, 0, 0]);
  });
});

describe('Zhong Kui', () => {
  const mask = 'zhongKui';

  // In wave 10 a red ghost has 18 HP, of which 35% is 6.3.
  test.each([
    ['red', 7.4, [6.4]],
    ['red', 7.2, []],
    ['starved', 3, [2]],
  ])('shoots %s from %d HP to %j', (kind, hp, left) => {
    expect(shoot({ mask, wave: 10, enemies: [enemy(kind, { hp })] }).hps).toEqual(left);
  });

  test('loses 30% of drops', () => {
    const isLost = (seed) => foodIn(night({ mask, enemies: [frail('red'), STRAGGLER] }, seed).tap()) === 0;
    expect(percentOf(isLost)).toEqual(near(30, 4));
  });

  test('lets loose eight bats, which find ghosts in any row', () => {
    const game = night({ mask, enemies: [dummy(1500, 214), dummy(1600, 826)] }).hold(MOVE);
    expect(game.now.bullets.map(({ kind }) => kind)).toEqual(Array(8).fill('bat'));
    expect(losses(game.letBulletsLand())).toEqual([8, 8]);
  });
});
