import { expect, test } from 'vitest';
import { migrate } from '../../src/kernel/migrate';

const noting = (name) => (older) => ({ steps: [...older.steps, `${name} saw ${older.version}`] });
const MIGRATIONS = [noting('first'), noting('second')];

test.each([
  [1, ['first saw 1', 'second saw 2']],
  [2, ['second saw 2']],
  [3, []],
])('version %i comes up to date one version at a time, and the original is untouched', (version, steps) => {
  const original = { version, steps: [] };
  expect(migrate(original, version, MIGRATIONS)).toEqual({ version: 3, steps });
  expect(original).toEqual({ version, steps: [] });
});
