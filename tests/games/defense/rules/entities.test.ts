import { expect, test } from 'vitest';
import { topUpCrowd } from '../../../../src/games/defense/rules/scenario';
import { Entity } from '../../../../src/kernel/Entity';
import { enemy, FULL, play } from './play';

const idsOf = (pool) => pool.items.map(({ id }) => id);

test('the vendor, food, enemies and bullets are entities, numbered by one counter', () => {
  const { run } = play({ stock: { tofu: 1 }, enemies: [enemy('red', { x: 1900 })] }).tap();
  const all = [run.player, ...run.booths.tofu, ...run.enemies.items, ...run.bullets.items];
  expect(all).toEqual(['1', '2', '3', '4'].map((id) => expect.objectContaining({ id, active: true })));
  for (const entity of all) expect(entity).toBeInstanceOf(Entity);
});

test('two runs side by side share neither ids nor events', () => {
  const [one, other] = [play({ stock: FULL }), play({ stock: FULL })];
  one.cook('platter').tap(3);
  expect(other.tap().now).toMatchObject({
    buff: null,
    stock: FULL,
    bullets: [{ id: one.now.bullets[0].id }],
  });
});

test('a shot beyond 100 bullets and a spawn beyond 50 enemies are still made', () => {
  const game = play({ spawns: true });
  game.wait(29);
  topUpCrowd(game.run, 50, 100);
  const { now } = game.hold({ fire: true });
  expect(now.bullets).toHaveLength(101);
  expect(now.enemies).toHaveLength(51);
});

test.each([
  ['bullets', 100],
  ['enemies', 50],
])('the pool of %s keeps %i for reuse', (name, kept) => {
  const { run } = play();
  topUpCrowd(run, 150, 150);
  const before = idsOf(run[name]);
  for (const entity of run[name].items) entity.deactivate();
  run[name].sweep();
  topUpCrowd(run, 150, 150);
  expect(idsOf(run[name]).filter((id) => before.includes(id))).toHaveLength(kept);
  expect(new Set(idsOf(run[name])).size).toBe(150);
});
