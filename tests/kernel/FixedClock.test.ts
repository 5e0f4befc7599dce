import { expect, test } from 'vitest';
import { FixedClock, ticksIn } from '../../src/kernel/FixedClock';

function ticksInTenSeconds(hertz, speed = 1) {
  const clock = new FixedClock();
  const frames = Array.from({ length: hertz * 10 }, () => clock.ticksFor(1000 / hertz, speed));
  return frames.reduce((sum, ticks) => sum + ticks);
}

test.each([30, 60, 75, 144, 240])('ten seconds at %i Hz are 600 ticks', (hertz) => {
  expect(ticksInTenSeconds(hertz)).toBe(600);
});

test('speed scales game time', () => {
  expect(ticksInTenSeconds(60, 0.5)).toBe(300);
  expect(ticksInTenSeconds(60, 8)).toBe(4800);
});

test('what is left of a frame is the progress toward the next tick', () => {
  const clock = new FixedClock();
  expect(clock.ticksFor(25)).toBe(1);
  expect(clock.progress).toBeCloseTo(0.5);
});

test('a five-second frame counts as a tenth of a second, and leaves no debt', () => {
  const clock = new FixedClock();
  expect([5000, 1000 / 60, 1000 / 60].map((frame) => clock.ticksFor(frame))).toEqual([6, 1, 1]);
});

test('a frame of negative length takes nothing back', () => {
  const clock = new FixedClock();
  expect([10, -500, 10].map((frame) => clock.ticksFor(frame))).toEqual([0, 0, 1]);
});

test('durations round to the nearest tick', () => {
  expect([200, 3000, 8, 9].map(ticksIn)).toEqual([12, 180, 0, 1]);
});
