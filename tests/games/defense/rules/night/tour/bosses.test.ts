import { describe, expect, test } from 'vitest';
import { FULL } from '../../play';
import { FIRE, foodIn, until } from '../night';
import { coinsIn, ghostsIn, stall } from '../service/stall';
import { BOSSES, bossOf, face, fighting, hurt, nextDangers, SECOND, seenBoss, serveCourse } from './touring';

const countOf = (game, wanted) => game.now.enemies.filter(({ kind }) => kind === wanted).length;

describe.each(BOSSES)('%s', (kind) => {
  test('cannot be hurt past the end of a phase, where it orders a course', () => {
    const game = fighting(kind);
    expect(seenBoss(game.wait()).order).toBeNull();
    hurt(game);
    expect(seenBoss(game.wait())).toMatchObject({ hp: 600, order: expect.any(String) });
    expect(hurt(game, 50)).toBe(0);
  });

  test('leaves content after three different courses, each of which pays and raises the streak', () => {
    const game = fighting(kind, 1, { charms: ['steady'] });
    const [courses, deaths] = [game.record('CourseServed'), game.record('EnemyDeath')];
    for (let course = 0; course < 3; course++) serveCourse(game);
    expect(new Set(courses.map(({ order }) => order)).size).toBe(3);
    expect(Math.min(...courses.map(({ tip }) => tip))).toBeGreaterThan(3);
    expect(deaths.find((death) => death.kind === kind).served).toBe(courses[2].order);
    expect(game.now.night.streak).toBe(4);
  });

  test('wins back HP when it is kept waiting, and is then fought to the next phase with no tip', () => {
    const game = fighting(kind);
    hurt(game);
    until('BossSnubbed', game);
    expect(seenBoss(game)).toMatchObject({ hp: 750, order: null });
    hurt(game);
    expect(bossOf(game.wait()).status.phase).toBe(1);
    expect(coinsIn(game)).toEqual([]);
  });

  test('can be chased off only after it has waited in vain for its last course', () => {
    const game = fighting(kind, 3);
    hurt(game);
    expect(bossOf(game.wait())).toBeDefined();
    hurt(until('BossSnubbed', game));
    expect(bossOf(game.wait())).toBeUndefined();
  });

  test.each([1, 2, 3])(
    'in phase %i goes for a vendor who stands still, after a warning of 0.8 s',
    (phase) => {
      const game = fighting(kind, phase);
      game.ticksUntil(({ night }) => night.dangers.length + night.warnings.length > 0);
      expect(game.ticksUntil(({ night }) => night.stunned)).toBeGreaterThanOrEqual(0.8 * SECOND);
    },
  );
});

test('a boss tires as a phase drags on, and is fresh for the next', () => {
  const game = fighting('mosina');
  const fresh = hurt(game, 10);
  expect(hurt(game.wait(11 * SECOND), 10)).toBeCloseTo(2 * fresh);
  expect(hurt(serveCourse(game).wait(3 * SECOND), 10)).toBe(fresh);
});

test('a wrong dish is no course', () => {
  const game = fighting('starved');
  hurt(game);
  const wrong = seenBoss(game.wait()).order === 'platter' ? 'stinkyTofu' : 'platter';
  face(game, bossOf(game));
  expect(seenBoss(game.serve(wrong))).toMatchObject({ hp: 600, order: expect.any(String) });
});

test('a boss enters alone, when the street has emptied', () => {
  const game = stall({ wave: 5, spawns: true, lives: 999, stock: FULL });
  game.ticksUntil(({ enemies }) => enemies.some(({ kind }) => kind === 'starved'));
  expect(game.now.enemies).toHaveLength(1);
  expect(game.run.unspawned).toBe(0);
});

describe('the Starved', () => {
  test.each([
    [1, 2],
    [2, 2],
    [3, 6],
  ])('in phase %i spits as many bones, and inhales %i food', (phase, food) => {
    const game = fighting('starved', phase);
    expect(nextDangers(game)).toHaveLength(phase);
    until('FoodConsumed', game);
    expect(foodIn(game)).toBe(18 - food);
  });

  test('is stopped by a hard blow as he inhales', () => {
    const game = fighting('starved');
    game.ticksUntil(({ night }) => night.warnings.length > 0);
    hurt(game, 60);
    expect(seenBoss(game.wait(2)).doing).toBe('dizzy');
    expect(foodIn(game.wait(3 * SECOND))).toBe(18);
  });
});

