// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { SAVE_FORMAT } from '../../src/app/saveFormat';
import { enterRoute } from '../../src/games/defense/play/reopening';
import { snapshotOf } from '../../src/games/defense/rules/snapshot';
import { loop } from '../../src/games/defense/play/loop';
import { reduce } from '../../src/games/inn/rules/reducer';
import { readSaveFile, writeSave } from '../../src/platform/save/format';
import { CURRENT, LAST_GOOD, newBrowser, openPage, openTab } from '../platform/shelf';
import { asVersion7 } from './asVersion7';
import { edited, FIXTURES, importFile, readFile, V1, V2, V5 } from './fixtures';

const ADDED_SINCE_V2 = {
  inn: null,
  cards: { game: null, records: {} },
  sprout: {
    plant: { seed: 1, flower: 'peach' },
    shown: 0,
    queue: [],
    granted: [],
    harvests: 0,
    album: [],
    putAway: [],
  },
};

describe('a version 1 save', () => {
  test('opens whole, and gains only Mask Night’s keys and progress, and a seed', async () => {
    const save = await importFile(V1);
    expect(save.settings).toMatchObject({ stallName: '客棧🍜 <b>Mei</b>', musicVolume: 30, quality: 'low' });
    expect(save.defense.records[1].classic).toMatchObject({
      best: { score: { waves: 6, kills: 31 } },
      bestAssisted: { score: { waves: 4, kills: 17 } },
    });
    expect(save.defense.history).toHaveLength(3);
    const upgraded = edited((old) => {
      Object.assign(old, ADDED_SINCE_V2);
      Object.assign(old.defense.keys, { reload: ['KeyR', null], special: ['KeyE', null] });
      old.defense.night = { choice: { mask: 'prince', difficulty: 1 }, records: {}, dawns: {}, feats: [] };
    });
    expect(JSON.parse(writeSave(save, SAVE_FORMAT))).toEqual(asVersion7(JSON.parse(upgraded)));
  });

  test.each([
    [['KeyE', 'KeyR'], 'KeyQ', 'KeyF'],
    [['KeyR', null], 'KeyQ', 'KeyE'],
    [['KeyE', null], 'KeyR', 'KeyQ'],
  ])('that fires with %j keeps that, reloads with %s and moves with %s', async (fire, reload, special) => {
    const { defense } = await importFile(edited((save) => (save.defense.keys.fire = fire)));
    expect(defense.keys).toMatchObject({ fire, reload: [reload, null], special: [special, null] });
  });

  test('resumes its run, paused where it was left', async () => {
    await openPage(SAVE_FORMAT, V1);
    await enterRoute('classic');
    expect(loop.phase).toBe('paused');
    expect(snapshotOf(loop.run)).toMatchObject({
      tick: 1289,
      wave: 3,
      kills: 8,
      stock: { pearl: 0, tofu: 2, bloodCake: 2 },
      player: { x: 960, y: 700 },
    });
    loop.release('live');
  });
});

describe('a version 2 save', () => {
  test('opens whole, and gains only a seed and an empty card table', async () => {
    const save = await importFile(V2);
    expect(save.defense).toMatchObject({
      night: { dawns: { tiger: 1 } },
      records: { 2: { tiger: { best: { score: { waves: 15 } } }, daily: { best: { ended: true } } } },
    });
    expect(JSON.parse(writeSave(save, SAVE_FORMAT))).toEqual(
      asVersion7({ ...JSON.parse(V2), ...ADDED_SINCE_V2 }),
    );
  });

  test('resumes a run of each mode', async () => {
    await openPage(SAVE_FORMAT, V2);
    await enterRoute('night');
    expect(snapshotOf(loop.run)).toMatchObject({ wave: 2, night: { mask: 'prince', difficulty: 2 } });
    await enterRoute('classic');
    expect(snapshotOf(loop.run)).toMatchObject({ tick: 1289, wave: 3 });
    loop.release('live');
  });
});

test.each([
  [3, { cards: { game: null, records: {} }, inn: null }],
  [4, { inn: null }],
  [6, {}],
  [7, {}],
])('a version %i save opens whole', async (version, gained) => {
  const text = readFileSync(`tests/fixtures/saves/v${version}.json`, 'utf8');
  const save = await importFile(text);
  const given = { ...JSON.parse(text), ...gained };
  expect(save.sprout).toMatchObject({ harvests: 1, album: [{ flower: 'peach' }] });
  expect(JSON.parse(writeSave(save, SAVE_FORMAT))).toEqual(version < 7 ? asVersion7(given) : given);
});

