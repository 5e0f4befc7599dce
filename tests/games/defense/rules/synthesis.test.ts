import { describe, expect, test } from 'vitest';
import { scoreOf } from '../../../../src/games/defense/rules/snapshot';
import { ALL_DISHES, EMPTY, enemy, FULL, play, stockOf, STRAGGLER } from './play';

const TIMED_DISHES = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake'];

describe('cooking', () => {
  test.each([
    ['platter', stockOf(1, 1, 1), EMPTY],
    ['platter', FULL, stockOf(5, 5, 5)],
    ['stinkyTofu', stockOf(0, 3, 0), EMPTY],
    ['stinkyTofu', FULL, stockOf(6, 3, 6)],
    ['bubbleTea', stockOf(3, 0, 0), EMPTY],
    ['bubbleTea', FULL, stockOf(3, 6, 6)],
    ['bloodCake', stockOf(0, 0, 3), EMPTY],
    ['bloodCake', FULL, stockOf(6, 6, 3)],
  ])('%s from %o leaves %o, and starts its buff without firing', (dish, stock, left) => {
    const { now } = play({ stock, spendableKills: 20 }).cook(dish);
    expect(now).toMatchObject({ stock: left, buff: dish, spendableKills: 20, bullets: [] });
  });

  test.each([
    ['platter', stockOf(0, 6, 6), 99],
    ['platter', stockOf(6, 0, 6), 99],
    ['platter', stockOf(6, 6, 0), 99],
    ['stinkyTofu', stockOf(6, 2, 6), 99],
    ['bubbleTea', stockOf(2, 6, 6), 99],
    ['bloodCake', stockOf(6, 6, 2), 99],
    ['omelette', FULL, 19],
  ])('%s from %o and %i kills is refused with a notice, and costs nothing', (dish, stock, spendableKills) => {
    const game = play({ stock, spendableKills });
    const refused = game.record('DishRefused');
    expect(game.cook(dish).now).toMatchObject({ stock, spendableKills, buff: null, bullets: [] });
    expect(refused).toEqual([{ recipeId: dish }]);
    expect(scoreOf(game.run).dishes[dish]).toBe(0);
  });

  test('the score counts each dish served', () => {
    const game = play({ stock: FULL, spendableKills: 20 }).cook('omelette').cook('platter').wait(120);
    expect(scoreOf(game.cook('platter').run).dishes).toEqual({
      platter: 2,
      stinkyTofu: 0,
      bubbleTea: 0,
      bloodCake: 0,
      omelette: 1,
    });
  });
});

describe('a buff', () => {
  test.each(TIMED_DISHES)('of %s lasts 2 s, then bullets are normal again', (dish) => {
    const game = play({ stock: FULL }).cook(dish);
    const shots = game.record('ShotFired');
    expect(game.wait(118).hold({ fire: true }).now.buff).toBe(dish);
    expect(game.wait().now.buff).toBeNull();
    game.tap();
    expect(shots).toEqual([{ shot: dish }, { shot: 'normal' }]);
  });

  test.each(ALL_DISHES)('makes the key of %s do nothing, and is not prolonged by it', (dish) => {
    const game = play({ stock: FULL, spendableKills: 40 }).cook('platter').hold({ dish }, 6);
    expect(game.now).toMatchObject({ buff: 'platter', stock: stockOf(5, 5, 5), spendableKills: 40 });
    expect(game.now.bullets).toEqual([]);
    expect(game.ticksUntil(({ buff }) => buff === null)).toBe(114);
  });

  test('does not change a bullet that is already in flight, when it starts or when it ends', () => {
    const game = play({ stock: FULL, enemies: [enemy('red', { x: 2200, hp: 10 })] });
    game.tap().cook('stinkyTofu').wait(100).tap().wait(20);
    expect(game.now).toMatchObject({ buff: null, bullets: [{ kind: 'stinkyTofu' }], enemies: [{ hp: 9 }] });
    expect(game.letBulletsLand().hps).toEqual([7]);
  });
});

describe('kills', () => {
  test('each adds one to the total and one to those that can be spent', () => {
    const game = play({ spendableKills: 7, enemies: [enemy('ghost'), enemy('red')] });
    expect(game.tap(3).now).toMatchObject({ kills: 2, spendableKills: 9 });
  });

  test.each([
    [19, 0],
    [44, 25],
  ])('with %i and one more, an omelette leaves %i to spend and the total alone', (spendableKills, left) => {
    const game = play({ stock: FULL, spendableKills, enemies: [enemy('ghost'), STRAGGLER] });
    expect(game.tap().cook('omelette').now).toMatchObject({ kills: 1, spendableKills: left, stock: FULL });
  });

  test('are carried into the next wave', () => {
    const game = play({ enemies: [enemy('ghost')] }).tap();
    expect(game.pick().now).toMatchObject({ wave: 2, kills: 1, spendableKills: 1 });
  });
});
