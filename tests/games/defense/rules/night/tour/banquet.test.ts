import { expect, test } from 'vitest';
import { hudOf } from '../../../../../../src/games/defense/rules/hud';
import { storeFood } from '../../../../../../src/games/defense/rules/booths';
import { FIRE, until } from '../night';
import { stall } from '../service/stall';

/** All that comes before the banquet has been chased off, and he has given his first order. */
function atBanquet() {
  const game = stall({ wave: 15, market: 'tainan', spawns: true, lives: 999 });
  const { events } = game.run;
  const stop = events.subscribe('EnemySpawned', (spawn) => events.publish('EnemyDeath', spawn));
  until('BanquetOpened', game);
  stop();
  return ordered(game);
}

function ordered(game) {
  game.ticksUntil(({ night, buff }) => night.banquet.order && !buff && !night.stunned);
  for (const food of ['pearl', 'tofu', 'bloodCake'])
    for (let left = 3; left > 0; left--) storeFood(game.run, food);
  return game;
}

function carry(game) {
  const { x, y, order } = game.now.night.banquet;
  game.run.player.placeAt(x, y);
  return game.cook(order);
}

test('he is not among the ghosts, and a dish that is fired at him is no offering', () => {
  const game = atBanquet();
  const { order } = game.now.night.banquet;
  expect(game.now.enemies.map(({ kind }) => kind)).not.toContain('dashiye');
  expect(game.cook(order).hold(FIRE, 60).now.night.banquet).toMatchObject({ order, served: 0 });
});

test('the HUD says that his order is for the altar', () => {
  const { run, now } = atBanquet();
  expect(hudOf(run).dishes.find(({ dish }) => dish === now.night.banquet.order).ordered).toBe('atAltar');
});

test('a wrong dish at his table is no offering', () => {
  const game = atBanquet();
  const { x, y, order } = game.now.night.banquet;
  game.run.player.placeAt(x, y);
  expect(game.cook(order === 'platter' ? 'bubbleTea' : 'platter').now.night.banquet.served).toBe(0);
});

test('all four dishes, carried to his table, feed the whole rush and bring the dawn', () => {
  const game = atBanquet();
  const courses = game.record('CourseServed');
  for (let course = 0; course < 3; course++) ordered(carry(game));
  expect(game.now.enemies.length).toBeGreaterThan(0);
  expect(carry(game).now.enemies).toEqual([]);
  expect(new Set(courses.map(({ order }) => order)).size).toBe(4);
  expect(game.ticksUntil(({ phase }) => phase === 'dawn')).toBeLessThan(120);
  expect(game.now.night.takings).toBe(courses.reduce((sum, { tip }) => sum + tip, 0));
  expect(game.run.night.tally.banquet).toBe(1);
});

test('dawn also comes to one who only outlasts the rush', () => {
  const game = atBanquet();
  game.ticksUntil(({ phase }) => phase === 'dawn');
  expect([game.run.night.tally.banquet, game.now.night.banquet.order]).toEqual([0, null]);
});