test('a version 5 inn opens whole, with its people acquainted and its story to come, and runs on', async () => {
  const save = await importFile(V5);
  expect(JSON.parse(writeSave(save, SAVE_FORMAT))).toMatchObject(asVersion7(JSON.parse(V5)));
  const { inn } = save.inn;
  expect(inn.staff.map(({ affection }) => affection)).toEqual(inn.staff.map(() => 20));
  const later = reduce(inn, { type: 'elapse', ms: 30 * 60_000 }).inn;
  expect(later.tally.served).toBeGreaterThan(inn.tally.served);
  expect(later.tales.waiting).toContain('opening');
});

test.each(Object.entries(FIXTURES))(
  '%s, stored by its own build, opens as it imports, and again',
  async (_, text) => {
    newBrowser({ [CURRENT]: text, [LAST_GOOD]: text });
    const whole = { save: await importFile(text), trouble: null, damaged: [] };
    for (let visit = 0; visit < 2; visit++)
      expect((await openTab(SAVE_FORMAT)).store.getState()).toEqual(whole);
  },
);

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;
const indented = JSON.stringify(JSON.parse(V1), null, '\t');

test.each([
  ['a byte-order mark', `\uFEFF${V1}`],
  ['indentation', indented],
  ['CRLF', `${indented}\n`.replaceAll('\n', '\r\n')],
  ['reordered keys', JSON.stringify(JSON.parse(V1), reversed)],
  ['escaped characters', V1.replace('客棧🍜', String.raw`\u5ba2\u68e7\ud83c\udf5c`)],
  ['padding up to 25 MB', V1 + ' '.repeat(25_000_000 - Buffer.byteLength(V1))],
])('a save with %s imports the same', async (_, text) => {
  expect(await importFile(text)).toEqual(await importFile(V1));
});

test.each([
  ['nothing in it', '', 'empty'],
  ['only white space', '\uFEFF \r\n', 'empty'],
  ['its end missing', V1.slice(0, -1), 'cutShort'],
  ['a cut inside a character', Buffer.from(V1).subarray(0, V1.indexOf('客') + 1), 'cutShort'],
  ['two copies', V1 + V1, 'pastedTwice'],
  ['two indented copies', `${indented}\n${indented}`, 'pastedTwice'],
  ['another game’s save', '{"app":"other","version":1}', 'notOurs'],
  ['a replay', JSON.parse(V1).defense.history[0].replay, 'notOurs'],
  ['UTF-16', Buffer.from(`\uFEFF${V1}`, 'utf16le'), 'notOurs'],
  ['a name in Latin-1', Buffer.from(V1.replace('客棧🍜', 'Café'), 'latin1'), 'notOurs'],
  ['deep nesting', '['.repeat(1e6) + ']'.repeat(1e6), 'notOurs'],
  ['a newer version', edited((save) => (save.version = 99)), 'newer'],
])('a file with %s is refused', async (_, content, problem) => {
  await expect(importFile(content)).rejects.toMatchObject({ problem });
});

test.each([
  ['version', (save) => (save.version = 0)],
  ['settings', (save) => delete save.settings],
  ['settings.musicVolume', (save) => (save.settings.musicVolume = 101)],
  ['defense.keys.fire.0', ({ defense }) => (defense.keys.fire[0] = 'Escape')],
  ['defense.history.3', ({ defense }) => defense.history.push(defense.history[0])],
  ['defense.history.1.at', ({ defense }) => (defense.history[1].at = 9e15)],
  ['defense.unfinished.0.replay', ({ defense }) => (defense.unfinished[0].replay = 'NMD1-AAAA')],
])('a bad value at %s is named, and the runs are still there', async (where, change) => {
  const { save, damaged } = await readFile(edited(change));
  expect([damaged, save.defense.history.length, save.defense.unfinished.length]).toEqual([[where], 3, 1]);
});

test('a history that is too long keeps its newest 25', async () => {
  const lengthen = ({ defense }) =>
    (defense.history = Array.from({ length: 26 }, (_, index) => ({ ...defense.history[0], id: `${index}` })));
  const { save, damaged } = await readFile(edited(lengthen));
  expect([damaged, save.defense.history.at(-1).id]).toEqual([['defense.history'], '24']);
});

test('a list of a hundred thousand bad items is dropped as one', async () => {
  const { save, damaged } = await readFile(
    edited(({ defense }) => (defense.unfinished = Array(1e5).fill(0))),
  );
  expect([damaged, save.defense.history.length]).toEqual([['defense.unfinished'], 3]);
});

test('a replay in a newer format is not taken for damaged', async () => {
  const { defense } = await importFile(edited((save) => (save.defense.history[0].replay = 'NMD99-AAAA')));
  expect(defense.history[0].replay).toBe('NMD99-AAAA');
});

test('a file over 25 MB is refused unread', async () => {
  const file = new Blob([' '.repeat(25_000_001)]);
  const read = vi.spyOn(file, 'arrayBuffer');
  await expect(readSaveFile(file, SAVE_FORMAT)).rejects.toMatchObject({ problem: 'tooLarge' });
  expect(read).not.toHaveBeenCalled();
});
