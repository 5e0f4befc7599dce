import { describe, expect, test } from 'vitest';
import { consumeFood } from '../../../../src/games/defense/rules/booths';
import { atLine, EMPTY, enemy, FULL, play, stockOf } from './play';

describe('storing', () => {
  test.each([
    ['green', stockOf(1, 0, 0)],
    ['red', stockOf(0, 1, 0)],
    ['blue', stockOf(0, 0, 1)],
    ['ghost', EMPTY],
    ['starved', EMPTY],
    ['frenzied', EMPTY],
    ['baby', EMPTY],
  ])('in the tick that a %s dies, the stock becomes %o', (kind, stock) => {
    const game = play({ enemies: [enemy(kind, { hp: 1 })] }).hold({ fire: true });
    expect(game.now).toMatchObject({ kills: 1, stock });
  });

  test.each([0, 1, 2, 3, 4, 5])('a booth that holds %i takes one more', (tofu) => {
    expect(play({ stock: { tofu }, enemies: [enemy('red')] }).tap(2).now.stock.tofu).toBe(tofu + 1);
  });

  test('a full booth loses the drop, and no other booth gets it', () => {
    const game = play({ stock: { tofu: 6 }, enemies: [enemy('red')] });
    const stored = game.record('FoodStored');
    expect(game.tap(2).now).toMatchObject({ kills: 1, stock: stockOf(0, 6, 0) });
    expect(stored).toEqual([]);
  });

  test('a wounded elite drops nothing', () => {
    expect(play({ enemies: [enemy('red')] }).tap().now.stock).toEqual(EMPTY);
  });
});

describe('consuming', () => {
  test.each([
    [0, 1, false, 0],
    [1, 1, true, 0],
    [6, 1, true, 5],
    [2, 3, false, 2],
  ])('from %i, taking %i succeeds: %s, and leaves %i', (pearl, amount, succeeds, left) => {
    const game = play({ stock: { pearl } });
    expect(consumeFood(game.run, 'pearl', amount, 'dish')).toBe(succeeds);
    expect(game.now.stock.pearl).toBe(left);
  });
});

describe('stealing', () => {
  test.each([
    [214, stockOf(5, 6, 6)],
    [375, stockOf(5, 6, 6)],
    [376, stockOf(6, 5, 6)],
    [664, stockOf(6, 5, 6)],
    [665, stockOf(6, 6, 5)],
    [826, stockOf(6, 6, 5)],
  ])('a thief at y = %i takes one food from its own lane, costs a life and vanishes', (y, stock) => {
    const game = play({ stock: FULL, enemies: [atLine('red', y)] }).wait();
    expect(game.now).toMatchObject({ stock, lives: 4, enemies: [], kills: 0 });
  });

  test('the last food of a booth can be stolen', () => {
    expect(play({ stock: { tofu: 1 }, enemies: [atLine('ghost')] }).wait().now.stock).toEqual(EMPTY);
  });

  test('a thief at an empty booth takes nothing from the others, but still costs a life', () => {
    const stock = stockOf(4, 0, 4);
    expect(play({ stock, enemies: [atLine('ghost')] }).wait().now).toMatchObject({ stock, lives: 4 });
  });
});
