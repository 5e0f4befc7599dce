// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test } from 'vitest';
import { CLASSIC } from '../../../../src/games/defense/rules/ruleSets';
import { UpgradePicker } from '../../../../src/games/defense/screens/picker/UpgradePicker';
import { Results } from '../../../../src/games/defense/screens/results/Results';
import { CARD_FIXTURES, RESULT_FIXTURES } from '../../../../src/games/defense/workbench/fixtures';
import { LANGUAGES } from './show';
import { noteOtherKey } from '../../../../src/ui/echoes';

// Or one test's Enter would be an echo of the last one's.
beforeEach(() => noteOtherKey('Tab'));

const press = (code, more = {}) => fireEvent.keyDown(document.activeElement, { code, ...more });

/** Space must be swallowed, or the browser itself would click the focused button. */
function mashPlayKeys() {
  for (const code of ['Digit1', 'Digit2', 'Numpad1']) press(code);
  press('Enter', { repeat: true });
  expect(press('Space')).toBe(false);
  expect(fireEvent.keyUp(document.activeElement, { code: 'Space' })).toBe(false);
}

describe.each(LANGUAGES)('the picker in $language', ({ say, show }) => {
  function showPicker(offers, { wave = 1, owned = {} } = {}) {
    const picks = [];
    show(
      <UpgradePicker {...{ wave, offers, owned }} rules={CLASSIC} onPick={(index) => picks.push(index)} />,
    );
    return picks;
  }

  function expectCard(id, owned, changes, stacks) {
    showPicker([id], { owned });
    const card = screen.getByRole('button');
    const shown = [...card.querySelectorAll('.change-numbers')].map(({ textContent }) => textContent);
    expect(shown).toEqual(changes.map((change) => change.replaceAll(' s', say(' s', ' 秒'))));
    expect(screen.getByText(say(`Owned: ${stacks}`, `已擁有 ${stacks.replace(' of ', '/')}`))).toBeVisible();
  }

  test.each([
    ['chili', 'Extra Spicy', '加辣', ['2 → 2.5'], '0'],
    ['coconut', 'Coconut Jelly', '加椰果', ['3 → 4'], '0'],
    ['cilantro', 'Extra Cilantro', '加香菜', ['100% → 150%', say('none → 0.8 rows', '無 → 0.8 排')], '0'],
    ['discount', 'Discount', '打折', ['3 → 2'], '0 of 1'],
    ['bigEater', 'Big Eater', '大胃王', ['6 → 12'], '0 of 3'],
    ['fastEater', 'Speed Eater', '快吃', ['10/50/70% → 20/60/80%'], '0 of 1'],
    ['longFast', '30-Hour Famine', '飢餓三十', ['2 s → 4 s'], '0 of 4'],
    ['buffet', 'All You Can Eat', '總匯吃到飽', ['5 → 10', '80% → 90%'], '0 of 2'],
    ['soHungry', 'So Hungry', '好餓好餓', ['3 s → 2.5 s'], '0 of 3'],
  ])('shows now → next for a first %s', (id, english, chinese, changes, stacks) => {
    expectCard(id, CARD_FIXTURES.first, changes, stacks);
    expect(screen.getByRole('button')).toHaveTextContent(say(english, chinese));
  });

  test.each([
    ['chili', ['3.5 → 4'], '3'],
    ['coconut', ['5 → 6'], '2'],
    ['cilantro', ['150% → 200%', say('0.8 rows → 1.7 rows', '0.8 排 → 1.7 排')], '1'],
    ['bigEater', ['18 → 24'], '2 of 3'],
    ['longFast', ['8 s → 10 s'], '3 of 4'],
    ['buffet', ['10 → 20', '90% → 100%'], '1 of 2'],
    ['soHungry', ['2 s → 1.5 s'], '2 of 3'],
  ])('counts from the stacks of %s already owned', (id, changes, stacks) => {
    expect.hasAssertions();
    expectCard(id, CARD_FIXTURES.stacked, changes, stacks);
  });

  test.each([
    [4, 'Anything extra?', '要加點什麼？'],
    [5, 'Chef’s special', '老闆招待'],
  ])('after wave %i is headed %s', (wave, english, chinese) => {
    showPicker(['chili', 'coconut'], { wave });
    expect(screen.getByRole('dialog', { name: say(english, chinese) })).toHaveTextContent(
      say(`Wave ${wave} cleared`, `第 ${wave} 回合守住了`),
    );
  });

  test('takes Enter or a click, and never the keys of play', () => {
    const picks = showPicker(['chili', 'coconut']);
    mashPlayKeys();
    expect(picks).toEqual([]);
    press('Enter');
    fireEvent.click(screen.getAllByRole('button')[1]);
    expect(picks).toEqual([0, 1]);
  });
});

