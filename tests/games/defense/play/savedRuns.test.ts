// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { connectRewards } from '../../../../src/app/rewards';
import { SAVE_FORMAT } from '../../../../src/app/saveFormat';
import { LiveRun } from '../../../../src/games/defense/play/LiveRun';
import { withCheckpoint, withClosedRun } from '../../../../src/games/defense/play/records';
import { reopen, useThreshold } from '../../../../src/games/defense/play/reopening';
import { giveUp, liveRun, restartRun, startClassic, startRun } from '../../../../src/games/defense/play/runs';
import { decodeReplay } from '../../../../src/games/defense/replay/codec';
import { CommandLog } from '../../../../src/games/defense/replay/CommandLog';
import { Playback } from '../../../../src/games/defense/replay/Playback';
import { DEFENSE } from '../../../../src/games/defense/saveSection';
import { loop } from '../../../../src/games/defense/play/loop';
import { useDefense } from '../../../../src/games/defense/store';
import { useRules } from '../../../../src/games/defense/rulesStore';
import { SPROUT, waterOf } from '../../../../src/games/sprout';
import { saves } from '../../../../src/platform/save';
import { parseSave } from '../../../../src/platform/save/format';
import { asVersion7 } from '../../../app/asVersion7';
import { openPage, openTab } from '../../../platform/shelf';

connectRewards();
beforeEach(() => openPage(SAVE_FORMAT));
afterEach(() => loop.release('live'));

const unfinished = () => saves.read(DEFENSE).unfinished;
const play = (ticks) => {
  loop.setPaused(false);
  for (let tick = 0; tick < ticks; tick++) loop.tick();
};

/** Plays a second of a new run, and saves it as a tab does when it loses the focus. */
function begin(seed = 7) {
  startClassic(seed);
  play(60);
  dispatchEvent(new Event('blur'));
  return unfinished()[0];
}

async function stored() {
  await saves.sync();
  return (await openTab(SAVE_FORMAT)).read(DEFENSE);
}

/** Changes the save in another tab. This one is not told. */
async function elsewhere(change) {
  await saves.sync();
  const tab = await openTab(SAVE_FORMAT);
  tab.update(DEFENSE, 'test', (save) =>
    change(save, { ...save.unfinished[0], keeper: 'other', replay: 'NMD1-on' }),
  );
  await tab.sync();
}

test('starting other runs ends none, and each can be continued', async () => {
  for (let seed = 1; seed <= 8; seed++) begin(seed);
  expect(await stored()).toMatchObject({
    history: [],
    unfinished: [8, 7, 6, 5, 4, 3, 2, 1].map((seed) => ({ seed })),
  });
  await reopen(unfinished().at(-1));
  expect([loop.run.seed, loop.run.tick, loop.phase]).toEqual([1, 60, 'paused']);
});

describe.each([
  [
    'played on',
    (save, run) => withCheckpoint(save, { ...run, wave: 8 }),
    { unfinished: [{ wave: 8 }], history: [] },
  ],
  [
    'lost',
    (save, run) => withClosedRun(save, { ...run, wave: 8 }),
    { unfinished: [], history: [{ wave: 8 }] },
  ],
])('a run that another tab has %s', (_, change, left) => {
  test.each([
    ['closes', () => loop.release('live')],
    ['plays on', () => (play(60), dispatchEvent(new Event('blur')))],
    ['restarts', () => (play(60), restartRun())],
    ['gives it up from the list', (shown) => giveUp(shown)],
  ])('stays so when the old tab %s', async (__, act) => {
    const shown = begin();
    await elsewhere(change);
    act(shown);
    expect(await stored()).toMatchObject(left);
  });

  test('stops in the old tab, which says why', async () => {
    const { id } = begin();
    await elsewhere(change);
    await saves.sync();
    expect([liveRun(), useThreshold.getState()]).toEqual([null, { id, is: 'elsewhere' }]);
  });
});

test('a run that is opened and left unplayed is not written', async () => {
  begin();
  await reopen(unfinished()[0]);
  const before = await stored();
  loop.release('live');
  expect(await stored()).toEqual(before);
});

test('a run that will not play back is left as it is', async () => {
  const saved = { ...begin(), replay: 'NMD1-AAAA' };
  await reopen(saved);
  expect([useThreshold.getState(), unfinished().length]).toMatchObject([{ is: 'unplayable' }, 1]);
});

describe('the limit of 12 hours', () => {
  test('ends a run with its result, and its replay can be read', async () => {
    const saved = begin();
    // 10,164 × 255 + 170 commands are ten short of 2,592,000.
    const commands = new CommandLog(Array(10_165).fill(0), [...Array(10_164).fill(255), 170]);
    loop.start(
      loop.run,
      new LiveRun(loop.run, { saved, replay: { ...decodeReplay(saved.replay), commands } }),
    );
    play(9);
    expect(useDefense.getState().result).toBeNull();
    play(50);
    expect(useDefense.getState()).toMatchObject({ phase: 'over', result: { run: { ended: true } } });
    await saves.sync();
    const { save, damaged } = parseSave(saves.exportText(), SAVE_FORMAT);
    expect([damaged, decodeReplay(save.defense.history[0].replay).commands.count]).toEqual([[], 2_592_000]);
  });

  test('costs a save that had passed it only that replay', async () => {
    const text = readFileSync('tests/fixtures/cases/past-twelve-hours.json', 'utf8');
    await openPage(SAVE_FORMAT, text);
    const whole = asVersion7(JSON.parse(text));
    whole.defense.unfinished[0].replay = null;
    expect(JSON.parse(saves.exportText())).toEqual(whole);
    expect(saves.store.getState().damaged).toEqual(['defense.unfinished.0.replay']);
  });
});

describe('a night that has seen dawn', () => {
  async function playToDawn() {
    const replay = decodeReplay(readFileSync('tests/fixtures/replays/night-prince.replay.txt', 'utf8'));
    const playback = new Playback(replay, useRules.getState().all);
    startRun(playback.run.rules, replay.seed, playback.run.setup);
    while (loop.run.phase !== 'dawn' && !playback.finished) loop.apply(playback.takeCommand());
    expect(loop.run.phase).toBe('dawn');
    loop.release('live');
    await saves.sync();
  }
  // 8 for finishing, 1 for each of 15 waves, and the dawn's 10.
  const DAWN_WATER = 8 + 15 + 10;

  test('shows its feats after a reload, and earns its water once when it is given up', async () => {
    await playToDawn();
    const [saved] = unfinished();
    await reopen(saved);
    expect(liveRun().close().run.feats).toEqual(expect.arrayContaining(['firstBoss', 'dawn']));
    expect(waterOf(saves.read(SPROUT))).toBe(DAWN_WATER);
    giveUp(saved);
    expect(waterOf(saves.read(SPROUT))).toBe(DAWN_WATER);
  });

  test('earns its water when it is ended from the list', async () => {
    await playToDawn();
    giveUp(unfinished()[0]);
    expect(waterOf(saves.read(SPROUT))).toBe(DAWN_WATER);
  });
});
