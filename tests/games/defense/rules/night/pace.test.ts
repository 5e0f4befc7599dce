import { describe, expect, test } from 'vitest';
import { scoreOf } from '../../../../../src/games/defense/rules/snapshot';
import { seeds } from '../play';
import {
  arrivalsOf,
  atLine,
  cleared,
  FIRE,
  formationsIn,
  MASKS,
  MOVE,
  night,
  SEEDED,
  watchWave,
} from './night';

const [PLAY_ON, CLOSE_UP, REROLL] = [0, 1, 3];
const BOSSES = ['starved', 'frenzied', 'baby'];

/** Waves 1 to 16, for each of a few seeds. */
const NIGHTS = seeds(4).map((seed) => seeds(16).map((index) => arrivalsOf({ wave: index + 1 }, seed)));
const bossesIn = (arrivals) => arrivals.map(({ kind }) => kind).filter((kind) => BOSSES.includes(kind));

describe('formations', () => {
  test('begin 0.3 s into every wave', () => {
    expect(new Set(NIGHTS.flat().map(([first]) => first.tick))).toEqual(new Set([18]));
  });

  test.each(MASKS)('give %s a ghost on the screen within 3 s', (mask) => {
    const game = night({ mask, spawns: true });
    expect(game.ticksUntil(({ enemies }) => enemies.some(({ x }) => x + 77 <= 1920))).toBeLessThan(180);
  });

  test('march on five rows, 153 px apart', () => {
    expect(new Set(NIGHTS.flat(2).map(({ y }) => y))).toEqual(new Set([214, 367, 520, 673, 826]));
  });

  test('number six a wave, and one more every fifth wave', () => {
    const counts = [6, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 9, 9];
    expect(NIGHTS.map((waves) => waves.map(formationsIn))).toEqual(NIGHTS.map(() => counts));
  });

  test.each([
    ['ghost', 1],
    ['paperFace', 2],
    ['stack', 3],
    ['thief', 4],
    ['potLid', 6],
    ['dodger', 7],
    ['drummer', 8],
  ])('first bring %s in wave %i', (wanted, wave) => {
    const firsts = NIGHTS.map(
      (waves) => 1 + waves.findIndex((all) => all.some(({ kind }) => kind === wanted)),
    );
    expect(firsts).toEqual(NIGHTS.map(() => wave));
  });

  test('bring all three foods in wave 1, and nothing masked', () => {
    const kinds = NIGHTS.flatMap(([first]) => first.map(({ kind }) => kind));
    expect(new Set(kinds)).toEqual(new Set(['ghost', 'red', 'green', 'blue']));
  });

  test('bring a boss in waves 5 and 10, all three in wave 15, and none between', () => {
    const bosses = seeds(16).map(
      (index) => ({ 5: ['starved'], 10: ['frenzied'], 15: BOSSES })[index + 1] ?? [],
    );
    expect(NIGHTS.map((waves) => waves.map(bossesIn))).toEqual(NIGHTS.map(() => bosses));
  });

  test('differ from seed to seed', () => {
    expect(new Set(NIGHTS.map((waves) => JSON.stringify(waves[0]))).size).toBe(4);
  });

  test('and twists are the same for a seed, whatever the player does', () => {
    const playThrough = (scenario, command, picks) => {
      const game = night({ ...scenario, ...SEEDED, spawns: true }, 7);
      return seeds(9).map(() => {
        const wave = { twist: game.now.night.twist, arrivals: watchWave(game, command) };
        for (const pick of picks) game.pick(pick);
        // Stands in for the chances that a fight draws.
        if (picks.length > 1) game.run.random.next();
        return wave;
      });
    };
    const idle = playThrough({}, {}, [0]);
    expect(playThrough({ mask: 'zhongKui' }, { ...FIRE, ...MOVE, moveY: 1 }, [REROLL, 2])).toEqual(idle);
    expect(idle.filter(({ twist }) => twist)).toHaveLength(2);
  });
});

test('a wave does not end between two formations', () => {
  const game = night({ spawns: true });
  const ends = game.record('WaveComplete');
  expect([formationsIn(watchWave(game)), ends]).toEqual([6, [{ waveNumber: 1 }]]);
});

describe('dawn', () => {
  test.each([
    [14, 'picking'],
    [15, 'dawn'],
    [16, 'picking'],
    [30, 'picking'],
  ])('after wave %i: the phase is %s', (wave, phase) => {
    expect(cleared({ wave }).now.phase).toBe(phase);
  });

  test('waits for an answer, with the clock stopped', () => {
    const game = cleared({ wave: 15 });
    const { now } = game;
    expect(game.hold(FIRE, 60).pick(2).pick(REROLL).now).toEqual(now);
  });

  test('ends the run with 15 waves when you close up', () => {
    const game = cleared({ wave: 15 }).pick(CLOSE_UP);
    expect(game.now).toMatchObject({ phase: 'over', lives: 5 });
    expect(scoreOf(game.run)).toMatchObject({ waves: 15, night: { dawn: true } });
  });

  test('leads to a card and wave 16 when you play on', () => {
    const game = cleared({ wave: 15 }).pick(PLAY_ON);
    expect([game.now.phase, game.now.offers.length]).toEqual(['picking', 3]);
    expect(game.pick().now).toMatchObject({ phase: 'playing', wave: 16 });
    expect(scoreOf(game.run)).toMatchObject({ waves: 15, night: { dawn: true } });
  });

  test('does not come if the last ghost takes the last life', () => {
    const game = night({ wave: 15, lives: 1, enemies: [atLine()] }).wait();
    expect(game.now.phase).toBe('over');
    expect(scoreOf(game.run)).toMatchObject({ waves: 14, night: { dawn: false } });
  });
});
