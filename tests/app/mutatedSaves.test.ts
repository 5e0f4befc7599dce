// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../src/app/saveFormat';
import { SaveError } from '../../src/platform/save/format';
import { SETTINGS } from '../../src/platform/settings';
import { CURRENT, DAMAGED, LAST_GOOD, openTab, shelfWith } from '../platform/shelf';
import { edited, importFile, V1, V2, V5, V6 } from './fixtures';

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])]);
}

const mutationsOf = (text, place = fc.nat(text.length)) =>
  fc.oneof(
    place.map((end) => text.slice(0, end)),
    fc
      .tuple(place, fc.nat(20), fc.string({ unit: 'grapheme', maxLength: 3 }))
      .map(([at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed)),
    fc
      .tuple(
        fc.constantFrom(...pathsIn(JSON.parse(text))),
        fc.oneof(fc.jsonValue(), fc.nat(200), fc.constant(undefined)),
      )
      .map(([path, value]) =>
        edited(
          (save) => (path.slice(0, -1).reduce((inner, key) => inner[key], save)[path.at(-1)] = value),
          text,
        ),
      ),
    fc.integer({ min: 99 }).map((version) => edited((save) => (save.version = version), text)),
  );
const mutatedText = fc.oneof(mutationsOf(V1), mutationsOf(V2), mutationsOf(V5), mutationsOf(V6));
const mutatedBytes = fc
  .tuple(fc.nat(V1.length), fc.nat(255))
  .map(([at, byte]) => Buffer.from(V1).fill(byte, at, at + 1));

const outcomeOf = (content) =>
  importFile(content).catch((error) => {
    if (error instanceof SaveError) return error.problem;
    throw error;
  });
const playedShelf = (current) => shelfWith({ [CURRENT]: current, [LAST_GOOD]: V1 });
const reopened = (shelf) => openTab(shelf, SAVE_FORMAT).store.getState();

test('a mutated import is refused with a cause, or opens again and can be undone', async () => {
  const outcomes = await Promise.all(fc.sample(fc.oneof(mutatedText, mutatedBytes), 2000).map(outcomeOf));
  const accepted = outcomes.filter((outcome) => typeof outcome !== 'string');
  expect(outcomes).toEqual(expect.arrayContaining(['cutShort', 'invalid', 'notOurs', 'newer']));
  expect(accepted.length).toBeGreaterThan(20);

  for (const save of accepted) {
    const shelf = playedShelf(V1);
    openTab(shelf, SAVE_FORMAT).replace(save);
    const { previous, ...opened } = reopened(shelf);
    expect(opened).toEqual({ save, trouble: null, unreadable: null });
    expect(await importFile(previous)).toEqual(await importFile(V1));
  }
});

test('playing on a mutated stored save loses neither it nor the last good copy', async () => {
  const good = await importFile(V1);
  const muted = (save) => ({ ...save, settings: { ...save.settings, muted: true } });
  const property = fc.asyncProperty(mutatedText.filter(Boolean), async (text) => {
    const shelf = playedShelf(text);
    openTab(shelf, SAVE_FORMAT).update(SETTINGS, 'mute', (settings) => ({ ...settings, muted: true }));

    const outcome = await outcomeOf(text);
    const found = {
      current: shelf.getItem(CURRENT),
      lastGood: shelf.getItem(LAST_GOOD),
      damaged: shelf.getItem(DAMAGED),
      save: reopened(shelf).save,
    };
    const opened =
      typeof outcome === 'string' ? { save: muted(good), damaged: text } : { save: muted(outcome) };
    expect(found).toMatchObject(outcome === 'newer' ? { current: text, lastGood: V1 } : opened);
  });
  await fc.assert(property, { numRuns: 1000 });
});
