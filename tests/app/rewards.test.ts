// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test } from 'vitest';
import { connectRewards } from '../../src/app/rewards';
import { SAVE_FORMAT } from '../../src/app/saveFormat';
import { LiveRun } from '../../src/games/defense/play/LiveRun';
import {
  liveRun,
  reopenRun,
  restartRun,
  startClassic,
  startScenario,
} from '../../src/games/defense/play/runs';
import { decodeReplay } from '../../src/games/defense/replay/codec';
import { Playback } from '../../src/games/defense/replay/Playback';
import { pickCommand } from '../../src/games/defense/rules/command';
import { DEFENSE } from '../../src/games/defense/saveSection';
import { loop, usePlayfield, useRules } from '../../src/games/defense/store';
import { Innkeeper } from '../../src/games/inn/Innkeeper';
import { SPROUT, waterOf } from '../../src/games/sprout';
import { harvest, putOut } from '../../src/games/sprout/store';
import { saves } from '../../src/platform/save';
import { at, innWith } from '../games/inn/inns';
import { shelfWith } from '../platform/shelf';
import { importFile, V2 } from './fixtures';

const shelf = shelfWith({});
saves.open(SAVE_FORMAT, () => shelf);
connectRewards();
beforeEach(() => saves.replace({}));
afterEach(() => loop.release('live'));

const water = () => waterOf(saves.read(SPROUT));

function idleToDefeat() {
  loop.setPaused(false);
  while (loop.run.phase !== 'over') {
    if (loop.run.phase === 'picking') loop.apply(pickCommand(0));
    else loop.tick();
  }
}

function leaveInWaveOne() {
  startClassic(7);
  for (let tick = 0; tick < 60; tick++) loop.tick();
  loop.release('live');
}

test('a run that is lost after one wave waters the sprout once', () => {
  startClassic(7);
  idleToDefeat();
  restartRun();
  expect(water()).toBe(9);
});

test('a run that is given up, or staged, earns nothing', () => {
  leaveInWaveOne();
  reopenRun(false);
  liveRun().close();
  startScenario({ wave: 9, lives: 1, spawns: true });
  idleToDefeat();
  expect(water()).toBe(0);
});

test('a run that two tabs resume and finish earns water once', () => {
  leaveInWaveOne();
  const [saved] = saves.read(DEFENSE).unfinished;
  reopenRun(false);
  loop.tick();
  loop.release('live');
  reopenRun(false);
  idleToDefeat();

  const replay = decodeReplay(saved.replay);
  const otherTab = new Playback(replay, useRules.getState().all);
  otherTab.advance();
  loop.start(otherTab.run, new LiveRun(otherTab.run, { ...saved, replay }));
  idleToDefeat();
  expect([saves.read(DEFENSE).history.length, water()]).toEqual([2, 9]);
});

test('importing a save again adds no water, and neither do the past runs of an older one', async () => {
  startClassic(7);
  idleToDefeat();
  const exported = saves.exportText();
  for (let times = 0; times < 2; times++) saves.replace(await importFile(exported));
  expect(water()).toBe(9);
  saves.replace(await importFile(V2));
  expect(water()).toBe(0);
});

test('a harvest decorates the stalls until the decoration is put away', () => {
  saves.update(SPROUT, 'test', (garden) => ({ ...garden, shown: 150 }));
  expect(usePlayfield.getState().decor.ids).toEqual([]);
  harvest();
  expect(usePlayfield.getState().decor.ids).toEqual(['flowerPots']);
  putOut('flowerPots', false);
  expect(usePlayfield.getState().decor.ids).toEqual([]);
});

test('a month at the inn waters the sprout once, and more if it made a profit', () => {
  const keeper = new Innkeeper(saves, () => 1e12);
  keeper.found(innWith({ minute: at(21, 29) }));
  keeper.skipToMorning();
  expect(water()).toBe(8);
  keeper.open();
  keeper.skipToMorning();
  expect(water()).toBe(8);

  saves.replace({});
  const thriving = innWith({ minute: at(21, 29) });
  thriving.ledger.month.sums.dishes = 1000;
  keeper.found(thriving);
  keeper.skipToMorning();
  expect(water()).toBe(12);
});
