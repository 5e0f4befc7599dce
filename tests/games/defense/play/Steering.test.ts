// @vitest-environment happy-dom
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { sightOf } from '../../../../src/games/defense/bots/bot';
import { casualBot } from '../../../../src/games/defense/bots/casual';
import { DEFAULT_KEYS } from '../../../../src/games/defense/content/controls';
import { Controls } from '../../../../src/games/defense/play/Controls';
import { Steering } from '../../../../src/games/defense/play/Steering';
import { Random } from '../../../../src/kernel/Random';
import { watchKeyboard } from '../../../../src/platform/input/keyboard';
import { codeOf } from '../replay/recordings';
import { play, STRAGGLER } from '../rules/play';

beforeAll(watchKeyboard);

function steered(scenario = { enemies: [STRAGGLER] }, seed = 1) {
  const game = play(scenario, seed);
  const steering = new Steering(game.run);
  const controls = new Controls(steering);
  const ticks = (length) =>
    Array.from({ length }, () => {
      const command = controls.read(DEFAULT_KEYS);
      game.hold(command);
      return command;
    });
  return { game, steering, controls, ticks };
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const moves = (commands) => commands.filter(({ moveX, moveY }) => moveX || moveY);

test('he walks to any spot without turning back, and then stands still', () => {
  const anySpot = fc.record({
    x: fc.integer({ min: 468, max: 1792 }),
    y: fc.integer({ min: 214, max: 826 }),
  });
  fc.assert(
    fc.property(anySpot, (spot) => {
      const { game, steering, ticks } = steered();
      steering.walkTo(spot);
      const walk = ticks(400);
      for (const axis of ['moveX', 'moveY'])
        expect(new Set(walk.map((command) => command[axis]).filter(Boolean)).size).toBeLessThan(2);
      expect(distance(game.now.player, spot)).toBeLessThan(6);
      expect(moves(ticks(60))).toEqual([]);
    }),
  );
});

test('he keeps his own speed of 200 px a second', () => {
  const { game, steering, ticks } = steered();
  steering.walkTo({ x: 1900, y: 520 });
  ticks(60);
  expect(game.now.player).toEqual({ x: 1160, y: 520 });
});

test('a drag past the edge turns back at once', () => {
  const { game, steering, ticks } = steered();
  steering.dragBy({ x: 0, y: -5000 });
  steering.dragBy({ x: 0, y: 100 });
  ticks(200);
  expect(game.now.player.y).toBeCloseTo(314, -1);
});

test('a key takes him from a pointer at rest, which does not take him back', () => {
  const { game, steering, ticks } = steered();
  steering.walkTo({ x: 960, y: 800 });
  ticks(10);
  dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW' }));
  expect(ticks(30).map(({ moveY }) => moveY)).toEqual(Array(30).fill(-1));
  dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyW' }));
  expect([moves(ticks(60)), game.now.player.y < 520]).toEqual([[], true]);
});

test('a flick down to the HUD leaves him where he was led', () => {
  const { game, steering, ticks } = steered();
  steering.walkTo({ x: 960, y: 400 });
  ticks(60);
  for (let y = 400; y < 954; y += 40) {
    steering.walkTo({ x: 960, y });
    ticks(1);
  }
  steering.takeBack();
  ticks(60);
  expect(game.now.player.y).toBeCloseTo(400, -1);
});

test('a click too short for a tick still fires', () => {
  const { steering, ticks } = steered();
  steering.setFiring(true);
  steering.setFiring(false);
  expect(ticks(2).map(({ fire }) => fire)).toEqual([true, false]);
});

test.each([1, 2, 3])(
  'an unsteady hand that follows a bot’s keys on seed %i makes a replay at most twice as long',
  (seed) => {
    const [keyed, bot, random] = [play({ spawns: true }, seed), casualBot(seed), new Random(seed)];
    const { steering, controls, game } = steered({ enemies: [STRAGGLER] });
    const [byKeys, byHand] = [[], []];
    const hand = { ...keyed.now.player };
    while (keyed.run.phase !== 'over' && byKeys.length < 10_000) {
      const command = bot(() => sightOf(keyed.run));
      keyed.hold(command);
      byKeys.push(command);
      // The hand trails the keyed vendor, and trembles by 3 px in every tick.
      for (const axis of ['x', 'y']) hand[axis] += (keyed.run.player[axis] - hand[axis]) / 5;
      steering.walkTo({ x: hand.x + random.between(-3, 3), y: hand.y + random.between(-3, 3) });
      const { moveX, moveY } = controls.read(DEFAULT_KEYS);
      game.hold({ moveX, moveY });
      byHand.push(command.pick === null ? { ...command, moveX, moveY } : command);
    }
    expect(moves(byHand).length).toBeGreaterThan(moves(byKeys).length / 3);
    expect(codeOf(byHand).length).toBeLessThanOrEqual(2 * codeOf(byKeys).length);
  },
);
