// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { NIGHT_RULES_2 } from '../../../../src/games/defense/rules/night/ruleSet2';
import { MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import { DEFENSE } from '../../../../src/games/defense/saveSection';
import { Almanac } from '../../../../src/games/defense/screens/menus/Almanac';
import { History } from '../../../../src/games/defense/screens/menus/History';
import { moneyText } from '../../../../src/games/defense/screens/money';
import { Lobby } from '../../../../src/games/defense/screens/night/Lobby';
import { ScoreSheet } from '../../../../src/games/defense/screens/results/ScoreSheet';
import { useDefense } from '../../../../src/games/defense/store';
import {
  FixedHud,
  hudFrom,
  NIGHT_HUD_FIXTURES,
  RESULT_FIXTURES,
} from '../../../../src/games/defense/workbench/fixtures';
import { saves } from '../../../../src/platform/save';
import { LANGUAGES } from './show';

const reducedMotion = { matches: false };
vi.stubGlobal('matchMedia', () => reducedMotion);
afterEach(() => {
  reducedMotion.matches = false;
  vi.useRealTimers();
});

test('a sum of any size is short enough for its place', () => {
  expect([9999, 12_480].map((amount) => moneyText(amount, 10_000))).toEqual(['9,999', '12.5K']);
  expect([999_999_999, 1.25e9, 999e12, 9e15].map((amount) => moneyText(amount))).toEqual([
    '999,999,999',
    '1.25B',
    '999T',
    '9E15',
  ]);
});

describe.each(LANGUAGES)('a night with customers in $language', ({ say, show }) => {
  const named = (role, english, chinese) => screen.getByRole(role, { name: say(english, chinese) });
  const showHud = (name, rules = MASK_NIGHT) =>
    show(<FixedHud hud={hudFrom(NIGHT_HUD_FIXTURES[name], rules)} />);
  const figures = () => screen.getAllByRole('definition').map(({ textContent }) => textContent);

  test('the HUD shows the purse and the streak', () => {
    showHud('ordered');
    expect(named('group', 'Tips', '小費')).toHaveTextContent('86');
    expect(named('group', 'Streak', '連桌')).toHaveTextContent('×3');
  });

  test('a dish is not called for until its customer is out of the mist', () => {
    const enemies = [{ kind: 'diner', x: 1700, y: 520, order: 'stinkyTofu' }];
    const callAfter = (ticks) => {
      const hud = hudFrom({ stock: { tofu: 6 }, enemies, play: [[{}, ticks]] }, MASK_NIGHT);
      return show(<FixedHud hud={hud} />).container.querySelector('.dish-call').textContent;
    };
    expect([callAfter(1), callAfter(60)]).toEqual(say(['Not yet…', 'Cook it!'], ['再等等…', '快上菜！']));
  });

  test('a course of the banquet is to be carried, not fired', () => {
    const hud = hudFrom(NIGHT_HUD_FIXTURES.serving, MASK_NIGHT);
    hud.dishes.find(({ state }) => state === 'active').ordered = 'atAltar';
    show(<FixedHud hud={hud} />);
    expect(screen.getByText(say('To the altar!', '端上供桌！'))).toBeVisible();
  });

  test('the rent that a wave will cost is shown while it is played', () => {
    onTestFinished(() => useDefense.setState(useDefense.getInitialState()));
    useDefense.setState({ rules: MASK_NIGHT });
    show(<FixedHud hud={hudFrom({ wave: 7, setup: { challenge: 'rent' }, spawns: true }, MASK_NIGHT)} />);
    expect(screen.getByText(say('Rent 140', '攤位費 140'))).toBeVisible();
  });

  test('an ordered dish calls to be cooked, or says what it lacks', () => {
    showHud('ordered');
    expect(named('button', /^Stinky Tofu.*ordered$/, /^臭豆腐.*有客人點$/)).toHaveTextContent(
      say('Cook it!', '快上菜！'),
    );
    const tea = named('button', /^Bubble Tea.*ordered$/, /^珍珠奶茶.*有客人點$/);
    expect(tea).toHaveTextContent(say(`Need×${MASK_NIGHT.stats.portion - 1}`, '還缺×'));
    expect(tea.querySelector('.dish-call img').src).toContain('food-pearl');
    expect(named('button', /^Blood Cake/, /^豬血糕/)).not.toHaveClass('ordered');
  });

  test('while one order cooks, the next waits', () => {
    showHud('serving');
    expect(named('button', /^Stinky Tofu/, /^臭豆腐/)).toHaveTextContent(say('Fire!', '開火！'));
    expect(named('button', /^Bubble Tea/, /^珍珠奶茶/)).toHaveTextContent(say('Up next', '等一下'));
  });

  test('a night under rule set 2 has no purse', () => {
    showHud('start', NIGHT_RULES_2);
    expect(screen.queryByRole('group', { name: say('Tips', '小費') })).toBeNull();
  });

  test('the results count the takings up', () => {
    vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame', 'performance'] });
    show(<ScoreSheet {...RESULT_FIXTURES.takings} />);
    expect(figures()).toEqual(['0', '15', '×7', '243']);
    act(() => void vi.advanceTimersByTime(300));
    expect(['0', '18,460']).not.toContain(figures()[0]);
    act(() => void vi.advanceTimersByTime(2000));
    expect(figures()[0]).toBe('18,460');
  });

  test('with reduced motion the takings show at once, over what each cart did', () => {
    reducedMotion.matches = true;
    show(<ScoreSheet {...RESULT_FIXTURES.takings} />);
    expect(figures()[0]).toBe('18,460');
    expect(named('list', 'Carts and charms', '攤車和平安符')).toHaveTextContent(
      say(
        /Sausage Grill118 .*Red Stools1 table .*Thrift27 food saved/,
        /烤香腸攤.*118.*紅板凳.* 1 桌.*勤儉符省下 27/,
      ),
    );
  });

  function keepRecords() {
    const board = ({ run }) => ({ prince: { best: run, bestAssisted: null } });
    const records = { 2: board(RESULT_FIXTURES.dawn), 3: board(RESULT_FIXTURES.takings) };
    saves.update(DEFENSE, 'test', (save) => ({ ...save, records }));
  }

  test('Records show the best takings, and the best under the earlier rules', () => {
    keepRecords();
    show(<History />);
    expect(named('button', /Mask Night best$/, /面具之夜最佳$/)).toHaveTextContent('18,460');
    expect(named('button', /earlier rules/, /舊規則/)).toHaveTextContent('1042');
  });

  test('the lobby shows both for the mask', () => {
    keepRecords();
    show(<Lobby />);
    expect(named('button', /^Best: Takings 18,460/, /^最佳：營業額 18,460/)).toBeVisible();
    expect(named('button', 'Earlier rules: 15 waves', '舊規則：15 回合')).toBeVisible();
  });

  test('the almanac opens on serving, and lists the new ghosts and both levels of every cart', () => {
    show(<Almanac mode="night" />);
    expect(named('heading', 'The streak', '連桌').parentElement).toHaveTextContent(
      `×${MASK_NIGHT.service.tips.streak.most}`,
    );
    const nameOf = ({ name }) => say(name.en, name.zh);
    const headings = () => screen.getAllByRole('heading', { level: 3 }).map(({ textContent }) => textContent);
    fireEvent.click(named('button', 'Ghosts', '餓鬼'));
    const added = MASK_NIGHT.enemies.filter(({ id }) => !NIGHT_RULES_2.enemies.some((old) => old.id === id));
    const ghosts = headings();
    fireEvent.click(named('button', 'Bosses', '魔王'));
    expect([...ghosts, ...headings()]).toEqual(
      expect.arrayContaining(added.filter(({ id }) => id !== 'double').map(nameOf)),
    );
    fireEvent.click(named('button', 'Carts', '攤車'));
    expect(headings()).toEqual(MASK_NIGHT.carts.map(nameOf));
    expect(screen.getAllByRole('img', { name: say(/in tips/, /小費/) })).toHaveLength(2 * headings().length);
    expect(document.body).not.toHaveTextContent('{{');
  });
});
