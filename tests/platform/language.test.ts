import { expect, test } from 'vitest';
import { sayIn } from '../../src/platform/language';

const OWES = {
  en: '{{name}} owes {{count}} taels',
  enOne: '{{name}} owes a tael',
  zh: '{{name}}欠 {{count}} 兩',
};
const inBoth = (values, digits?) =>
  ['en', 'zh-Hant'].map((language) => sayIn(language, digits)(OWES, values));

test('digits are grouped only when that is asked for', () => {
  expect(inBoth({ name: 'Wu', count: 12345 })).toEqual(['Wu owes 12345 taels', 'Wu欠 12345 兩']);
  expect(inBoth({ name: 'Wu', count: 12345 }, 'grouped')).toEqual(['Wu owes 12,345 taels', 'Wu欠 12,345 兩']);
});

test('a value may be a phrase, and English has a singular', () => {
  expect(inBoth({ name: { en: 'Wu', zh: '吳伯' }, count: 1 }, 'grouped')).toEqual([
    'Wu owes a tael',
    '吳伯欠 1 兩',
  ]);
});

test.each(['{{x}}', '{{count}}', '{{- count}}', '$t(x)', '$t(phrase)', '$&', '<b>/&'])(
  'the name %s stays text',
  (name) => {
    expect(inBoth({ name, count: 2 }, 'grouped')).toEqual([`${name} owes 2 taels`, `${name}欠 2 兩`]);
  },
);
