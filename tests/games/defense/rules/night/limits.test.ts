import { expect, test } from 'vitest';
import { STRAGGLER } from '../play';
import { dummy, frail, MOVE, night, shoot } from './night';

test('a ghost right of x 1700 is not stunned, and one left of it is', () => {
  const game = night({ mask: 'earthGod', enemies: [dummy(1690), dummy(1900)] }).hold(MOVE);
  expect(game.wait(59).now.enemies.map(({ x }) => x)).toEqual([1690, 1780]);
});

test('a push ends at x 1700', () => {
  const game = night({ mask: 'tiger', player: { x: 1200 }, enemies: [dummy(1540)] }).hold(MOVE);
  const xs = Array.from({ length: 30 }, () => game.wait().now.enemies[0].x);
  expect(Math.max(...xs)).toBe(1700);
});

test.each([
  [79, 80],
  [80, 80],
])('with %i kills saved for omelettes, one more makes %i', (spendableKills, after) => {
  expect(shoot({ spendableKills, enemies: [frail(), STRAGGLER] }).now).toMatchObject({
    kills: 1,
    spendableKills: after,
  });
});
