// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../../../src/app/saveFormat';
import { loop } from '../../../../src/games/defense/play/loop';
import { isDifficultyOpen, isMaskOpen } from '../../../../src/games/defense/rules/night/progress';
import { recordsOn } from '../../../../src/games/defense/play/records';
import { enterRoute } from '../../../../src/games/defense/play/reopening';
import { restartRun, startRun } from '../../../../src/games/defense/play/runs';
import { IDLE, pickCommand } from '../../../../src/games/defense/rules/command';
import { MASK_NIGHT, rulesOfDay } from '../../../../src/games/defense/rules/ruleSets';
import { snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { DEFENSE } from '../../../../src/games/defense/saveSection';
import { useDefense } from '../../../../src/games/defense/store';
import { saves } from '../../../../src/platform/save';
import { openPage } from '../../../platform/shelf';
import { nightExpert, recordNight } from '../replay/recordings';

const fixture = (version) => JSON.parse(readFileSync(`tests/fixtures/saves/v${version}.json`, 'utf8'));

afterEach(() => loop.release('live'));

test('the daily night is dealt by rule set 2 before day 20,816, and by 3 on it', () => {
  expect([0, 20_815, 20_816].map((day) => rulesOfDay(day).id)).toEqual([2, 2, 3]);
});

describe('a version 6 save', () => {
  const old = fixture(6);
  // Runs were stored alike in versions 2 and 6.
  old.defense.unfinished = fixture(2).defense.unfinished.filter(({ score }) => score.night);
  const opened = async () => {
    await openPage(SAVE_FORMAT, JSON.stringify(old));
    return saves.read(DEFENSE);
  };

  test('keeps its masks, difficulties and feats', async () => {
    const { night } = await opened();
    const masks = MASK_NIGHT.masks.filter((mask) => isMaskOpen(night, mask)).map(({ id }) => id);
    expect(masks).toEqual(['prince', 'tiger', 'earthGod', 'farSight', 'zhongKui']);
    expect([1, 2, 3].map((level) => isDifficultyOpen(night, level))).toEqual([true, true, false]);
    expect(night.feats).toEqual(old.defense.night.feats);
  });

  test('keeps its records under rule set 2, and has none yet under 3', async () => {
    const save = await opened();
    expect(recordsOn(save, 2, 'tiger').best).toEqual({ ...old.defense.night.records.tiger.best, rules: 2 });
    expect(recordsOn(save, 3, 'tiger').best).toBeNull();
  });

  test('plays its unfinished night on by rule set 2, and the next by the newest', async () => {
    await opened();
    await enterRoute('night');
    const { tick } = loop.run;
    loop.setPaused(false);
    for (let ticks = 0; ticks < 60; ticks++) loop.tick();
    dispatchEvent(new Event('blur'));
    expect(saves.read(DEFENSE).unfinished).toMatchObject([
      { rules: 2, score: { ticks: tick + 60 }, replay: expect.stringMatching(/^NMD2-/) },
    ]);
    restartRun();
    expect(loop.run.rules).toBe(MASK_NIGHT);
  });
});

test('a night that is left at the counter opens there, and its sale can still be undone', async () => {
  await openPage(SAVE_FORMAT);
  const setup = { mask: 'prince', difficulty: 1, day: null };
  const { run, commands } = recordNight(
    nightExpert('fire'),
    7,
    setup,
    ({ service }) => service.visit?.purses.length > 1,
  );
  startRun(MASK_NIGHT, 7, setup);
  for (const command of commands) loop.apply(command);
  loop.release('live');
  await saves.sync();
  await openPage(SAVE_FORMAT, saves.exportText());
  await enterRoute('night');
  expect(snapshotOf(loop.run)).toEqual(snapshotOf(run));
  expect(snapshotOf(loop.run).choices).toContain('undo');
});

test.each([
  ['takes nothing is not called', ({ kills }) => kills > 0, false],
  ['takes something is called', ({ service }) => service.earned > 0, true],
])('a first night that %s a new record', async (_, isEnough, newRecord) => {
  await openPage(SAVE_FORMAT);
  const setup = { mask: 'prince', difficulty: 1, day: null };
  const { commands } = recordNight(nightExpert('fire'), 7, setup, isEnough);
  startRun(MASK_NIGHT, 7, setup);
  for (const command of commands) loop.apply(command);
  while (loop.run.phase !== 'over')
    loop.apply(
      loop.run.phase === 'playing' ? IDLE : pickCommand(loop.run.rules.mode.choices(loop.run).at(-1).pick),
    );
  loop.publish();
  expect(useDefense.getState().result).toMatchObject({ newRecord, ranked: true });
});
