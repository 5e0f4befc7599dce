import { describe, expect, test } from 'vitest';
import { scoreOf } from '../../../../../../src/games/defense/rules/snapshot';
import { EMPTY, FULL, seeds } from '../../play';
import { dishTicksLeft, dummy, FIRE, until } from '../night';
import {
  answer,
  atCounter,
  coinsIn,
  customer,
  FAR,
  facing,
  MIDDLE,
  NEAR,
  servedAt,
  stall,
  street,
} from './stall';

const streakOf = (game) => game.now.night.streak;

describe('a tip', () => {
  test('is ×1, ×2 and ×3 in the three bands, from the gate to the stalls', () => {
    const tips = [FAR, MIDDLE, NEAR].map((x) => coinsIn(servedAt({ x }))[0]);
    expect(tips.map((tip) => tip / tips[0])).toEqual([1, 2, 3]);
  });

  test('is multiplied by the streak', () => {
    const tips = [1, 2, 5].map((streak) => coinsIn(servedAt({ x: NEAR }, { streak }))[0]);
    expect(tips.map((tip) => tip / tips[0])).toEqual([1, 2, 5]);
  });
});

describe('the streak', () => {
  const pair = (more = {}) => [customer(), customer('stinkyTofu', { x: 1400, ...more })];

  test('rises by one for a table, when its last customer is served', () => {
    const game = street(pair()).serve('stinkyTofu');
    expect([coinsIn(game).length, streakOf(game)]).toEqual([1, 1]);
    expect(streakOf(game.letBulletsLand())).toBe(2);
  });

  test('stops rising at its most', () => {
    const { most } = stall().run.rules.service.tips.streak;
    expect([most - 1, most].map((streak) => streakOf(servedAt({ x: MIDDLE }, { streak })))).toEqual([
      most,
      most,
    ]);
  });

  test.each([
    [1, 2, 1],
    [2, 1, 2],
  ])('after %i served and %i chased off is %i', (served, chased, streak) => {
    const table = seeds(served + chased).map((place) =>
      customer('stinkyTofu', { x: place < chased ? 1150 : 1400, hp: 1 }),
    );
    const game = street(table);
    for (let left = chased; left > 0; left--) game.tap().wait(12);
    expect(game.serve('stinkyTofu').letBulletsLand().now.night).toMatchObject({ streak, tables: [] });
  });

  describe('when a dish ends', () => {
    const after = (ghosts, fire = false) => {
      const game = street(ghosts, { streak: 5 }).hold({ dish: 'stinkyTofu', fire });
      dishTicksLeft(game);
      return streakOf(game);
    };
    const waiting = customer('platter', { x: 1600, y: 214 });

    test('falls if it served nobody while a table waited', () => {
      expect(after([waiting])).toBeLessThan(5);
    });

    test('stays if only gatecrashers were there, or the table was still in the mist', () => {
      expect([after([dummy(1600)]), after([{ ...waiting, x: 2600 }])]).toEqual([5, 5]);
    });

    test('keeps its rise if it served somebody', () => {
      expect(after([customer(), waiting], true)).toBe(6);
    });
  });

  test.each([
    ['the crates', 'EnemyBlocked', FULL],
    ['an empty stall', 'EnemyReachedEnd', EMPTY],
  ])('falls when a customer reaches %s, and not when a gatecrasher does', (_, event, stock) => {
    const after = (ghost) => streakOf(until(event, street([{ ...ghost, x: 560 }], { streak: 5, stock })));
    expect(after(customer())).toBeLessThan(5);
    expect(after(dummy())).toBe(5);
  });

  test('does not rise for a table of which one went unfed', () => {
    const game = until(
      'EnemyBlocked',
      street([customer('stinkyTofu', { x: 560 }), ...pair()], { streak: 5 }),
    );
    const lowered = streakOf(game);
    expect(game.serve('stinkyTofu').letBulletsLand().now.night).toMatchObject({
      streak: lowered,
      tables: [],
    });
  });

  test('falls when the vendor is hit', () => {
    expect(
      streakOf(until('VendorStunned', street([dummy(1600, 214, 'tosser')], { streak: 5 }))),
    ).toBeLessThan(5);
  });

  test('never falls below 1, and the best is remembered', () => {
    const game = street([customer(), ...seeds(4).map(() => customer('platter', { x: 560 }))]);
    expect(streakOf(game.serve('stinkyTofu').wait(30))).toBe(1);
    expect(scoreOf(game.run).service).toMatchObject({ bestStreak: 2, served: 1 });
  });

  test('carries into the next wave', () => {
    expect(answer(atCounter({ streak: 4 }), 'leave').now).toMatchObject({ wave: 2, night: { streak: 4 } });
  });
});

describe('a coin', () => {
  const servedFromAfar = () =>
    until('CustomerServed', street([customer('stinkyTofu', { x: 1600 })]).serve('stinkyTofu'));

  test('falls where the customer was, and is not his until he has it', () => {
    const { night } = servedFromAfar().wait(120).now;
    expect(night).toMatchObject({ tips: 0, takings: 0, coins: [{ y: 520 }] });
    expect(night.coins[0].x).toBeGreaterThan(1500);
  });

  test('fades after 6 s', () => {
    const game = servedFromAfar();
    expect(game.ticksUntil(({ night }) => night.coins.length === 0)).toBe(360);
    expect(game.now.night.tips).toBe(0);
  });

  test('is drawn in before he has walked all the way', () => {
    const game = servedFromAfar();
    const [[value], [{ x }]] = [coinsIn(game), game.now.night.coins];
    for (let tick = 0; tick < 120 && game.run.service.tips === 0; tick++) game.hold({ moveX: 1 });
    expect(game.now.night).toMatchObject({ tips: value, takings: value, coins: [] });
    expect(x - game.now.player.x).toBeGreaterThan(100);
  });

  test('is seen for a moment, even at his feet', () => {
    const ticks = servedAt({ x: MIDDLE }).ticksUntil(({ night }) => night.tips > 0);
    expect(ticks).toBeGreaterThan(12);
    expect(ticks).toBeLessThan(60);
  });

  test('that lies in the street when the wave ends is his', () => {
    const game = stall({ stock: FULL, enemies: [customer('stinkyTofu', { x: 1600 })] }).serve('stinkyTofu');
    const served = game.record('CustomerServed');
    expect(until('WaveComplete', game.hold(FIRE)).now.night).toMatchObject({
      tips: served[0].tip,
      coins: [],
    });
  });
});

describe('the takings', () => {
  test.each([1, 2, 5])('at difficulty %i are that many times the tips earned', (difficulty) => {
    const game = servedAt({ x: NEAR }, { difficulty });
    const [tip] = coinsIn(game);
    expect(game.wait(60).now.night).toMatchObject({ tips: tip, takings: tip * difficulty });
    expect(scoreOf(game.run).service.takings).toBe(tip * difficulty);
  });

  test('are not lowered by spending', () => {
    const enemies = [customer('stinkyTofu', { x: NEAR })];
    const game = stall({ stock: FULL, enemies, streak: 8, ...facing({ x: NEAR }) }).serve('stinkyTofu');
    const before = until('WaveComplete', game).now.night;
    const after = answer(game.pick(), 'food:tofu', 'leave').now.night;
    expect(after.tips).toBeLessThan(before.tips);
    expect(after.takings).toBe(before.tips);
  });
});
