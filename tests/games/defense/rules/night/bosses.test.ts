import { describe, expect, test } from 'vitest';
import { EMPTY, enemy, FULL, stockOf } from '../play';
import {
  advances,
  bossAtCrates,
  bossAtLine,
  dummy,
  FIRE,
  foodIn,
  MOVE,
  near,
  night,
  shoot,
  ticksHeld,
  ticksTo,
  until,
  wounds,
} from './night';

const BOSSES = ['starved', 'frenzied', 'baby'];

/** In wave 1, where a boss has the HP of the table: 48, 42 and 34. With 10 it is unmasked. */
const facing = (kind, hp, scenario = {}) =>
  night({ stock: FULL, enemies: [enemy(kind, { x: 1900, hp })], ...scenario });

const warnedRows = (game) => game.now.night.warnings.map(({ y }) => y).toSorted((a, b) => a - b);

describe('every boss', () => {
  test.each([
    ['starved', 1, 48],
    ['starved', 5, 95],
    ['frenzied', 10, 194],
    ['baby', 15, 366],
  ])('%s has in wave %i %i HP', (kind, wave, hp) => {
    expect(night({ wave, enemies: [enemy(kind)] }).hps).toEqual([hp]);
  });

  test.each([
    ['starved', 42, 48],
    ['frenzied', 55, 42],
    ['baby', 35, 34],
  ])('%s walks %i px a second, and a fifth faster below half of %i HP', (kind, speed, hp) => {
    expect(advances(facing(kind, hp / 2), 90)).toEqual([near(speed * 1.5)]);
    expect(advances(facing(kind, hp / 2 - 0.1), 90)).toEqual([near(speed * 1.5 * 1.2)]);
  });

  test.each(BOSSES)('%s loses its mask once, at the shot that takes it below half', (kind) => {
    const half = { starved: 24, frenzied: 21, baby: 17 }[kind];
    const game = night({ enemies: [enemy(kind, { hp: half + 1 })] });
    const rages = game.record('BossRaged');
    expect([game.hold(FIRE, 12).hps, rages.length]).toEqual([[half], 0]);
    expect([game.hold(FIRE, 24).hps, rages.length]).toEqual([[half - 2], 1]);
  });

  test.each([
    ['starved', 7, 2],
    ['frenzied', 5, 1.2],
    ['baby', 7, 1.4],
  ])('%s rests %i s, then stands and warns for %d s', (kind, rest, windup) => {
    const game = facing(kind);
    expect(game.wait(60).now.night.warnings).toEqual([]);
    const { night: view, enemies } = until('BossWindup', game).now;
    expect(view.warnings).toMatchObject([{ boss: kind }]);
    expect(game.wait(windup * 60 - 1).now).toMatchObject({ enemies, stock: FULL, night: view });
    expect([ticksTo(game, 'BossMove'), ticksTo(game, 'BossWindup')]).toEqual([1, rest * 60]);
  });

  test.each([
    ['starved', 7],
    ['frenzied', 5],
    ['baby', 7],
  ])('%s, unmasked, rests %i s ÷ 1.3', (kind, rest) => {
    const game = until('BossMove', facing(kind, 10));
    expect(ticksTo(game, 'BossWindup')).toEqual(near((rest * 60) / 1.3, 0.5));
  });

  test.each(BOSSES)('%s eats four food at the crates, and is thrown back 620 px', (kind) => {
    const game = night({ stock: stockOf(1, 2, 1), enemies: [bossAtCrates(kind)] }).wait();
    expect(game.now).toMatchObject({ stock: EMPTY, lives: 5, phase: 'playing' });
    expect(advances(game, 39)).toEqual([-620]);
  });

  test('eats no more than four', () => {
    expect(foodIn(night({ stock: FULL, enemies: [bossAtCrates()] }).wait(60))).toBe(14);
  });

  test('eats fewer than four, and walks on', () => {
    const game = night({ stock: stockOf(1, 1, 1), enemies: [bossAtCrates()] }).wait();
    expect([game.now.stock, advances(game)]).toEqual([EMPTY, [near(42)]]);
  });

  test.each(BOSSES)('%s takes two lives at the line, and is thrown back', (kind) => {
    const game = night({ enemies: [bossAtLine(kind)] }).wait();
    expect(advances(game, 39)).toEqual([-620]);
    expect(game.now).toMatchObject({ lives: 3, phase: 'playing', kills: 0 });
  });

  test('keeps coming until the run is over', () => {
    const game = night({ enemies: [bossAtLine()] });
    const raids = game.record('BossBrokeIn');
    game.ticksUntil(({ phase }) => phase === 'over');
    expect([raids.length, game.now.lives]).toEqual([3, 0]);
  });

  test('feels a fifth of a stun, a freeze and a push', () => {
    const enemies = [dummy(1150, 520, 'starved')];
    expect(ticksHeld(night({ mask: 'earthGod', enemies }).hold(MOVE))).toEqual(near(18));
    expect(ticksHeld(shoot({ upgrades: { snowRoll: 1 }, enemies }, 'bloodCake'))).toEqual(near(18));
    expect(night({ mask: 'tiger', enemies }).hold(MOVE).wait(3).now.enemies[0].x).toBe(1150 + 64);
  });

  test('thaws as fast while it is dizzy', () => {
    const game = night({ stock: FULL, upgrades: { snowRoll: 1 }, enemies: [dummy(1600, 520, 'baby')] });
    until('BossMove', game).wait(21).serve('bloodCake').letBulletsLand().wait(18);
    const freezes = game.record('EnemyFrozen');
    game.hold(FIRE).letBulletsLand();
    expect(freezes).toHaveLength(1);
  });
});

