import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  decorationsOut,
  harvested,
  isRipe,
  NEW_GARDEN,
  watched,
  watered,
  waterOf,
} from '../../../src/games/sprout/rules/garden';
import { growthAt, spurtsBetween } from '../../../src/games/sprout/rules/growth';
import { SPROUT } from '../../../src/games/sprout/saveSection';

const run = (id, extra = 12) => ({ grantId: String(id), water: 8 + extra });
const after = (...runs) => runs.reduce(watered, NEW_GARDEN);
const stageOf = (garden) => growthAt(waterOf(garden)).stage;
const ordinary = (count) => Array.from({ length: count }, (_, index) => run(index));
const inFlower = { ...NEW_GARDEN, shown: 150 };

describe('growth', () => {
  test('the first run makes the seed sprout, however it went', () => {
    expect(stageOf(NEW_GARDEN)).toBe(0);
    for (const extra of [0, 1, 12]) expect(stageOf(after(run(1, extra)))).toBe(1);
  });

  test('eight ordinary runs reach the flower, and seven do not', () => {
    expect([7, 8].map((count) => stageOf(after(...ordinary(count))))).toEqual([3, 4]);
  });

  test('a watering that crosses two stages shows each of them', () => {
    expect(spurtsBetween(0, 40).map(({ kind, to }) => [kind, to.stage, to.progress])).toEqual([
      ['watering', 0, 1],
      ['newStage', 1, 1],
      ['newStage', 2, 0.2],
    ]);
    expect(spurtsBetween(30, 40)).toMatchObject([{ kind: 'watering', water: 40 }]);
  });
});

describe('water', () => {
  test('is granted once for an outcome, even after a harvest', () => {
    const once = after(...ordinary(8));
    expect(watered(once, run(3, 40))).toBe(once);
    expect(waterOf(watered(harvested(once, 0, 5), run(3)))).toBe(10);
  });

  test('queues up until it has been watched', () => {
    const garden = after(run(1, 0), run(2, 2));
    expect(garden).toMatchObject({ shown: 0, queue: [8, 18] });
    expect(watched(garden, 0, 8)).toMatchObject({ shown: 8, queue: [18] });
  });

  test('is not marked as seen by a tab that watched the plant before', () => {
    const replanted = harvested({ ...NEW_GARDEN, shown: 158 }, 0, 5);
    expect(watched(replanted, 0, 8)).toBe(replanted);
  });

  test('is never lost or doubled, in any order of games, watching and harvests', () => {
    const move = fc.oneof(fc.tuple(fc.nat(30), fc.nat(50)), fc.constantFrom('watch', 'harvest'));
    const conserved = fc.property(fc.array(move, { maxLength: 80, size: 'max' }), (moves) => {
      let garden = NEW_GARDEN;
      const earned = new Map();
      for (const [index, next] of moves.entries()) {
        if (next === 'watch') garden = watched(garden, garden.harvests, garden.queue[0]);
        else if (next === 'harvest') garden = harvested(garden, index, index);
        else {
          if (!earned.has(next[0])) earned.set(next[0], 8 + next[1]);
          garden = watered(garden, run(...next));
        }
      }
      expect(waterOf(garden) + 150 * garden.harvests).toBe([...earned.values()].reduce((a, b) => a + b, 0));
      expect(SPROUT.schema.parse(garden)).toEqual(garden);
    });
    fc.assert(conserved, { seed: 7 });
  });
});

describe('a harvest', () => {
  test('needs a flower', () => {
    const lush = { ...NEW_GARDEN, shown: 149 };
    expect([isRipe(lush), harvested(lush, 0, 5)]).toEqual([false, lush]);
  });

  test('dates the flower in the album, and gives a new seed the spare water', () => {
    const garden = harvested({ ...NEW_GARDEN, shown: 140, queue: [170] }, 1234, 99);
    expect(garden).toMatchObject({
      album: [{ ...NEW_GARDEN.plant, at: 1234 }],
      plant: { seed: 99 },
      shown: 0,
      queue: [20],
    });
  });

  test('brings eight colours before one comes again', () => {
    let garden = inFlower;
    for (let seed = 0; seed < 8; seed++) garden = { ...harvested(garden, 0, seed), shown: 150 };
    expect(new Set(garden.album.map(({ flower }) => flower)).size).toBe(8);
  });

  test('earns the next decoration, which can be put away', () => {
    const out = (changes) => decorationsOut({ ...NEW_GARDEN, ...changes }, ['a', 'b', 'c']);
    expect([0, 2, 9].map((harvests) => out({ harvests }))).toEqual([[], ['a', 'b'], ['a', 'b', 'c']]);
    expect(out({ harvests: 2, putAway: ['a'] })).toEqual(['b']);
  });
});

test('a save whose queue runs backwards is refused', () => {
  expect(SPROUT.schema.safeParse({ ...NEW_GARDEN, shown: 20, queue: [30, 25] }).success).toBe(false);
});
