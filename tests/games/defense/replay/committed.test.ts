import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scoreOf, snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { open } from './recordings';

// Never record these again to make a test pass: a change that alters their ends needs a new rule set.
const FOLDER = new URL('../../../fixtures/replays/', import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER), 'utf8');

const replays = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.replay.txt'))
  .map((name) => {
    const playback = open(read(name));
    const met = new Set();
    playback.run.events.subscribe('EnemySpawned', ({ kind }) => met.add(kind));
    return { name, playback, met };
  });

test.each(replays)('$name still ends where it did', ({ name, playback }) => {
  playback.advance();
  expect(snapshotOf(playback.run)).toEqual(JSON.parse(read(name.replace('.replay.txt', '.json'))));
});

test('between them they hold every dish, enemy and upgrade, a defeat and an unfinished run', () => {
  for (const { playback } of replays) playback.advance();
  const across = (listOf) => new Set(replays.flatMap(listOf));
  const used = (part) =>
    across(({ playback }) =>
      Object.entries(scoreOf(playback.run)[part]).flatMap(([id, count]) => (count ? [id] : [])),
    );
  expect(used('dishes').size).toBe(5);
  expect(used('upgrades').size).toBe(9);
  expect(across(({ met }) => [...met]).size).toBe(7);
  expect(across(({ playback }) => [playback.run.phase])).toEqual(new Set(['over', 'playing']));
});
