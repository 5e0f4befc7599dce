// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { PLACES } from '../../src/app/places';
import { describeDamage } from '../../src/app/save/damage';
import { sayIn } from '../../src/platform/language';

test('every folder of games is listed, under the name by which the tools find it', () => {
  const folders = Object.keys(import.meta.glob('../../src/games/*/index.tsx')).map((path) =>
    path.split('/').at(-2),
  );
  expect(PLACES.map(({ section }) => section.name).toSorted()).toEqual(folders);
});

test('no two routes share a path', () => {
  const paths = PLACES.flatMap(({ routes }) => routes.map(({ path }) => path));
  expect(paths).toEqual([...new Set(paths)]);
});

test.each([
  ['defense.history.3.replay', 'part of a past run'],
  ['defense.keys', 'part of Night Market Defense'],
  ['defense.constructor', 'part of Night Market Defense'],
  ['inn', 'part of the inn'],
  ['settings.music', 'a setting'],
  ['version', 'the save’s label'],
])('damage at %s is called %s', (path, name) => {
  expect(describeDamage([path], sayIn('en'))).toBe(`${name} (${path})`);
});
