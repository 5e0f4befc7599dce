// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import { Almanac } from '../../../../src/games/defense/screens/menus/Almanac';
import { Dishes } from '../../../../src/games/defense/screens/menus/almanacPages';
import { OwnedCards } from '../../../../src/games/defense/screens/menus/OwnedCards';
import { Twists } from '../../../../src/games/defense/screens/night/almanacPages';
import { LANGUAGES } from './show';

describe.each(LANGUAGES)('a player’s words in $language', ({ say, show }) => {
  // A row is 153 px high, and the street 1580 px long.
  test.each([
    ['palmFan', 'none → 1.4 rows', '無 → 1.4 排'],
    ['mallet', 'none → 2% of the street', '無 → 街長的 2%'],
  ])('give the reach of %s by the street', (id, english, chinese) => {
    show(<OwnedCards rules={MASK_NIGHT} stacks={{ [id]: 1 }} />);
    expect(screen.getByRole('listitem')).toHaveTextContent(say(english, chinese));
  });

  test('leave pixels out of the almanac', () => {
    show(<Almanac />);
    show(<Dishes rules={MASK_NIGHT} />);
    show(<Twists rules={MASK_NIGHT} />);
    expect(document.body).not.toHaveTextContent(/px|像素/);
    expect(document.body).toHaveTextContent(say('Sight 35% of the street', '視野 街長的 35%'));
  });

  test('describe every owned card, however many there are', () => {
    const stacks = Object.fromEntries(MASK_NIGHT.upgrades.map(({ id }) => [id, 1]));
    show(<OwnedCards rules={MASK_NIGHT} stacks={stacks} />);
    const cards = screen.getAllByRole('listitem');
    expect(cards).toHaveLength(MASK_NIGHT.upgrades.length);
    for (const card of cards) expect(card).toHaveTextContent(/^.+ ×1.+ → .+$/);
  });

  test('count an owned card from what the mask leaves', () => {
    show(
      <OwnedCards rules={MASK_NIGHT} stacks={{ bigEater: 2 }} night={{ mask: 'prince', difficulty: 1 }} />,
    );
    expect(screen.getByRole('listitem')).toHaveTextContent('8 → 28');
  });
});
