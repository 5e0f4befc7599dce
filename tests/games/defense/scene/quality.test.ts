import { expect, test } from 'vitest';
import { AutoQuality } from '../../../../src/games/defense/scene/quality';

/** The resolutions that a minute of play changes to, on a machine whose frames take `frameMs`. */
function changesOn(frameMs, quality = new AutoQuality()) {
  const changes = [];
  for (let frame = 0, elapsed = 0; elapsed < 60_000; frame++) {
    const length = frameMs(quality.level, frame);
    elapsed += length;
    if (quality.observe(length)) changes.push(quality.level.resolution);
  }
  return changes;
}

test('a fast machine keeps full quality, through the odd long stall', () => {
  const quality = new AutoQuality();
  const stalling = (_, frame) => (frame % 200 === 0 ? 5000 : 16.7);
  expect(changesOn(stalling, quality)).toEqual([]);
  expect(quality.level).toEqual({ resolution: 1, rich: true });
});

test('quality drops only as far as it must', () => {
  expect(changesOn(({ resolution }) => 30 * resolution ** 2)).toEqual([0.75]);
});

test.each([100, 3000])(
  'a machine that takes %i ms a frame ends at the lowest level, and stays',
  (slowest) => {
    const quality = new AutoQuality();
    expect(changesOn(({ resolution }) => slowest * resolution ** 2, quality)).toEqual([0.75, 0.55]);
    expect(quality.level.rich).toBe(false);
  },
);

test('a 30 Hz screen gets its quality back, and is not tried again', () => {
  expect(changesOn(() => 1000 / 30)).toEqual([0.75, 0.55, 1]);
});

test('a machine that slows down later is still noticed', () => {
  expect(changesOn(({ resolution }, frame) => (frame < 1500 ? 16 : 30 * resolution ** 2))).toEqual([0.75]);
});
