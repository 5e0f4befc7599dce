// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test } from 'vitest';
import { connectRewards } from '../../src/app/rewards';
import { SAVE_FORMAT } from '../../src/app/saveFormat';
import { cards } from '../../src/games/cards';
import { defense } from '../../src/games/defense';
import { enterRoute } from '../../src/games/defense/play/reopening';
import { liveRun, restartRun, startClassic, startScenario } from '../../src/games/defense/play/runs';
import { pickCommand } from '../../src/games/defense/rules/command';
import { loop } from '../../src/games/defense/play/loop';
import { usePlayfield } from '../../src/games/defense/playfieldStore';
import { inn } from '../../src/games/inn';
import { Innkeeper } from '../../src/games/inn/Innkeeper';
import { SPROUT, waterOf } from '../../src/games/sprout';
import { harvest, putOut } from '../../src/games/sprout/store';
import { saves } from '../../src/platform/save';
import { at, innWith } from '../games/inn/inns';
import { openPage } from '../platform/shelf';
import { readFile, V2 } from './fixtures';

connectRewards();
beforeEach(() => openPage(SAVE_FORMAT));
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

test.each([
  ['defense', { waves: 0, dawn: false }, 8],
  ['defense', { waves: 5, dawn: false }, 13],
  ['defense', { waves: 200, dawn: false }, 48],
  ['defense', { waves: 15, dawn: true }, 33],
  ['cards', { kills: 3, won: false }, 11],
  ['cards', { kills: 12, won: true }, 30],
  ['inn', { profitable: false }, 8],
  ['inn', { profitable: true }, 12],
])('%s reporting %o twice earns %i water, under the id that saves remember', (name, outcome, earned) => {
  const { outcomes } = { defense, cards, inn }[name];
  for (let times = 0; times < 2; times++) outcomes.publish('finished', { id: 'a', ...outcome });
  expect(saves.read(SPROUT)).toMatchObject({ queue: [earned], granted: [`${name}:a`] });
});

test('a run that is lost after one wave waters the sprout once', () => {
  startClassic(7);
  idleToDefeat();
  restartRun();
  expect(water()).toBe(9);
});

test('a run that is given up, or staged, earns nothing', async () => {
  leaveInWaveOne();
  await enterRoute('classic');
  liveRun().close();
  startScenario({ wave: 9, lives: 1, spawns: true });
  idleToDefeat();
  expect(water()).toBe(0);
});

test('importing a save again adds no water, and neither do the past runs of an older one', async () => {
  startClassic(7);
  idleToDefeat();
  const exported = saves.exportText();
  for (let times = 0; times < 2; times++) await saves.replace(await readFile(exported));
  expect(water()).toBe(9);
  await saves.replace(await readFile(V2));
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

test('a month at the inn waters the sprout once, and more if it made a profit', async () => {
  const keeper = new Innkeeper(saves, () => 1e12);
  await keeper.found(innWith({ minute: at(21, 29) }));
  keeper.skipToMorning();
  expect(water()).toBe(8);
  await keeper.open();
  keeper.skipToMorning();
  expect(water()).toBe(8);

  await openPage(SAVE_FORMAT);
  const thriving = innWith({ minute: at(21, 29) });
  thriving.ledger.month.sums.dishes = 1000;
  await keeper.found(thriving);
  keeper.skipToMorning();
  expect(water()).toBe(12);
});