describe.each(LANGUAGES)('the results in $language', ({ say, show }) => {
  function showResults(name) {
    const choices = [];
    show(
      <Results
        {...RESULT_FIXTURES[name]}
        onRestart={() => choices.push('restart')}
        onQuit={() => choices.push('quit')}
      />,
    );
    return choices;
  }
  const text = (english, chinese) => screen.queryByText(say(english, chinese), { exact: false });
  const figure = (english, chinese) => screen.getByText(say(english, chinese)).nextSibling.textContent;

  test('give waves, kills, dishes, time and upgrades, with ways to share', () => {
    showResults('ordinary');
    expect(figure('Waves survived', '存活回合')).toBe('11');
    expect(figure('Ghosts defeated', '擊敗餓鬼')).toBe('104');
    expect(figure('Dishes used', '上菜次數')).toBe('15');
    expect(figure('Time', '時間')).toBe('8:45');
    expect(screen.getByAltText(say('Market Platter', '夜市總匯')).parentElement).toHaveTextContent('×6');
    expect(screen.getByAltText(say('Coconut Jelly', '加椰果')).parentElement).toHaveTextContent('×4');
    expect(screen.queryByAltText(say('Discount', '打折'))).toBeNull();
    expect(text('Copy link', '複製連結')).toBeVisible();
    expect([text('New record', '新紀錄'), text('Assists', '輔助'), text('Practice', '練習局')]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test.each([
    ['record', 'New record!', '新紀錄！'],
    ['assisted', 'Assists: Auto-fire, 70% speed', '輔助：自動射擊、70% 速度'],
    ['practice', 'Practice: not recorded', '練習局，不列入紀錄'],
  ])('mark the %s run', (name, english, chinese) => {
    showResults(name);
    expect(text(english, chinese)).toBeVisible();
  });

  test('of a practice run offer no replay', () => {
    showResults('practice');
    expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(
      say(
        ['What they do', 'Play again', 'Quit', 'Try Mask Night'],
        ['查看效果', '重新開始', '回主選單', '來玩面具之夜'],
      ),
    );
  });

  test('of Classic invite the player to Mask Night', () => {
    showResults('ordinary');
    fireEvent.click(text('Try Mask Night', '來玩面具之夜'));
    expect(location.hash).toBe('#/masks');
  });

  test('of a night do not', () => {
    showResults('dawn');
    expect(text('Try Mask Night', '來玩面具之夜')).toBeNull();
  });

  test('open the cards taken, each with what it does', () => {
    showResults('ordinary');
    fireEvent.click(text('What they do', '查看效果'));
    expect(text('Coconut Jelly ×4', '加椰果 ×4').closest('li')).toHaveTextContent(
      say('Bubble Tea pearls3 → 7', '珍珠奶茶子彈3 → 7'),
    );
  });

  test('restart on Enter, quit on its button, and ignore the keys of play', () => {
    const choices = showResults('ordinary');
    mashPlayKeys();
    expect(choices).toEqual([]);
    press('Enter');
    fireEvent.click(text('Quit', '回主選單'));
    expect(choices).toEqual(['restart', 'quit']);
  });
});
