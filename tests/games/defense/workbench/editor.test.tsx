// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { add, multiply } from '../../../../src/games/defense/content/effects';
import { CLASSIC, MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import {
  fieldsOf,
  refusalOfNumber,
  refusalOfWords,
  tweakablesIn,
} from '../../../../src/games/defense/workbench/fields';
import { show } from '../screens/show';
import { field, openBench, press, sample, tweaks, type, typeKeyByKey } from './bench';

// The gallery is the first page, and slow to draw. Its own test asks for the real one.
vi.mock('../../../../src/games/defense/workbench/Gallery', () => ({ Gallery: () => null }));
vi.mock('uplot', () => ({
  default: class {
    static paths = {};
    setData() {}
    destroy() {}
  },
}));
afterEach(() => vi.unstubAllGlobals());

function entries() {
  // oxlint-disable-next-line typescript/no-implied-eval -- the text has to be valid source
  return new Function('add', 'multiply', `return {\n${field('Table entries').value}\n}`)(add, multiply);
}

it('shows a new number and new words on the card in both languages, and undoes them', () => {
  openBench('Tweak');
  type('Stinky Tofu damage: add', '１.25');
  type('Chinese name', '大辣');
  expect(sample()).toHaveTextContent(/Extra Spicy.*2 → 3.25/);
  expect(sample('zh-Hant')).toHaveTextContent(/大辣.*2 → 3.25/);

  press('Undo this tweak');
  expect(sample('zh-Hant')).toHaveTextContent(/加辣.*2 → 2.5/);
  expect(field('Stinky Tofu damage: add')).toHaveValue('0.5');
});

it('edits a charm’s words, price and numbers, writes them as entries, and undoes them', () => {
  openBench('Mask Night', 'Charms');
  type('English name', 'Box Seat');
  type('English blurb', 'Food is {{dearer}}% dearer.');
  type('Chinese name', '包廂符');
  type('Price', '75');
  type('Number “dearer”', '60');
  expect(sample()).toHaveTextContent('Box SeatFood is 60% dearer.75');
  expect(sample('zh-Hant')).toHaveTextContent(/包廂符.*食材貴 60%/);
  expect(entries()).toMatchObject({
    name: { en: 'Box Seat', zh: '包廂符' },
    about: { en: 'Food is {{dearer}}% dearer.' },
    price: 75,
    numbers: { dearer: 60 },
  });

  press('Undo this tweak');
  expect(sample()).toHaveTextContent(/Front Row.*25% more.180/);
});

it('takes every card and charm as it is defined', () => {
  for (const rules of [CLASSIC, MASK_NIGHT]) {
    const fields = tweakablesIn(rules).flatMap((part) => fieldsOf(part, rules));
    const refused = fields.filter(({ value, range, limits }) =>
      range ? refusalOfNumber(value, range) : refusalOfWords(value, limits),
    );
    expect(refused).toEqual([]);
  }
});

it('refuses a magazine that is no whole number in range, in place', () => {
  openBench('Tweak', 'Big Eater');
  for (const text of ['', 'lots', '1e3', '0x10', '1.5', '-6', '99999', 'Infinity']) {
    typeKeyByKey('Magazine: add', text);
    type('Magazine: add', text);
    expect(field('Magazine: add')).toHaveValue(text);
    expect(field('Magazine: add')).toBeInvalid();
    expect(field('Magazine: add')).toHaveAccessibleDescription(
      'Enter a whole number from -5 to 994. Still in use: 6',
    );
    expect(sample()).toHaveTextContent('6 → 12');
    expect(tweaks().classic).toEqual({});
  }
});

it('goes back from a refused number to the last one that was finished', () => {
  openBench('Tweak');
  typeKeyByKey(/Most stacks/, '12');
  fireEvent.blur(field(/Most stacks/));
  typeKeyByKey(/Most stacks/, '150');
  expect(tweaks().classic).toEqual({ chili: { maxStacks: 12 } });
});

it.each([
  ['English name', ' ', 'Enter some words.'],
  ['English name', 'x'.repeat(25), '24 characters at most'],
  ['English name', '{{dearer}}', 'no number to quote'],
  ['English blurb', 'Up {{deerer}}%', 'double braces: {{dearer}}.'],
])('refuses the %s “%s”, and says why', (label, text, why) => {
  openBench('Mask Night', 'Charms');
  typeKeyByKey(label, text);
  expect(field(label)).toHaveValue(text);
  expect(field(label)).toHaveAccessibleDescription(expect.stringContaining(why));
  expect(tweaks().night).toEqual({});
});

it('keeps typed words as text', () => {
  const words = '<b>客棧🍜</b> $t(x) $& {a}';
  openBench('Mask Night', 'Charms');
  type('English blurb', words);
  expect(sample()).toHaveTextContent(words);
});

it('keeps each mode’s words and numbers to itself', () => {
  openBench('Tweak');
  type('English name', 'Hot');
  press('Mask Night');
  expect(field('English name')).toHaveValue('Extra Spicy');
  type('English name', 'Hotter');
  press('Undo this tweak', 'Classic');
  expect(field('English name')).toHaveValue('Hot');
});

it('writes the tweak as entries that the card’s definition can take', () => {
  openBench('Tweak', 'All You Can Eat');
  type('Platter targets: multiply by', '3');
  type(/Most stacks/, '4');
  type('English blurb', String.raw`Chef's \ <b>treat</b>`);
  expect(entries()).toMatchObject({
    maxStacks: 4,
    effects: [
      { stat: 'chainTargets', change: 'multiply', by: 3 },
      { stat: 'chainKeptPercent', change: 'add', by: 10 },
    ],
    blurb: { en: String.raw`Chef's \ <b>treat</b>` },
  });
});

it('names the bot and the mode that made the plot, and calls it stale only for a new number', () => {
  const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  vi.stubGlobal('Worker', function () {
    return worker;
  });
  openBench('Tweak', 'Expert', 'Run the bots');
  const data = { before: { waves: 3, upgrades: {} }, after: { waves: 4, upgrades: {} } };
  act(() => void worker.dispatchEvent(new MessageEvent('message', { data })));
  type('English name', 'Hot');
  press('Casual', 'Mask Night', 'Charms');
  expect(screen.getByText('Expert bot, Classic')).toBeVisible();
  expect(screen.queryByText(/has changed since/)).toBeNull();

  press('Classic');
  type(/Most stacks/, '2');
  expect(screen.getByText(/has changed since/)).toBeVisible();
});

it('has a gallery of HUDs, cards and results in both languages', async () => {
  const { Gallery } = await vi.importActual('../../../../src/games/defense/workbench/Gallery');
  show(<Gallery />);
  for (const text of ['Last life!', '最後一命！', 'Reloading', '換彈中']) {
    expect(screen.getAllByText(text, { selector: 'span' })).toHaveLength(1);
  }
  press('Cards');
  for (const name of ['Discount', '打折'])
    expect(screen.getByRole('button', { name: new RegExp(`^${name}.*→`) })).toHaveTextContent('3 → 2');
  press('Results');
  expect(screen.getAllByText('新紀錄！')).toHaveLength(3);
});
