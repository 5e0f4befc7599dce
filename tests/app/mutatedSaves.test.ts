// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../src/app/saveFormat';
import { reduce } from '../../src/games/inn/rules/reducer';
import { parseSave, SaveError, writeSave } from '../../src/platform/save/format';
import { CURRENT, LAST_GOOD, newBrowser, openTab } from '../platform/shelf';
import { edited, FIXTURES, readFile, V1 } from './fixtures';

const isObject = (value) => typeof value === 'object' && value !== null;
const at = (root, path) => path.reduce((inner, key) => inner?.[key], root);

function pathsIn(value) {
  if (!isObject(value)) return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])]);
}

const withValue = (text, path, value) =>
  edited((save) => (at(save, path.slice(0, -1))[path.at(-1)] = value), text);

/** Values that cannot stand where `sound` did. */
function damageFor(sound) {
  const misfits = ['x'.repeat(200), -1e300];
  if (typeof sound === 'string' && sound.startsWith('NMD')) misfits.push(sound.slice(0, -8));
  return fc.constantFrom(...misfits);
}

/** The paths at which two saves differ, as far down as both have something. */
function differences(a, b, path = []) {
  if (!isObject(a) || !isObject(b)) return a === b ? [] : [path.join('.')];
  if (Array.isArray(a) && a.length === b.length + 1) {
    const alone = [...a.keys()].filter((index) => differences(a.toSpliced(index, 1), b).length === 0);
    if (alone.length > 0) return alone.length === 1 ? [[...path, alone[0]].join('.')] : [];
  }
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], [...path, key]));
}

describe.each(Object.entries(FIXTURES))('with any one value of %s damaged', (_, text) => {
  const document = JSON.parse(text);
  const whole = parseSave(text, SAVE_FORMAT).save;
  const damage = fc
    .constantFrom(...pathsIn(document))
    .chain((path) => fc.tuple(fc.constant(path), damageFor(at(document, path))));

  function expectOnlyThatLost(path, { save, damaged }) {
    // These go whole: a card action, a mission with nobody on it, and a thing that has lost its id.
    const given = /^cards.game.actions.\d+|^inn.inn.missions.\d+(?=.party)|.*(?=\.id$)|.*/.exec(
      path.join('.'),
    )[0];
    // Version 7 files records under their rule sets.
    const unit =
      document.version < 7
        ? given
            .replace(/^defense.records/, '$&.1.classic')
            .replace(/^defense.night.records/, 'defense.records.2')
        : given;
    // A version 5 worker was last seen on the day that the inn has reached.
    const derived = (each) =>
      (unit === 'inn.inn.minute' && each.endsWith('.seenOn')) ||
      (document.version < 7 && unit === 'defense.night' && each.startsWith('defense.records.2.'));
    const elsewhere = (each) => !`${each}.`.startsWith(`${unit}.`) && !derived(each);
    expect(differences(whole, save).filter(elsewhere)).toEqual([]);
    expect(damaged.filter(elsewhere)).toEqual([]);
    expect(damaged).not.toEqual([]);
  }

  test('an import loses nothing else, names it, and its inn runs on', () => {
    const property = fc.property(damage, ([path, value]) => {
      const arrival = parseSave(withValue(text, path, value), SAVE_FORMAT);
      expectOnlyThatLost(path, arrival);
      const { inn } = arrival.save;
      const later = inn && { ...inn, inn: reduce(inn.inn, { type: 'elapse', ms: 120_000 }).inn };
      const stored = writeSave({ ...arrival.save, inn: later }, SAVE_FORMAT);
      expect(parseSave(stored, SAVE_FORMAT).damaged).toEqual([]);
    });
    fc.assert(property, { numRuns: 120 });
  });

  test('a stored save loses nothing else, and is kept for export', async () => {
    const property = fc.asyncProperty(damage, async ([path, value]) => {
      const damaged = withValue(text, path, value);
      newBrowser({ [CURRENT]: damaged, [LAST_GOOD]: damaged });
      const told = (await openTab(SAVE_FORMAT)).store.getState().damaged;
      const tab = await openTab(SAVE_FORMAT);
      expectOnlyThatLost(path, { save: tab.store.getState().save, damaged: told });
      expect(await tab.kept()).toMatchObject([{ kind: 'damaged', text: damaged }]);
    });
    await fc.assert(property, { numRuns: 12 });
  });
});

const mutationsOf = (text, place = fc.nat(text.length)) =>
  fc.oneof(
    place.map((end) => text.slice(0, end)),
    fc
      .tuple(place, fc.nat(20), fc.string({ unit: 'grapheme', maxLength: 3 }))
      .map(([start, removed, added]) => text.slice(0, start) + added + text.slice(start + removed)),
    fc
      .tuple(
        fc.constantFrom(...pathsIn(JSON.parse(text))),
        fc.oneof(fc.jsonValue(), fc.nat(200), fc.constant(undefined)),
      )
      .map(([path, value]) => withValue(text, path, value)),
    fc.integer({ min: 99 }).map((version) => withValue(text, ['version'], version)),
  );
const mutatedBytes = fc
  .tuple(fc.nat(V1.length), fc.nat(255))
  .map(([start, byte]) => Buffer.from(V1).fill(byte, start, start + 1));

test('a mutated file is refused with a cause, or opens as a save that is sound', async () => {
  const files = fc.sample(
    fc.oneof(mutatedBytes, ...Object.values(FIXTURES).map((text) => mutationsOf(text))),
    800,
  );
  const outcomes = await Promise.all(
    files.map((file) =>
      readFile(file).catch((error) => (error instanceof SaveError ? error.problem : error)),
    ),
  );
  expect(new Set(outcomes.filter((outcome) => !outcome.save))).toEqual(
    new Set(['empty', 'cutShort', 'notOurs', 'newer']),
  );
  const opened = outcomes.filter(({ save }) => save);
  expect(opened.length).toBeGreaterThan(100);
  for (const { save } of opened)
    expect(parseSave(writeSave(save, SAVE_FORMAT), SAVE_FORMAT)).toMatchObject({ save, damaged: [] });
});
