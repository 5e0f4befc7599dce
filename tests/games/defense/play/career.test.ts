// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { SAVE_FORMAT } from '../../../../src/app/saveFormat';
import { sightOf } from '../../../../src/games/defense/bots/bot';
import { loop } from '../../../../src/games/defense/play/loop';
import { bestRun } from '../../../../src/games/defense/play/records';
import { enterRoute, reopen } from '../../../../src/games/defense/play/reopening';
import { giveUp, liveRun, startAgain, startRun, startSame } from '../../../../src/games/defense/play/runs';
import { daysRunning } from '../../../../src/games/defense/rules/night/progress';
import { dailyUnder, setNightOf } from '../../../../src/games/defense/rules/night/setup';
import { idsOf } from '../../../../src/games/defense/rules/ruleSet';
import { MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import { snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { DEFENSE } from '../../../../src/games/defense/saveSection';
import { saves } from '../../../../src/platform/save';
import { openPage, openTab } from '../../../platform/shelf';
import { nightExpert } from '../replay/recordings';

const DAY = 21_000;
const TIGER = { mask: 'tiger', difficulty: 1, day: null };
const RIVAL = { name: 'Mei', takings: 90, waves: 2, dawn: false, assisted: false, byWave: [20, 90] };
const save = () => saves.read(DEFENSE);
const setDay = (day) => vi.spyOn(Date, 'now').mockReturnValue(day * 86_400_000 + 1000);

function playUntil(wave) {
  const bot = nightExpert('fire');
  while (loop.run.wave < wave && loop.run.phase !== 'over') loop.apply(bot(() => sightOf(loop.run)));
}

beforeEach(() => openPage(SAVE_FORMAT));
afterEach(() => {
  loop.release('live');
  vi.restoreAllMocks();
});

test('a first night leaves out what is not earned, and resumes the same after that is earned', async () => {
  await enterRoute('night');
  playUntil(4);
  const before = snapshotOf(loop.run);
  loop.release('live');
  expect([before.night.locked.includes('iceCart'), save().night.feats.includes('firstTable')]).toEqual([
    true,
    true,
  ]);
  await reopen(save().unfinished[0]);
  expect(snapshotOf(loop.run)).toEqual(before);
  startAgain(liveRun().close().run);
  expect(loop.run.night.setup.locked).not.toContain('iceCart');
});

test('a night joins the career once, however often it is resumed or ended', async () => {
  startRun(MASK_NIGHT, 7, TIGER);
  playUntil(3);
  loop.release('live');
  await reopen(save().unfinished[0]);
  playUntil(4);
  const { served } = loop.run.service;
  loop.release('live');
  const [saved] = save().unfinished;
  giveUp(saved);
  giveUp(saved);
  await saves.sync();
  expect((await openTab(SAVE_FORMAT)).read(DEFENSE).night.career).toMatchObject({
    nights: 1,
    waves: 3,
    served,
  });
});

test('unfinished nights count toward a feat, each once', () => {
  const twoNightsAfter = (seed) => {
    startRun(MASK_NIGHT, seed, TIGER);
    playUntil(5);
    return save().night.feats.includes('twoNights');
  };
  expect([7, 8].map(twoNightsAfter)).toEqual([false, true]);
});

describe('a friend’s night', () => {
  const LENT = { mask: 'zhongKui', difficulty: 4, day: null };
  const lent = (setup = LENT) => {
    startRun(MASK_NIGHT, 7, setup, RIVAL);
    playUntil(2);
  };

  test('keeps its rival when it is resumed, or raced again', async () => {
    lent();
    loop.release('live');
    await reopen(save().unfinished[0]);
    startSame(liveRun().close().run);
    expect([liveRun().rival, loop.run.seed, loop.run.night.setup]).toEqual([RIVAL, 7, LENT]);
  });

  test.each([
    [LENT, 'prince'],
    [{ ...LENT, mask: 'tiger' }, 'tiger'],
  ])('in %j lends nothing to the next, which is in %s', (setup, mask) => {
    lent(setup);
    startAgain(liveRun().close().run);
    expect(loop.run.night.setup).toEqual({
      mask,
      difficulty: 1,
      day: null,
      locked: expect.arrayContaining(['grocer']),
    });
    expect(liveRun().rival).toBeUndefined();
  });
});

test('a challenge has a board of its own, and is played again as itself', () => {
  const { seed, setup } = setNightOf(MASK_NIGHT.challenges[1]);
  startRun(MASK_NIGHT, seed, setup);
  playUntil(3);
  startAgain(liveRun().close().run);
  expect([loop.run.seed, loop.run.night.setup]).toEqual([seed, setup]);
  expect([Object.keys(save().records[3]), bestRun(save(), 'night')]).toEqual([
    ['challenge:threeRounds'],
    undefined,
  ]);
});

describe('the daily night', () => {
  function playDaily(day, today = day) {
    setDay(today);
    const { seed, setup } = dailyUnder(MASK_NIGHT, day);
    startRun(MASK_NIGHT, seed, setup);
    playUntil(2);
    return liveRun().close().run;
  }
  const runningAfter = ([day, today = day]) => (
    playDaily(DAY + day, DAY + today),
    daysRunning(save().night, DAY + today)
  );

  test.each([0, 1])('is followed by today’s, %i days later', (later) => {
    const played = playDaily(DAY);
    setDay(DAY + later);
    startAgain(played);
    const { seed, setup } = dailyUnder(MASK_NIGHT, DAY + later);
    expect([loop.run.seed, loop.run.night.setup]).toEqual([seed, setup]);
  });

  test('counts each day once, and starts again after a gap', () => {
    expect([[0], [0], [1], [2, 3], [3], [5]].map(runningAfter)).toEqual([1, 1, 2, 3, 4, 1]);
    expect([6, 7].map((day) => daysRunning(save().night, DAY + day))).toEqual([1, 0]);
  });

  test('of another week, or of a day to come, counts for nothing', () => {
    expect(
      [
        [-7, 0],
        [1, 0],
      ].map(runningAfter),
    ).toEqual([0, 0]);
  });
});

describe('a version 6 save', () => {
  const v6 = () => JSON.parse(readFileSync('tests/fixtures/saves/v6.json', 'utf8'));
  const NEVER = { choice: { mask: 'prince', difficulty: 1 }, records: {}, dawns: {}, feats: [] };
  const { history } = v6().defense;
  const classic = history.filter(({ score }) => !score.night);

  test.each([
    ['feats and records', {}, 0],
    ['one lost night', { night: NEVER, history }, 0],
    [
      'one night begun',
      { night: NEVER, history: classic, unfinished: history.filter(({ score }) => score.night) },
      0,
    ],
    ['only Classic', { night: NEVER, history: classic }, 23],
  ])('with %s then lacks the cards that it never had', async (_, defense, lacked) => {
    const old = v6();
    await openPage(SAVE_FORMAT, JSON.stringify({ ...old, defense: { ...old.defense, ...defense } }));
    startAgain({ score: { night: TIGER } });
    expect(loop.run.night.setup.locked.filter((id) => idsOf(MASK_NIGHT.upgrades).includes(id))).toHaveLength(
      lacked,
    );
  });
});
