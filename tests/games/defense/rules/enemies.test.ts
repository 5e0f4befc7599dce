import { describe, expect, test } from 'vitest';
import { enemy, play, seeds } from './play';

const ELITES = ['red', 'green', 'blue'];
const hpsAt = (wave, kinds) => play({ wave, enemies: kinds.map((kind) => enemy(kind)) }).hps;

describe('HP', () => {
  test.each([
    [1, 1, 2],
    [2, 1, 3],
    [5, 1, 4],
    [10, 1, 7],
    [15, 1, 10],
    [34, 1, 22],
    [35, 2, 22],
    [101, 4, 62],
  ])('at wave %i is %i for a ghost and %i for each elite', (wave, ghost, elite) => {
    expect(hpsAt(wave, ['ghost', ...ELITES])).toEqual([ghost, elite, elite, elite]);
  });

  test.each([
    [5, 10, 10, 6],
    [10, 18, 18, 11],
    [15, 25, 25, 16],
    [20, 33, 33, 21],
  ])('at wave %i is %i for the Starved, %i for the Frenzied and %i for the Baby', (wave, ...hps) => {
    expect(hpsAt(wave, ['starved', 'frenzied', 'baby'])).toEqual(hps);
  });
});

describe('walking', () => {
  test.each([
    ['ghost', 150],
    ['red', 120],
    ['green', 120],
    ['blue', 120],
    ['starved', 90],
    ['baby', 210],
  ])('a %s goes straight left at %i px/s', (kind, speed) => {
    const game = play({ wave: 15, enemies: [enemy(kind, { x: 1900, y: 300 })] });
    expect(game.wait(60).now.enemies).toMatchObject([{ x: 1900 - speed, y: 300 }]);
  });

  test.each([
    [300, 390, 826],
    [700, 610, 214],
  ])('the Frenzied from y = %i goes 90 px/s both ways, and bounces between 214 and 826', (y, next, edge) => {
    const game = play({ enemies: [enemy('frenzied', { x: 1950, y })] });
    expect(game.wait(60).now.enemies).toMatchObject([{ x: 1860, y: next }]);
    const path = seeds(800).map(() => game.wait().now.enemies[0].y);
    expect(Math.min(...path)).toBeOneOf([214, 215]);
    expect(Math.max(...path)).toBeOneOf([825, 826]);
    const bounce = path.findIndex((each) => Math.abs(each - edge) <= 1);
    expect(Math.abs(path[bounce + 60] - edge)).toBeOneOf([89, 90, 91]);
  });
});
