import { describe, expect, test } from 'vitest';
import { atBox, EMPTY, enemy, FULL, play, stockOf, STRAGGLER } from './play';

describe('durability', () => {
  test.each([
    [EMPTY, 0],
    [stockOf(1, 0, 0), 1],
    [stockOf(1, 2, 4), 7],
    [FULL, 18],
  ])('of %o is %i', (stock, durability) => {
    expect(play({ stock }).run.boxDurability).toBe(durability);
  });

  test('falls with cooking', () => {
    expect(play({ stock: FULL }).cook('stinkyTofu').run.boxDurability).toBe(15);
  });

  test('the box goes with the last food, and comes back with the next', () => {
    const game = play({ stock: { tofu: 1 }, enemies: [atBox('blue'), enemy('red')] });
    const changes = game.record('BoxChanged');
    expect(game.wait().now).toMatchObject({ stock: EMPTY, lives: 5, enemies: [{ kind: 'red' }] });
    expect(game.run.boxDurability).toBe(0);
    expect(game.tap(2).run.boxDurability).toBe(1);
    expect(changes).toEqual([{ standing: false }, { standing: true }]);
  });
});

describe('blocking', () => {
  test.each(['ghost', 'red', 'green', 'blue', 'starved', 'frenzied', 'baby'])(
    'a %s vanishes for one food, with no kill, no drop and no life lost',
    (kind) => {
      const game = play({ stock: stockOf(2, 2, 2), enemies: [atBox(kind)] }).wait();
      expect(game.now).toMatchObject({ enemies: [], stock: stockOf(2, 1, 2), lives: 5 });
      expect(game.now).toMatchObject({ kills: 0, spendableKills: 0 });
      expect(game.run.boxDurability).toBe(5);
    },
  );

  test('happens as the left edge crosses x = 468', () => {
    const game = play({ stock: FULL, enemies: [enemy('red', { x: 600 })] });
    expect(game.wait(2).now.enemies).toMatchObject([{ x: 596 }]);
    expect(game.wait().now.enemies).toEqual([]);
  });

  test.each([
    ['its own lane, though another is fuller', 214, stockOf(1, 6, 0), stockOf(0, 6, 0)],
    ['the bottom lane', 826, stockOf(3, 3, 3), stockOf(3, 3, 2)],
    ['the fullest, when its lane is empty', 520, stockOf(2, 0, 5), stockOf(2, 0, 4)],
    ['booth 1 on a tie with 3', 520, stockOf(3, 0, 3), stockOf(2, 0, 3)],
    ['booth 2 on a tie with 3', 214, stockOf(0, 3, 3), stockOf(0, 2, 3)],
  ])('is paid by %s', (_, y, before, after) => {
    expect(play({ stock: before, enemies: [atBox('ghost', y)] }).wait().now.stock).toEqual(after);
  });

  test('one food stops only one of two that arrive together', () => {
    const game = play({ stock: { pearl: 1 }, enemies: [atBox('ghost', 300), atBox('ghost', 700)] });
    expect(game.wait().now.enemies).toHaveLength(1);
    expect(game.wait(60).now).toMatchObject({ lives: 4, stock: EMPTY, enemies: [] });
  });
});

describe('with no box', () => {
  test('an enemy walks on until its left edge reaches x = 340', () => {
    const game = play({ enemies: [enemy('red', { x: 600 })] });
    expect(game.wait(65).now).toMatchObject({ lives: 5, enemies: [{ x: 470 }] });
    expect(game.wait().now).toMatchObject({ lives: 4, enemies: [] });
  });

  test('a box that appears behind an enemy does not stop it, and the new food is stolen', () => {
    const game = play({ enemies: [atBox('ghost'), enemy('red'), STRAGGLER] });
    expect(game.wait().tap(2).now.stock.tofu).toBe(1);
    expect(game.wait(60).now).toMatchObject({ lives: 4, stock: EMPTY });
  });
});
