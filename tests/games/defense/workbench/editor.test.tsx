// @vitest-environment happy-dom
import { fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { add, multiply } from '../../../../src/games/defense/content/effects';
import { Gallery } from '../../../../src/games/defense/workbench/Gallery';
import { useTweaks } from '../../../../src/games/defense/workbench/tweaks';
import { UpgradeEditor } from '../../../../src/games/defense/workbench/UpgradeEditor';

const field = (label) => screen.getByRole('textbox', { name: label });
const type = (label, value) => fireEvent.change(field(label), { target: { value } });
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const card = (name) => screen.getByRole('button', { name: new RegExp(`^${name}.*→`) });

beforeEach(() => useTweaks.setState(useTweaks.getInitialState()));

it('shows a new number and new words on the card in both languages, and undoes them', () => {
  render(<UpgradeEditor />);
  type('Stinky Tofu damage: add', '１.25');
  type('Chinese name', '大辣');
  expect(card('Extra Spicy')).toHaveTextContent('2 → 3.25');
  expect(card('大辣')).toHaveTextContent('2 → 3.25');

  press('Undo this tweak');
  expect(card('加辣')).toHaveTextContent('2 → 2.5');
  expect(field('Stinky Tofu damage: add')).toHaveValue('0.5');
});

it.each(['', 'lots', '1e3', '0x10', '1.5', '-6', '99999', 'Infinity'])(
  'refuses a magazine of "%s" in place',
  (text) => {
    render(<UpgradeEditor />);
    press('Big Eater');
    type('Magazine: add', text);
    expect(field('Magazine: add')).toHaveValue(text);
    expect(field('Magazine: add')).toBeInvalid();
    expect(field('Magazine: add')).toHaveAccessibleDescription('Enter a whole number from -5 to 994.');
    expect(card('Big Eater')).toHaveTextContent('6 → 12');
  },
);

it('writes the tweak as entries that the card’s definition can take', () => {
  render(<UpgradeEditor />);
  press('All You Can Eat');
  type('Platter targets: multiply by', '3');
  type(/Most stacks/, '4');
  type('English blurb', String.raw`Chef's \ <b>treat</b>`);
  // oxlint-disable-next-line typescript/no-implied-eval -- the text has to be valid source
  const read = new Function('add', 'multiply', `return {\n${field('Table entries').value}\n}`);
  expect(read(add, multiply)).toMatchObject({
    maxStacks: 4,
    effects: [
      { stat: 'chainTargets', change: 'multiply', by: 3 },
      { stat: 'chainKeptPercent', change: 'add', by: 10 },
    ],
    blurb: { en: String.raw`Chef's \ <b>treat</b>` },
  });
});

it('has a gallery of HUDs, cards and results in both languages', () => {
  render(<Gallery />);
  for (const text of ['Last life!', '最後一命！', 'Reloading', '換彈中']) {
    expect(screen.getAllByText(text, { selector: 'span' })).toHaveLength(1);
  }
  press('Cards');
  expect(card('Discount')).toHaveTextContent('3 → 2');
  expect(card('打折')).toHaveTextContent('3 → 2');
  press('Results');
  expect(screen.getAllByText('新紀錄！')).toHaveLength(3);
});
