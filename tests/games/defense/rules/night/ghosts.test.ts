import { describe, expect, test } from 'vitest';
import { EMPTY, enemy, FULL, seeds, stockOf } from '../play';
import {
  advances,
  atCrates,
  damageOf,
  dummy,
  FIRE,
  foodIn,
  frail,
  gapsIn,
  losses,
  MOVE,
  near,
  night,
  shoot,
  ticksOf,
} from './night';

const rowsIn = (game) => game.now.enemies.map(({ y }) => y);

describe('every ghost', () => {
  test.each([
    ['ghost', 120],
    ['red', 112],
    ['green', 112],
    ['blue', 112],
    ['paperFace', 112],
    ['stack', 100],
    ['imp', 165],
    ['thief', 220],
    ['potLid', 105],
    ['dodger', 125],
    ['drummer', 105 * 1.5],
  ])('%s walks %d px a second', (kind, speed) => {
    expect(advances(night({ enemies: [enemy(kind)] }), 120)).toEqual([speed * 2]);
  });

  test.each([
    ['ghost', [2, 2, 4, 9, 22, 50]],
    ['red', [4, 5, 8, 18, 43, 101]],
    ['green', [4, 5, 8, 18, 43, 101]],
    ['blue', [4, 5, 8, 18, 43, 101]],
    ['stack', [4, 5, 8, 18, 43, 101]],
    ['imp', [1, 1, 2, 5, 11, 25]],
    ['thief', [3, 4, 6, 14, 32, 75]],
    ['potLid', [5, 6, 10, 23, 54, 126]],
    ['dodger', [3, 4, 6, 14, 32, 75]],
    ['drummer', [5, 6, 10, 23, 54, 126]],
  ])('%s has %j HP in waves 1, 2, 5, 10, 15 and 20', (kind, hps) => {
    expect([1, 2, 5, 10, 15, 20].map((wave) => night({ wave, enemies: [enemy(kind)] }).hps[0])).toEqual(hps);
  });

  test.each([
    ['red', stockOf(0, 1, 0)],
    ['green', stockOf(1, 0, 0)],
    ['blue', stockOf(0, 0, 1)],
    ...['ghost', 'stack', 'imp', 'thief', 'potLid', 'dodger', 'drummer'].map((kind) => [kind, EMPTY]),
  ])('%s drops %o', (kind, stock) => {
    expect(shoot({ enemies: [frail(kind)] }).now).toMatchObject({ kills: 1, stock });
  });

  test('has a hit box of 154 px, which a bullet of 8 px touches from 80 px off its row', () => {
    expect([80, 82].map((off) => damageOf({ enemies: [dummy(1150, 520 + off)] }))).toEqual([1, 0]);
  });
});

describe('Paper Face', () => {
  test.each([
    ['weak shots', { mask: 'earthGod' }],
    ['strong shots', { mask: 'tiger', upgrades: { jumbo: 4, freshBatch: 1 } }],
    ['shots in wave 14', { wave: 14, difficulty: 5 }],
    ['shots of Zhong Kui', { mask: 'zhongKui' }],
  ])('cracks at the third of %s, which is no kill', (_, scenario) => {
    const game = night({ ...scenario, enemies: [enemy('paperFace')] });
    expect(game.hold(FIRE, 24).now.enemies).toMatchObject([{ kind: 'paperFace' }]);
    expect(game.hold(FIRE).now).toMatchObject({
      kills: 0,
      enemies: [{ kind: expect.not.stringMatching('paperFace') }],
    });
  });

  test('cracks under one round of Bubble Tea, and the ghost beneath is unhurt', () => {
    const beneath = seeds(60).map((seed) => {
      const [{ kind, hp }] = shoot({ wave: 5, enemies: [enemy('paperFace')] }, 'bubbleTea', seed).now.enemies;
      return `${kind} ${hp}`;
    });
    expect(new Set(beneath)).toEqual(new Set(['red 8', 'green 8', 'blue 8', 'stack 8', 'thief 6']));
  });
});

describe('Three in a Coat', () => {
  test.each([
    [520, [367, 520, 673]],
    [214, [214, 214, 367]],
    [826, [673, 826, 826]],
  ])('at y %i falls apart into imps at %j, and the wave goes on', (y, rows) => {
    const game = shoot({ player: { y }, enemies: [frail('stack', { y })] }).wait(30);
    expect(game.now).toMatchObject({
      phase: 'playing',
      kills: 1,
      enemies: rows.map((row) => ({ kind: 'imp', hp: 1, y: row })),
    });
  });

  test('leaves no imps when the crates stop it', () => {
    expect(night({ stock: FULL, enemies: [atCrates('stack')] }).wait().now.enemies).toEqual([]);
  });
});

