import { describe, expect, test } from 'vitest';
import {
  beatsRecord,
  bestRun,
  recordsOn,
  withCheckpoint,
  withClosedRun,
} from '../../../../src/games/defense/play/records';
import { DEFENSE } from '../../../../src/games/defense/saveSection';

const run = (id, waves = 1, kills = 1, assists = {}) => ({
  id: String(id),
  rules: 1,
  score: { waves, kills },
  assists: { autoFire: false, speedPercent: 100, ...assists },
});
const closed = (...runs) => runs.reduce((save, each) => withClosedRun(save, each), DEFENSE.fresh);
const saved = (...runs) => runs.reduce((save, each) => withCheckpoint(save, each), DEFENSE.fresh);
const records = (save, rules = 1) => recordsOn(save, rules, 'classic');
const ids = (runs) => runs.map(({ id }) => id).join(' ');

describe('the history', () => {
  test('keeps the last 25, newest first, and the best outlives it', () => {
    const save = closed(run('best', 9), ...Array.from({ length: 25 }, (_, index) => run(index + 1)));
    expect(save.history).toHaveLength(25);
    expect([save.history[0].id, save.history[24].id]).toEqual(['25', '1']);
    expect(records(save).best.id).toBe('best');
  });

  test('holds a run once, though it is filed twice', () => {
    expect(ids(closed(run('a'), run('b'), run('a')).history)).toBe('a b');
  });
});

describe('the record', () => {
  test.each([
    [6, 0, true],
    [5, 31, true],
    [5, 30, false],
    [4, 99, false],
  ])('of 5 waves and 30 kills falls to %i and %i: %s', (waves, kills, falls) => {
    const [holder, rival] = [run('holder', 5, 30), run('rival', waves, kills)];
    expect(beatsRecord(closed(holder), rival)).toBe(falls);
    expect(records(closed(holder, rival)).best).toEqual(falls ? rival : holder);
  });

  test('is kept for each rule set, and the title shows the newest', () => {
    const [old, later] = [run('old', 9), { ...run('later', 2), rules: 3 }];
    const save = closed(old, later);
    expect([records(save).best, records(save, 3).best, bestRun(save, 'classic')]).toEqual([
      old,
      later,
      later,
    ]);
  });

  test('is not set by a run that scored nothing', () => {
    expect(records(closed(run('a', 0, 0)))).toEqual({ best: null, bestAssisted: null });
  });

  test.each([{ autoFire: true }, { speedPercent: 90 }])('with %o is kept apart', (assists) => {
    const best = run('plain', 5);
    for (const bestAssisted of [run('worse', 2, 1, assists), run('better', 9, 1, assists)]) {
      expect(records(closed(best, bestAssisted))).toEqual({ best, bestAssisted });
    }
  });
});

describe('an unfinished run', () => {
  test('replaces its own last checkpoint, goes first, and sets no record', () => {
    const save = saved(run('a', 1), run('b'), run('a', 2));
    expect(save.unfinished).toEqual([run('a', 2), run('b')]);
    expect(save).toMatchObject({ history: [], records: {} });
  });

  test('leaves the list when it is closed', () => {
    expect(withClosedRun(saved(run('a')), run('a'))).toMatchObject({ unfinished: [], history: [run('a')] });
  });

  test('is never pushed out by others', () => {
    const save = saved(...Array.from({ length: 40 }, (_, id) => run(id)));
    expect([save.unfinished.length, save.history]).toEqual([40, []]);
  });
});
