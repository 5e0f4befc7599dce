import { describe, expect, test } from 'vitest';
import { atLine, enemy, FULL, play } from './play';

const FIRE = { fire: true };
const emptied = (scenario = {}) => play(scenario).tap(5).hold(FIRE);

describe('the trigger', () => {
  test('fires one bullet for one of six rounds', () => {
    const game = play();
    expect(game.now.ammo).toBe(6);
    expect(game.tap().now).toMatchObject({ ammo: 5, bullets: [{ kind: 'normal' }] });
  });

  test('spends a round during a buff too, and the buff adds none', () => {
    const game = play({ stock: FULL }).tap().cook('stinkyTofu');
    expect(game.now.ammo).toBe(5);
    expect(game.tap().now.ammo).toBe(4);
  });

  test('held, fires every 200 ms', () => {
    const game = play();
    expect([1, 11, 1, 11, 1].map((ticks) => game.hold(FIRE, ticks).now.ammo)).toEqual([5, 5, 4, 4, 3]);
  });

  test('fires at every fresh press', () => {
    expect(play().tap(3).now.bullets).toHaveLength(3);
  });
});

describe('reloading', () => {
  test('starts by itself at the last round, and fills the magazine 3 s later', () => {
    const game = emptied();
    expect(game.wait(179).now.ammo).toBe(0);
    expect(game.wait().now.ammo).toBe(6);
  });

  test('does not start while a round is left', () => {
    expect(play().tap(5).wait(600).now.ammo).toBe(1);
  });

  test.each([null, 'stinkyTofu'])('with buff %s, the trigger neither fires nor delays it', (dish) => {
    const game = emptied({ stock: FULL }).cook(dish);
    const shots = game.record('ShotFired');
    expect(game.tap(50).now.ammo).toBe(0);
    expect(shots).toEqual([]);
    expect(game.ticksUntil(({ ammo }) => ammo === 6)).toBe(79);
  });

  test('a trigger held throughout fires as soon as it ends', () => {
    expect(emptied().hold(FIRE, 180).now.ammo).toBe(5);
  });

  test('leaves the vendor free to move and cook', () => {
    const game = emptied({ stock: FULL }).hold({ moveX: 1 }, 60).cook('platter');
    expect(game.now).toMatchObject({ ammo: 0, player: { x: 1160 }, buff: 'platter' });
  });
});

describe('a normal bullet', () => {
  test('flies straight to the right at 400 px/s', () => {
    const game = play().tap();
    const [{ x }] = game.now.bullets;
    expect(game.wait(60).now.bullets).toMatchObject([{ x: x + 400, y: 520 }]);
  });

  test('ends at the edge of the playfield', () => {
    const game = play().tap();
    game.ticksUntil(({ bullets }) => bullets[0].x > 1912);
    expect(game.wait(2).now.bullets).toEqual([]);
  });

  test('kills a ghost, and takes 1 HP from a boss', () => {
    expect(play({ enemies: [enemy('ghost')] }).tap().now).toMatchObject({ enemies: [], kills: 1 });
    expect(play({ wave: 5, enemies: [enemy('starved')] }).tap().hps).toEqual([9]);
  });

  test('is spent on the first enemy, even where two overlap', () => {
    const game = play({ enemies: [enemy('red', { x: 1160 }), enemy('red')] }).tap();
    expect(game.now.bullets).toEqual([]);
    expect(game.hps).toEqual([2, 1]);
  });

  test('is not spent on an enemy that another bullet killed in the same tick', () => {
    const game = play({ stock: FULL, enemies: [enemy('ghost')] }).serve('bubbleTea');
    expect(game.now.kills).toBe(1);
    expect(game.now.bullets).toHaveLength(2);
  });

  test.each([
    [131, 1],
    [-131, 1],
    [133, 2],
    [-133, 2],
  ])('is 8 px against a 256 px body: %i px off centre leaves %i HP of 2', (offset, hp) => {
    const game = play({ enemies: [enemy('red', { x: 1600, y: 520 + offset })] });
    expect(game.tap().letBulletsLand().hps).toEqual([hp]);
  });

  test('hits in the first tick that the boxes overlap', () => {
    const game = play({ enemies: [enemy('red', { x: 1600 })] }).tap();
    game.ticksUntil(({ bullets, enemies }) => enemies[0].x - bullets[0].x < 132 + 8);
    expect(game.hps).toEqual([2]);
    expect(game.wait().hps).toEqual([1]);
  });

  test('that kills at the last moment saves the life', () => {
    const game = play({ player: { x: 468 }, enemies: [atLine('ghost')] }).tap();
    expect(game.now).toMatchObject({ kills: 1, lives: 5 });
  });
});
