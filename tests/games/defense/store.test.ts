import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { IDLE } from '../../../src/games/defense/rules/command';
import { hudOf } from '../../../src/games/defense/rules/hud';
import { loop } from '../../../src/games/defense/play/loop';
import { useDefense } from '../../../src/games/defense/store';
import { drive } from './drive';
import { anyScenario, anyScript, anySeed, commandFor } from './rules/anyPlay';
import { atLine, enemy, FULL, play } from './rules/play';

const FRAME = 1000 / 60;

function driven(scenario = {}, command = {}, driver = {}) {
  const game = play(scenario);
  drive(game.run, () => ({ ...IDLE, ...command }), driver);
  return game;
}

function watchWrites() {
  const writes = [];
  onTestFinished(useDefense.subscribe((state) => writes.push(state)));
  return writes;
}

describe('frames', () => {
  test('of any rate or length give the run that plain stepping gives', () => {
    const LAST_TICK = 900;
    const anyFrames = fc.array(fc.double({ min: 0, max: 120, noNaN: true }), { minLength: 5 });
    fc.assert(
      fc.property(anyScenario, anySeed, anyScript, anyFrames, (scenario, seed, script, uneven) => {
        const goesOn = ({ tick, phase }) => tick < LAST_TICK && phase !== 'over';
        const plain = play(scenario, seed);
        while (goesOn(plain.run)) plain.hold(commandFor(plain.run, script));

        for (const frames of [[1000 / 30], [1000 / 60], [1000 / 144], [1000 / 240], [...uneven, 5000]]) {
          const game = play(scenario, seed);
          drive(game.run, () => (goesOn(game.run) ? commandFor(game.run, script) : undefined));
          for (let frame = 0; goesOn(game.run); frame++) loop.frame(frames[frame % frames.length]);
          expect(game.now).toEqual(plain.now);
          expect(useDefense.getState()).toMatchObject(hudOf(plain.run));
        }
      }),
      { numRuns: 12 },
    );
  });

  test.each([30, 60, 144, 240])('at %i Hz move the vendor 200 px in a second', (hertz) => {
    const game = driven({}, { moveX: 1 });
    for (let frame = 0; frame < hertz; frame++) loop.frame(1000 / hertz);
    expect(game.now).toMatchObject({ tick: 60, player: { x: 1160 } });
  });

  test('of 5 s bring no burst of catch-up, then or afterwards', () => {
    const game = driven();
    const ticks = [5000, FRAME, FRAME].map((frame) => (loop.frame(frame), game.now.tick));
    expect(ticks).toEqual([6, 7, 8]);
  });

  test('at half speed make half the ticks', () => {
    const game = driven({}, {}, { speed: () => 0.5 });
    loop.frame(100);
    expect(game.now.tick).toBe(3);
  });
});

describe('a pause', () => {
  test('stops reloads and buffs, which then take the rest of their time', () => {
    const game = play({ stock: FULL }).tap(6).cook('platter');
    drive(game.run, () => IDLE);
    const runFor = (frames) => Array.from({ length: frames }, () => loop.frame(FRAME));
    loop.setPaused(true);
    runFor(600);
    expect(useDefense.getState()).toMatchObject({ phase: 'paused', buff: { secondsLeft: 2 } });
    loop.setPaused(false);
    runFor(119);
    expect(game.now).toMatchObject({ buff: 'platter', ammo: 0 });
    runFor(59);
    expect(game.now).toMatchObject({ buff: null, ammo: 6 });
  });

  test('returns to the picker that it covered', () => {
    driven({ enemies: [enemy('ghost')] }, { fire: true });
    loop.tick();
    loop.setPaused(true);
    loop.setPaused(false);
    expect(useDefense.getState().phase).toBe('picking');
  });

  test('cannot cover the end of a run', () => {
    driven({ lives: 1, enemies: [atLine('ghost')] });
    loop.tick();
    loop.setPaused(true);
    expect(useDefense.getState().phase).toBe('over');
  });
});

describe('the store', () => {
  test('is written once for a tick that cooks, fires, kills, drops, leaks, hints and ends the wave', () => {
    const scenario = { stock: FULL, enemies: [enemy('red'), atLine('ghost', 214)] };
    driven(scenario, { dish: 'stinkyTofu', fire: true }, { applied: () => ({ hint: 'shield' }) });
    const writes = watchWrites();
    loop.tick();
    expect(writes).toMatchObject([
      {
        phase: 'picking',
        hint: 'shield',
        kills: 1,
        lives: { lives: 4 },
        ammo: { ammo: 5 },
        stock: { pearl: 5, tofu: 4, bloodCake: 6 },
      },
    ]);
  });

  test('is written once for each tick, refusals included, and not for a frame without one', () => {
    driven({ spawns: true }, { dish: 'platter', fire: true });
    const writes = watchWrites();
    loop.frame(1);
    expect(writes).toHaveLength(0);
    for (let frame = 0; frame < 20; frame++) loop.frame(100);
    expect(writes).toHaveLength(120);
  });

  test('forgets a refusal when a new run starts', () => {
    driven({}, { dish: 'omelette' });
    loop.tick();
    expect(useDefense.getState().refusal).toMatchObject({ dish: 'omelette', needs: [{ have: 0, need: 20 }] });
    driven();
    loop.tick();
    expect(useDefense.getState().refusal).toBeNull();
  });
});
