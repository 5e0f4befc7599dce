import { expect, test } from 'vitest';
import { Random } from '../../src/kernel/Random';

function draws(seed, length, draw = (random) => random.next()) {
  const random = new Random(seed);
  return Array.from({ length }, () => draw(random));
}

test('it draws the Mulberry32 sequence, which every replay depends on', () => {
  expect(draws(1, 3)).toEqual([0.6270739405881613, 0.002735721180215478, 0.5274470399599522]);
});

test.each([0, 7, 4_294_967_295])('seed %i repeats itself, within 0 and 1, unlike its neighbour', (seed) => {
  expect(draws(seed, 500)).toEqual(draws(seed, 500));
  expect(draws(seed, 500)).not.toEqual(draws(seed ^ 1, 500));
  expect(draws(seed, 500).filter((value) => value < 0 || value >= 1)).toEqual([]);
});

test('between includes both ends, and nothing else', () => {
  expect(new Set(draws(3, 200, (random) => random.between(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
});

test('pick favours no item', () => {
  const picks = draws(5, 9000, (random) => random.pick([0, 1, 2]));
  for (const item of [0, 1, 2]) {
    expect(picks.filter((pick) => pick === item).length / 9000).toBeCloseTo(0.333, 1);
  }
});

test('take empties a list without repeats, then refuses', () => {
  const items = ['a', 'b', 'c'];
  expect(new Set(draws(9, 3, (random) => random.take(items)))).toEqual(new Set(['a', 'b', 'c']));
  expect(() => new Random(9).take(items)).toThrow(RangeError);
});
