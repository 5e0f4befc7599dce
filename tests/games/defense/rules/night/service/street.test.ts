import { describe, expect, test } from 'vitest';
import { freeze, hold, push } from '../../../../../../src/games/defense/rules/night/harm';
import { scoreOf } from '../../../../../../src/games/defense/rules/snapshot';
import { FULL } from '../../play';
import { advances, dummy, FIRE, frail, losses, MOVE, near, ticksTo, total, until } from '../night';
import { coinsIn, customer, ghostsIn, stall, street } from './stall';

const FOUR_MINUTES = 4 * 3600;

describe('the mist', () => {
  const AT_GATE = { player: { x: 1400 } };

  test('keeps a ghost from harm for about the first 250 px', () => {
    const game = street([dummy(1950)], AT_GATE);
    while (losses(game)[0] === 0 && game.run.tick < 600) game.hold(FIRE);
    expect(1920 - game.now.enemies[0].x).toEqual(near(250, 60));
  });

  test.each([
    ['a move', { mask: 'farSight' }, MOVE],
    ['a helper', { upgrades: { racket: 1 } }, {}],
    ['a blast', { upgrades: { wokHei: 1 } }, { dish: 'platter' }],
    ['Blood Cake', {}, { dish: 'bloodCake', fire: true }],
  ])('keeps off %s', (_, scenario, command) => {
    const lost = (x) =>
      losses(
        street([dummy(x)], { ...AT_GATE, ...scenario })
          .hold(command)
          .wait(25),
      )[0];
    expect(lost(1600)).toBeGreaterThan(0);
    expect(lost(1790)).toBe(0);
  });

  test.each([
    ['the Platter’s chain', 'platter'],
    ['the Omelette’s burst', 'omelette'],
  ])('stops %s', (_, dish) => {
    const game = street([dummy(1590), dummy(1600, 673), dummy(1780)], { ...AT_GATE, spendableKills: 80 });
    expect(ghostsIn(game.serve(dish)).map(({ hp }) => hp < 1000)).toEqual([true, true, false]);
  });

  test('keeps a customer from being served', () => {
    const game = street([customer('stinkyTofu', { x: 1800 })], AT_GATE)
      .serve('stinkyTofu')
      .wait(30);
    expect([ghostsIn(game).length, coinsIn(game)]).toEqual([1, []]);
  });

  test('is soon left by a boss', () => {
    const [veiled, out] = advances(street([dummy(1950, 520, 'starved'), dummy(1500, 520, 'starved')]), 30);
    expect(veiled).toBeGreaterThan(2 * out);
  });
});

describe.each(['tosser', 'longTongue'])('the %s', (kind) => {
  const heckled = (scenario = {}) => until('DangerMarked', street([dummy(1500, 520, kind)], scenario));

  test('marks the ground under the vendor at least 0.8 s before it strikes', () => {
    const game = heckled();
    const [{ x, y, width, height, seconds }] = game.now.night.dangers;
    expect([Math.abs(x - 960) < width / 2, Math.abs(y - 520) < height / 2]).toEqual([true, true]);
    expect(seconds).toBeGreaterThanOrEqual(0.8);
    expect(ticksTo(game, 'VendorStunned')).toBe(Math.round(seconds * 60));
    expect(game.now.night.dangers).toEqual([]);
  });

  test('misses one who steps aside half a second after the mark', () => {
    const game = heckled();
    const [stuns, strikes] = [game.record('VendorStunned'), game.record('DangerStruck')];
    game.wait(30).hold({ moveY: 1 }, 25).wait(60);
    expect([strikes.length, stuns.length]).toEqual([1, 0]);
  });

  test('does nothing from the mist', () => {
    const game = until('DangerMarked', street([dummy(1950, 520, kind)], { player: { x: 1400 } }));
    expect(game.now.enemies[0].x).toBeLessThan(1720);
  });

  test('stands still as it winds up, and then comes again', () => {
    const game = heckled();
    expect(advances(game, 15)[0]).toBe(0);
    expect(ticksTo(game, 'DangerMarked')).toBeGreaterThan(60);
  });

  test('does nothing while it is frozen', () => {
    const game = street([dummy(1400, 520, kind)]);
    freeze(game.run, game.run.enemies.items[0], 2);
    expect(ticksTo(game, 'DangerMarked')).toBe(120);
  });
});

describe('a lash', () => {
  const stunsAfter = (act, ghost = frail('longTongue')) => {
    const game = street([ghost]).wait();
    const stuns = game.record('VendorStunned');
    act(game);
    game.wait(100);
    return stuns.length;
  };

  test('is called off when the Long Tongue is beaten or frozen', () => {
    const acts = [
      (game) => game,
      (game) => game.hold(FIRE),
      ({ run }) => freeze(run, run.enemies.items[0], 1),
    ];
    expect(acts.map((act) => stunsAfter(act))).toEqual([1, 0, 0]);
  });

  test('comes only down its own row, and only forward', () => {
    const marks = (x, y) => street([dummy(x, y, 'longTongue')]).wait(20).now.night.dangers.length;
    expect([marks(1300, 520), marks(1300, 673), marks(900, 520)]).toEqual([1, 0, 0]);
  });
});