describe('The Starved', () => {
  test('inhales two food from the stall that he marked, and heals 3% for each', () => {
    const game = until('BossWindup', facing('starved', 30));
    expect(warnedRows(game)).toEqual([520]);
    expect(until('BossMove', game).now).toMatchObject({ stock: stockOf(6, 4, 6), enemies: [{ hp: 32.88 }] });
  });

  test.each([
    [stockOf(1, 0, 0), 30, 31.44],
    [EMPTY, 30, 30],
    [stockOf(0, 2, 0), 47, 48],
  ])('with %o in stock, heals from %i to %d', (stock, hp, healed) => {
    const game = until('BossMove', facing('starved', hp, { stock }));
    expect([game.now.stock, game.hps]).toEqual([EMPTY, [near(healed, 1e-6)]]);
  });

  test('unmasked, inhales from all three stalls', () => {
    const game = until('BossWindup', facing('starved', 10));
    expect(warnedRows(game)).toHaveLength(3);
    expect(until('BossMove', game).now.stock).toEqual(stockOf(4, 4, 4));
  });

  /** 8% of his 48 HP is 3.84. */
  const shotInWindup = (shots) =>
    until('BossWindup', night({ stock: FULL, enemies: [enemy('starved', { x: 1300 })] })).hold(
      FIRE,
      shots * 12 - 11,
    );

  test('inhales in spite of losing under 8% HP in the wind-up', () => {
    expect(foodIn(shotInWindup(3).wait(120))).toBe(16);
  });

  test('is stopped by losing 8%, and stands dizzy for 2 s', () => {
    const game = until('BossFoiled', shotInWindup(4));
    expect([warnedRows(game), ticksHeld(game), foodIn(game)]).toEqual([[], near(120), 18]);
  });

  test('takes 50% more while he is dizzy', () => {
    const game = until('BossFoiled', shotInWindup(4)).wait(110);
    expect(wounds(game, 13, FIRE).map(({ damage }) => damage)).toEqual([1.5, 1]);
  });
});

describe('The Frenzied', () => {
  test('throws down the vendor’s row, and a hit stuns for 1.5 s', () => {
    const game = until('BossWindup', facing('frenzied', 42, { player: { y: 300 } }));
    expect(warnedRows(game)).toEqual([300]);
    until('VendorStunned', game).hold({ moveX: 1, ...FIRE, dish: 'platter' }, 45);
    expect(game.hold(MOVE, 44).now).toMatchObject({
      player: { x: 960 },
      ammo: 10,
      buff: null,
      lives: 5,
      night: { stunned: true, charge: 1 },
    });
    expect(game.hold(FIRE).now).toMatchObject({ ammo: 9, night: { stunned: false } });
  });

  test('misses a vendor who steps aside in the wind-up', () => {
    const game = until('BossWindup', facing('frenzied'));
    const stuns = game.record('VendorStunned');
    expect(warnedRows(until('BossMove', game.hold({ moveY: 1 }, 20)))).toEqual([520]);
    expect([warnedRows(game.wait(90)), stuns]).toEqual([[], []]);
  });

  test.each([
    [520, [214, 520, 826]],
    [214, [214, 520]],
  ])('unmasked, throws at a vendor at y %i down %j', (y, rows) => {
    const game = until('BossWindup', facing('frenzied', 10, { player: { y } }));
    expect([warnedRows(game), warnedRows(until('BossMove', game))]).toEqual([rows, rows]);
  });
});

describe('The Baby', () => {
  const woundUp = (hp) => until('BossWindup', night({ enemies: [enemy('baby', { x: 1600, hp })] })).wait(83);

  test('charges 330 px, and is dizzy for 2 s from setting off', () => {
    const game = woundUp(34);
    expect([advances(game, 60), ticksHeld(game)]).toEqual([[330], near(61)]);
  });

  test('takes 50% more after its charge', () => {
    expect(woundUp(34).wait(30).tap().hps).toEqual([32.5]);
  });

  test('is stopped by the paper umbrellas', () => {
    expect(woundUp(34).hold(MOVE).wait(30).now.enemies[0].x).toBe(1180 + 128);
  });

  test.each([
    [34, ['baby']],
    [10, ['baby', 'imp', 'imp', 'imp']],
  ])('with %i HP, charges as %j', (hp, kinds) => {
    const game = until('BossMove', facing('baby', hp));
    expect(game.now.enemies.map(({ kind }) => kind)).toEqual(kinds);
  });
});
