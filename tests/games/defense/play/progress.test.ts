import { describe, expect, test } from 'vitest';
import { FEATS } from '../../../../src/games/defense/content/night/feats';
import { MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import {
  isDifficultyOpen,
  isMaskOpen,
  progressAfter,
} from '../../../../src/games/defense/rules/night/progress';
import { bestRun, recordsOn, withClosedRun } from '../../../../src/games/defense/play/records';
import { createScenario } from '../../../../src/games/defense/rules/scenario';
import { DEFENSE } from '../../../../src/games/defense/saveSection';

const MASKS = ['prince', 'tiger', 'earthGod', 'granny', 'farSight', 'zhongKui'];
const FRESH = DEFENSE.fresh.night;
const openMasks = (progress) =>
  MASK_NIGHT.masks.filter((mask) => isMaskOpen(progress, mask)).map(({ id }) => id);
const openLevels = (progress) => [1, 2, 3, 4, 5].filter((level) => isDifficultyOpen(progress, level));

function after({ tally = {}, dawned = false, wave = 1, ...setup }, progress = FRESH) {
  const run = createScenario(MASK_NIGHT, 1, { wave, setup });
  Object.assign(run.night.tally, tally);
  run.night.dawned = dawned;
  return progressAfter(progress, run);
}

describe('progress', () => {
  test('starts with two masks and one difficulty', () => {
    expect([openMasks(FRESH), openLevels(FRESH)]).toEqual([['prince', 'tiger'], [1]]);
  });

  test.each([
    ['earthGod', { tally: { dishes: FEATS.dishes.goal - 1 } }, { tally: { dishes: FEATS.dishes.goal } }],
    ['granny', { tally: { blocks: FEATS.blocks.goal - 1 } }, { tally: { blocks: FEATS.blocks.goal } }],
    ['zhongKui', {}, { dawned: true }],
  ])('opens %s at its feat, and not before', (mask, short, enough) => {
    expect(after(short)).toBe(FRESH);
    expect(openMasks(after(enough))).toEqual(['prince', 'tiger', mask]);
  });

  test('adds the night to the career, and to other nights that are still open', () => {
    const { goal } = FEATS.tenWaves;
    const veteran = { ...FRESH, career: { lateNights: goal - 2 } };
    const run = createScenario(MASK_NIGHT, 1, { wave: 11 });
    expect(openMasks(progressAfter(veteran, run))).not.toContain('farSight');
    expect(openMasks(progressAfter(veteran, run, { others: [{ lateNights: 1 }] }))).toContain('farSight');
  });

  test('stamps a challenge once, and not its mask', () => {
    const won = after({ dawned: true, challenge: 'statues' });
    expect([won.challenges, won.dawns]).toEqual([['statues'], {}]);
    expect(after({ dawned: true, challenge: 'statues' }, won)).toBe(won);
  });

  test('opens each difficulty with a dawn at the one before, and never closes it', () => {
    const first = after({ dawned: true });
    const second = after({ dawned: true, mask: 'tiger', difficulty: 2 }, first);
    expect([first, second].map(openLevels)).toEqual([
      [1, 2],
      [1, 2, 3],
    ]);
    expect(after({ dawned: true, mask: 'tiger' }, second)).toBe(second);
  });

  test('counts dawns in all six masks over many nights', () => {
    const five = MASKS.slice(1).reduce((progress, mask) => after({ dawned: true, mask }, progress), FRESH);
    expect(five.feats).not.toContain('allMasks');
    expect(after({ dawned: true, mask: 'prince' }, five).feats).toContain('allMasks');
  });
});

describe('night records', () => {
  const DAY = 20_813;
  const run = (id, waves, night, playedOn = DAY) => ({
    id,
    rules: 2,
    at: playedOn * 86_400_000,
    assists: { autoFire: false, speedPercent: 100 },
    score: { waves, kills: 1, night: { mask: 'prince', difficulty: 1, day: null, ...night } },
  });
  const closed = (...runs) => runs.reduce((save, each) => withClosedRun(save, each), DEFENSE.fresh);

  test('are kept for each mask, apart from Classic’s', () => {
    const save = closed(run('a', 9), run('b', 4, { mask: 'tiger' }), run('c', 8));
    expect(save.records[2]).toMatchObject({ prince: { best: { id: 'a' } }, tiger: { best: { id: 'b' } } });
    expect(bestRun(save, 'classic')).toBeUndefined();
  });

  test('go to the harder night in a tie', () => {
    const save = closed(run('mild', 15), run('hot', 15, { difficulty: 4 }), run('again', 15));
    expect(save.records[2].prince.best.id).toBe('hot');
  });

  test('of a daily night start afresh each day, and an old night cannot take them', () => {
    const save = closed(run('first', 12, { day: DAY }));
    expect([recordsOn(save, 2, 'daily', DAY).best.id, recordsOn(save, 2, 'daily', DAY + 1).best]).toEqual([
      'first',
      null,
    ]);
    const next = withClosedRun(save, run('second', 2, { day: DAY + 1 }, DAY + 1));
    const late = withClosedRun(next, run('late', 15, { day: DAY }, DAY + 1));
    expect(late.records[2]).toEqual({ daily: { best: next.history[0], bestAssisted: null } });
  });
});