describe('Snack Thief', () => {
  const robbed = (stock) => night({ stock, player: { x: 468 }, enemies: [atCrates('thief')] }).wait();

  test('takes two food at the crates, and runs at 60% speed', () => {
    const game = robbed(FULL);
    expect([game.now.stock, advances(game)]).toEqual([stockOf(6, 4, 6), [near(-132)]]);
  });

  test('takes the only food there is', () => {
    const game = robbed(stockOf(1, 0, 0));
    expect([game.now.stock, advances(game)]).toEqual([EMPTY, [near(-132)]]);
  });

  test('returns what it took when it is killed', () => {
    const game = robbed(stockOf(1, 1, 0)).hold(FIRE, 60);
    expect(game.now).toMatchObject({ kills: 1, stock: stockOf(1, 1, 0) });
  });

  test('ends the wave by getting away, with no kill and no life lost', () => {
    const game = robbed(FULL);
    game.ticksUntil(({ phase }) => phase === 'picking');
    expect([game.now.kills, game.now.lives, foodIn(game)]).toEqual([0, 5, 16]);
  });

  test('walks on to take a life when there are no crates', () => {
    expect(robbed(EMPTY).wait(60).now).toMatchObject({ lives: 4, enemies: [] });
  });
});

describe('Lid Bearer', () => {
  const lid = dummy(1150, 520, 'potLid');

  test('takes 30% from a plain shot, and stops even one that pierces', () => {
    expect(losses(shoot({ upgrades: { skewer: 2 }, enemies: [lid, dummy(1300)] }))).toEqual([0.3, 0]);
  });

  test('takes all of a dish, which goes on to deal 40% behind it', () => {
    expect(losses(shoot({ enemies: [lid, dummy(1300)] }, 'stinkyTofu'))).toEqual([2, 0.8]);
  });

  test.each([
    ['425 px behind it', 0.4, 1150 - 425, 520, 'ghost'],
    ['435 px behind it', 1, 1150 - 435, 520, 'ghost'],
    ['in the next row', 0.4, 1000, 367, 'ghost'],
    ['two rows off', 1, 1000, 214, 'ghost'],
    ['ahead of it', 1, 1200, 367, 'ghost'],
    ['that is a boss', 1, 1000, 367, 'starved'],
  ])('lets one %s take %d', (_, damage, x, y, kind) => {
    expect(damageOf({ enemies: [dummy(1150, 520, kind), dummy(x, y, 'potLid')] })).toBe(damage);
  });

  test('shelters nobody once it is dead', () => {
    const game = shoot({ enemies: [frail('potLid'), dummy(1300)] }).wait(12);
    expect(losses(game.hold(FIRE).letBulletsLand())).toEqual([1]);
  });
});

describe('Face Changer', () => {
  const changer = (y = 520) => dummy(1150, y, 'dodger');

  test.each([
    [520, 673],
    [214, 367],
    [826, 673],
  ])('hit at y %i hops to %i', (y, row) => {
    expect(rowsIn(shoot({ player: { y }, enemies: [changer(y)] }).wait(30))).toEqual([row]);
  });

  test('keeps its row until it is hit', () => {
    expect(rowsIn(night({ enemies: [changer()] }).wait(120))).toEqual([520]);
  });

  test('hops to and fro, every 1.2 s at most', () => {
    // Between the two rows, the vendor hits it in both.
    const scenario = { player: { x: 468, y: 596 }, upgrades: { bigEater: 3 } };
    const game = night({ ...scenario, enemies: [dummy(1300, 520, 'dodger')] });
    const hops = ticksOf(game, 'EnemyDodged');
    expect([100, 75, 75].map((ticks) => rowsIn(game.hold(FIRE, ticks))[0])).toEqual([673, 520, 673]);
    expect(Math.min(...gapsIn(hops))).toBeGreaterThanOrEqual(72);
  });

  test('stays when Blood Cake has slowed it', () => {
    expect(rowsIn(shoot({ enemies: [changer()] }, 'bloodCake').wait(30))).toEqual([520]);
  });

  test('hops in spite of Aiyu Jelly', () => {
    const game = shoot({ upgrades: { aiyu: 2 }, player: { x: 700 }, enemies: [dummy(900, 520, 'dodger')] });
    expect(rowsIn(game.wait(30))).toEqual([673]);
  });

  test('stays when it is held', () => {
    const game = night({ mask: 'earthGod', enemies: [changer()] }).hold(MOVE);
    expect(rowsIn(game.hold(FIRE, 60))).toEqual([520]);
  });
});

describe('Drummer', () => {
  test.each([
    ['ghost', 370, 180],
    ['ghost', 390, 120],
    ['starved', 100, 42],
  ])('has %s, %i px off, walk %i px a second', (kind, off, speed) => {
    const game = night({ enemies: [dummy(1500, 214 + off, kind), dummy(1500, 214, 'drummer')] });
    expect(advances(game)[0]).toBe(speed);
  });

  test('hurries nobody once it is dead', () => {
    const game = shoot({ enemies: [frail('drummer'), dummy(1300)] }).wait(6);
    expect(advances(game)).toEqual([120]);
  });
});