describe('a bowl in the air', () => {
  test('lands though its thrower is beaten, unless that ends the wave', () => {
    const stuns = (game) => {
      const heard = game.record('VendorStunned');
      until('DangerMarked', game).hold(FIRE).wait(100);
      return heard.length;
    };
    expect([street([frail('tosser')]), stall({ enemies: [frail('tosser')] })].map(stuns)).toEqual([1, 0]);
  });
});

describe('a hit', () => {
  const hit = (scenario = {}, ghosts = [dummy(1600, 214, 'tosser')]) =>
    until('VendorStunned', street(ghosts, scenario));

  test.each([1, 7, 100, 1001])('spills some of %i tips as coins, and loses none on the way', (tips) => {
    const game = hit({ tips });
    expect(game.now.night.tips).toBeLessThan(tips);
    expect(game.now.night.tips + total(coinsIn(game))).toBe(tips);
    expect(Math.min(...coinsIn(game))).toBeGreaterThan(0);
  });

  test('spills nothing from an empty pocket, and costs no life', () => {
    expect(hit().now).toMatchObject({ lives: 5, night: { tips: 0, coins: [] } });
  });

  test('spills coins that can be fetched, and are not earned twice', () => {
    const game = hit({ tips: 100 }).wait(60);
    const left = game.now.night.tips;
    expect(game.hold({ moveX: -1 }, 50).now.night.tips).toBeGreaterThan(left);
    expect([left < 100, game.now.night.takings]).toEqual([true, 0]);
  });

  test('spills them where he can walk, even in a corner', () => {
    const { coins } = hit({ tips: 100, player: { x: 468, y: 214 } }).now.night;
    expect([Math.min(...coins.map(({ x }) => x)), Math.min(...coins.map(({ y }) => y))]).toEqual([468, 214]);
  });

  test('stuns him briefly: he cannot walk, fire or cook', () => {
    const game = hit();
    const { player, ammo } = game.now;
    const busy = { moveX: -1, fire: true, dish: 'platter' };
    expect(game.hold(busy, 15).now).toMatchObject({ player, ammo, buff: null });
    expect(game.hold(busy, 75).now).toMatchObject({
      buff: 'platter',
      player: { x: expect.toSatisfy((x) => x < 960) },
    });
  });

  test('is not followed at once by another', () => {
    const game = street([dummy(1600, 214, 'tosser'), dummy(1690, 826, 'tosser')]);
    const [stuns, strikes] = [game.record('VendorStunned'), game.record('DangerStruck')];
    game.wait(150);
    expect([strikes.length, stuns.length]).toEqual([2, 1]);
  });

  test('by a boss’s cleaver spills coins too', () => {
    expect(hit({ tips: 100 }, [dummy(1600, 520, 'frenzied')]).now.night.tips).toBeLessThan(100);
  });
});

describe('a restless ghost', () => {
  const GRIPS = {
    freeze: (run, ghost) => freeze(run, ghost, 60),
    hold: (run, ghost) => hold(run, ghost, 60),
    push: (run, ghost) => push(run, ghost, 600),
  };
  const CASES = Object.keys(GRIPS).flatMap((grip) => [9, 15, 30].map((wave) => [wave, grip]));

  test.each(CASES)('ends wave %i within 4 minutes against an endless %s', (wave, grip) => {
    // The most lives that a night can have, and crates that never run out.
    const game = stall({
      wave,
      spawns: true,
      stock: FULL,
      lives: 8,
      upgrades: { doggyBag: 2 },
      mask: 'earthGod',
    });
    const { run } = game;
    while (run.phase === 'playing' && run.tick <= FOUR_MINUTES) {
      for (const ghost of run.enemies.items) GRIPS[grip](run, ghost);
      game.wait();
    }
    expect(run.tick).toBeLessThan(FOUR_MINUTES);
  });

  test('is held as long as any other at first', () => {
    const game = street([dummy(1400)]);
    hold(game.run, game.run.enemies.items[0], 10);
    expect(advances(game, 590)[0]).toBe(0);
  });

  test('that is running off with food leaves too', () => {
    const game = stall({ stock: FULL, enemies: [dummy(560, 520, 'thief')] });
    const { run } = until('FoodSnatched', game);
    const escapes = game.record('EnemyEscaped');
    while (run.phase === 'playing' && run.tick <= FOUR_MINUTES) {
      for (const ghost of run.enemies.items) freeze(run, ghost, 60);
      game.wait();
    }
    expect(escapes).toHaveLength(1);
  });
});

describe('after dawn', () => {
  test('ghosts quicken with every wave', () => {
    const [first, dawn, later, latest] = [1, 15, 20, 30].map(
      (wave) => advances(street([dummy(1600)], { wave }))[0],
    );
    expect([dawn === first, later > dawn, latest > later]).toEqual([true, true, true]);
  });

  test('wave 290 has finite numbers, and ends', () => {
    const game = stall({ wave: 290, spawns: true, stock: FULL, difficulty: 5, lives: 8 });
    const numbersIn = (value) =>
      typeof value === 'object' && value
        ? Object.values(value).flatMap(numbersIn)
        : typeof value === 'number'
          ? [value]
          : [];
    const numbers = [];
    while (game.run.phase === 'playing' && game.run.tick < FOUR_MINUTES)
      numbers.push(
        ...numbersIn([game.hold({ ...FIRE, ...MOVE }, 60).now, game.run.stats, scoreOf(game.run)]),
      );
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
    expect([Math.max(...numbers) > 1e9, game.run.phase]).toEqual([true, 'over']);
  });
});
