import { expect, test } from 'vitest';
import { Vector } from '../../src/kernel/Vector';

const at = (x, y) => new Vector(x, y);

test('coordinates are rounded to whole pixels, and never to minus zero', () => {
  expect(at(1.4, 1.5)).toEqual({ x: 1, y: 2 });
  expect(at(-1.6, -0.2)).toEqual({ x: -2, y: 0 });
});

test('sums, differences and multiples are rounded vectors', () => {
  expect(at(3, 4).add(at(10, -20))).toStrictEqual(at(13, -16));
  expect(at(3, 4).subtract(at(10, -20))).toStrictEqual(at(-7, 24));
  expect(at(3, 4).multiply(0.5)).toStrictEqual(at(2, 2));
});

test('lengths, distances and dot products are whole numbers', () => {
  expect(at(3, 4).magnitude()).toBe(5);
  expect(at(2, 2).magnitude()).toBe(3);
  expect(at(1, 1).distance(at(7, 9))).toBe(10);
  expect(at(1, 1).distance(at(2, 2))).toBe(1);
  expect(at(3, 4).dot(at(2, -5))).toBe(-14);
  expect(at(0, 0).dot(at(-1, -1))).toBe(0);
});

test.each([
  [250, 0, 1, 0],
  [1, -9, 0, -1],
  [3, 4, 1, 1],
  [0, 0, 0, 0],
])('(%i, %i) normalises to (%i, %i)', (x, y, unitX, unitY) => {
  expect(at(x, y).normalize()).toStrictEqual(at(unitX, unitY));
});

test('a vector cannot be changed, and every operation makes a new one', () => {
  const unit = at(1, 0);
  expect(() => Object.assign(unit, { x: 9 })).toThrow(TypeError);
  for (const same of [unit.add(at(0, 0)), unit.subtract(at(0, 0)), unit.multiply(1), unit.normalize()]) {
    expect(same).toEqual({ x: 1, y: 0 });
    expect(same).not.toBe(unit);
  }
});

test.each(['add', 'subtract', 'distance', 'dot'])('%s refuses null and undefined', (operation) => {
  expect(() => at(1, 2)[operation](null)).toThrow(TypeError);
  expect(() => at(1, 2)[operation](undefined)).toThrow(TypeError);
});

test.each([
  [null, TypeError],
  [undefined, TypeError],
  [NaN, TypeError],
  [Infinity, RangeError],
  [-Infinity, RangeError],
])('%s is refused as a coordinate and as a scalar', (value, error) => {
  expect(() => at(value, 0)).toThrow(error);
  expect(() => at(0, value)).toThrow(error);
  expect(() => at(1, 2).multiply(value)).toThrow(error);
});