describe('the Frenzied', () => {
  test.each([
    [1, [520]],
    [2, [214, 520, 826]],
    [3, [214, 520, 673, 826]],
  ])('in phase %i throws down the rows %j', (phase, rows) => {
    expect(
      fighting('frenzied', phase)
        .wait()
        .now.night.warnings.map(({ y }) => y),
    ).toEqual(rows);
  });

  test('parries, until he has thrown', () => {
    const game = fighting('frenzied').wait();
    const parried = hurt(game, 10);
    expect(hurt(until('BossMove', game), 10)).toBeCloseTo(3 * parried);
  });
});

describe('the Baby', () => {
  const nodding = (phase) => {
    const game = fighting('baby', phase);
    game.ticksUntil(() => seenBoss(game).doing === 'nodding');
    return game;
  };

  test.each([1, 2, 3])('in phase %i, left alone, falls asleep and takes double damage', (phase) => {
    const game = nodding(phase).wait(2.8 * SECOND - 1);
    const awake = hurt(game, 10);
    expect(hurt(until('BossMove', game), 10) / awake).toBeCloseTo(2, 1);
  });

  test('woken by a shot, wails for imps, but not by one that was already on its way', () => {
    const game = nodding(1);
    game.ticksUntil(({ night }) => !night.stunned);
    face(game, bossOf(game));
    expect(countOf(game.hold(FIRE), 'imp')).toBe(0);
    game.wait(1.6 * SECOND).ticksUntil(({ night }) => !night.stunned);
    face(game, bossOf(game));
    expect(countOf(game.hold(FIRE), 'imp')).toBe(3);
  });

  test.each([
    [1, false],
    [2, true],
    [3, true],
  ])('in phase %i sheds as many tears; charges: %s', (phase, charges) => {
    const game = fighting('baby', phase);
    expect(nextDangers(game)).toHaveLength(phase);
    const strides = Array.from({ length: 20 * SECOND }, () => bossOf(game).x - bossOf(game.wait()).x);
    expect(Math.max(...strides) > 10).toBe(charges);
  });
});

describe('the Captain', () => {
  test.each([1, 2, 3])('in phase %i dives out of reach, and comes up winded where the mark was', (phase) => {
    const game = fighting('captain', phase);
    expect(nextDangers(game)).toHaveLength(phase);
    const marked = until('TrickPlayed', game).now.night.dangers.at(-1);
    const { hp } = bossOf(game.wait());
    face(game, bossOf(game));
    expect(seenBoss(game.hold(FIRE))).toMatchObject({ hp, doing: 'away' });
    game.ticksUntil(() => seenBoss(game).doing !== 'away');
    expect(seenBoss(game)).toMatchObject({ y: marked.y, doing: 'dizzy' });
    expect(marked.y).not.toBe(520);
    expect(countOf(game, 'crab')).toBe(phase - 1);
  });
});

describe('Mosina', () => {
  test.each([
    [1, 1],
    [2, 2],
    [3, 2],
  ])('in phase %i stands among %i copies, each in a row of its own', (phase, copies) => {
    const game = until('TrickPlayed', fighting('mosina', phase));
    expect(countOf(game, 'double')).toBe(copies);
    expect(new Set(ghostsIn(game).map(({ y }) => y)).size).toBe(copies + 1);
    expect(nextDangers(game)).toHaveLength(phase);
  });

  test('a copy that is shot throws a stone, and costs the real one nothing', () => {
    const game = until('TrickPlayed', fighting('mosina'));
    face(
      game,
      game.now.enemies.find(({ kind }) => kind === 'double'),
    );
    game.hold(FIRE, 4);
    expect([countOf(game, 'double'), game.now.night.dangers.length, seenBoss(game).hp]).toEqual([0, 1, 900]);
  });

  test('its copies go when it does', () => {
    const game = until('TrickPlayed', fighting('mosina', 3));
    expect(ghostsIn(serveCourse(game).wait(2))).toEqual([]);
  });
});
