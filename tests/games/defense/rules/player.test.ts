import { describe, expect, test } from 'vitest';
import { scoreOf } from '../../../../src/games/defense/rules/snapshot';
import { atLine, EMPTY, enemy, FULL, play, STRAGGLER } from './play';

test('a run opens on wave 1, with empty booths, five lives and the vendor in the middle', () => {
  expect(play({ spawns: true }).now).toMatchObject({
    phase: 'playing',
    wave: 1,
    lives: 5,
    stock: EMPTY,
    buff: null,
    player: { x: 960, y: 520 },
  });
});

describe('moving', () => {
  test.each([
    ['up', 0, -1, { x: 960, y: 320 }],
    ['left', -1, 0, { x: 760, y: 520 }],
    ['down', 0, 1, { x: 960, y: 720 }],
    ['right', 1, 0, { x: 1160, y: 520 }],
    ['diagonally', 1, -1, { x: 1101, y: 379 }],
  ])('%s covers 200 px in a second, losing no fractions', (_, moveX, moveY, player) => {
    expect(play().hold({ moveX, moveY }, 60).now.player).toEqual(player);
  });

  test.each([
    [-1, { x: 468, y: 214 }],
    [1, { x: 1792, y: 826 }],
  ])('in direction %i stops at %o', (way, corner) => {
    expect(play().hold({ moveX: way, moveY: way }, 600).now.player).toEqual(corner);
  });

  test('is the same while firing with a buff', () => {
    const game = play({ stock: FULL }).cook('platter');
    expect(game.hold({ moveX: 1, fire: true }, 60).now.player.x).toBe(1160);
  });

  test('through an enemy harms neither', () => {
    const game = play({ enemies: [enemy('red')] }).hold({ moveX: 1 }, 120);
    expect(game.now).toMatchObject({ lives: 5, player: { x: 1360 }, enemies: [{ x: 910, hp: 2 }] });
  });
});

describe('lives', () => {
  test.each(['ghost', 'blue', 'starved', 'frenzied', 'baby'])('a %s at the line costs one', (kind) => {
    expect(play({ enemies: [atLine(kind)] }).wait().now).toMatchObject({ lives: 4, enemies: [] });
  });

  test('the last one ends the run, and nothing moves after that', () => {
    const game = play({ lives: 1, enemies: [atLine('ghost'), STRAGGLER] }).wait();
    const end = game.now;
    expect(end).toMatchObject({ phase: 'over', lives: 0 });
    expect(game.hold({ moveX: 1, fire: true }, 60).pick().now).toEqual(end);
  });

  test('two leaks in one tick never take them below zero', () => {
    const game = play({ lives: 1, enemies: [atLine('ghost', 300), atLine('ghost', 700)] });
    expect(game.wait().now).toMatchObject({ phase: 'over', lives: 0 });
  });

  test('losing the last to the last enemy of a wave offers no pick, and the wave does not count', () => {
    const game = play({ wave: 4, lives: 1, enemies: [atLine('ghost')] });
    const completed = game.record('WaveComplete');
    expect(game.wait().now).toMatchObject({ phase: 'over', offers: [], wave: 4 });
    expect(completed).toEqual([]);
    expect(scoreOf(game.run).waves).toBe(3);
  });
});
