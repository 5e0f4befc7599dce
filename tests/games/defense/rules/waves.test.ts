import { describe, expect, test } from 'vitest';
import { hudOf } from '../../../../src/games/defense/rules/hud';
import { scoreOf } from '../../../../src/games/defense/rules/snapshot';
import { atBox, atLine, atPicker, enemy, FULL, play, seeds } from './play';

const BOSSES = ['starved', 'frenzied', 'baby'];
const spawnsOf = (wave, seed = 1) => play({ wave, spawns: true }, seed).clearWave();

describe('a wave', () => {
  test.each([
    [1, 2, 0],
    [2, 4, 0],
    [3, 6, 0],
    [4, 8, 0],
    [5, 11, 1],
    [6, 12, 0],
    [10, 21, 1],
    [15, 31, 1],
  ])('numbered %i has %i enemies, %i of them a boss, all counted from its start', (wave, total, bosses) => {
    const game = play({ wave, spawns: true });
    expect(hudOf(game.run).enemiesLeft).toBe(total);
    const spawns = game.clearWave();
    expect(spawns).toHaveLength(total);
    expect(spawns.filter(({ kind }) => BOSSES.includes(kind))).toHaveLength(bosses);
  });

  test.each([
    [5, 'starved', 10],
    [10, 'frenzied', 18],
    [15, 'baby', 16],
    [20, 'starved', 33],
    [25, 'frenzied', 40],
    [30, 'baby', 31],
  ])('numbered %i ends with the %s, at %i HP', (wave, kind, hp) => {
    expect(spawnsOf(wave).at(-1)).toMatchObject({ kind, hp, x: 1950 });
  });

  test('stays open while enemies are still to come', () => {
    const game = play({ spawns: true, enemies: [enemy('ghost')] }).tap();
    expect(game.now).toMatchObject({ enemies: [], phase: 'playing' });
  });

  test('stays open while one is alive, and spawns no more', () => {
    const game = play({ spawns: true }).wait(500);
    expect(game.now.phase).toBe('playing');
    expect(game.now.enemies).toHaveLength(2);
  });

  test.each([
    ['shot', enemy('ghost')],
    ['blocked', atBox('ghost')],
    ['through', atLine('ghost')],
  ])('is complete when its last enemy is %s', (_, last) => {
    const game = play({ wave: 3, stock: FULL, enemies: [last] }).tap();
    expect(game.now.phase).toBe('picking');
    expect(scoreOf(game.run).waves).toBe(3);
  });
});

describe('spawning', () => {
  const manyOf = (wave, runs) => seeds(runs).map((seed) => spawnsOf(wave, seed));

  test.each([
    [1, 1000],
    [24, 40],
  ])('in wave %i draws ghosts two times in five, and each elite one', (wave, runs) => {
    const spawns = manyOf(wave, runs).flat();
    for (const [kind, percent] of Object.entries({ ghost: 40, red: 20, green: 20, blue: 20 })) {
      const share = (100 * spawns.filter((spawn) => spawn.kind === kind).length) / spawns.length;
      expect(Math.abs(share - percent)).toBeLessThan(3);
    }
  });

  test('is at x = 1950, anywhere from y = 214 to 826', () => {
    const spawns = manyOf(20, 25).flat();
    const ys = spawns.map(({ y }) => y);
    expect(new Set(spawns.map(({ x }) => x))).toEqual(new Set([1950]));
    expect(Math.min(...ys)).toBeOneOf([214, 215, 216]);
    expect(Math.max(...ys)).toBeOneOf([824, 825, 826]);
  });

  test.each([
    [2, 150],
    [30, 8],
  ])('in wave %i is one at a time, 2 to 3 s apart', (wave, runs) => {
    const gaps = manyOf(wave, runs).flatMap((spawns) =>
      spawns.slice(1).map(({ tick }, index) => tick - spawns[index].tick),
    );
    expect(Math.min(...gaps)).toBeOneOf([120, 121]);
    expect(Math.max(...gaps)).toBeOneOf([179, 180]);
  });

  test('starts within a second, in the first wave and after a pick', () => {
    for (const game of [play({ spawns: true }), atPicker().pick()]) {
      expect(game.ticksUntil(({ enemies }) => enemies.length > 0)).toBeLessThanOrEqual(60);
    }
  });
});

describe('between waves', () => {
  /** Wave 1 is cleared with a buff on, an empty magazine and bullets in flight. */
  const clearedInMidFight = () =>
    play({ stock: FULL, enemies: [enemy('ghost', { x: 1500 })] })
      .cook('stinkyTofu')
      .tap(6)
      .letBulletsLand();

  test('the clock stops, and only a pick of one of the two offers moves on', () => {
    const game = clearedInMidFight();
    const before = game.now;
    expect(before).toMatchObject({ phase: 'picking', ammo: 0, buff: 'stinkyTofu' });
    game.hold({ moveX: 1, fire: true, dish: 'platter' }, 600).pick(2).pick(-1);
    expect(game.now).toEqual(before);
  });

  test('the next starts with a full magazine, no buff and no bullets, and the food is kept', () => {
    const game = clearedInMidFight();
    expect(game.now.bullets).not.toEqual([]);
    expect(game.pick().now).toMatchObject({ phase: 'playing', wave: 2, ammo: 6, buff: null, bullets: [] });
    expect(game.now).toMatchObject({ offers: [], stock: { pearl: 6, tofu: 3, bloodCake: 6 } });
  });

  test('the old reload and buff do not end in the new wave', () => {
    const game = clearedInMidFight().pick().serve('platter');
    expect(game.ticksUntil(({ buff }) => buff === null)).toBe(120);
    expect(game.wait(120).now.ammo).toBe(5);
  });

  test('a pick in mid-wave is ignored', () => {
    expect(play({ spawns: true }).pick().now).toMatchObject({ wave: 1, phase: 'playing' });
  });
});
