// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import { Dawn } from '../../../../src/games/defense/screens/night/Dawn';
import { NightPicker } from '../../../../src/games/defense/screens/night/NightPicker';
import { Results } from '../../../../src/games/defense/screens/results/Results';
import {
  FixedHud,
  hudFrom,
  NIGHT_HUD_FIXTURES,
  RESULT_FIXTURES,
} from '../../../../src/games/defense/workbench/fixtures';
import { LANGUAGES } from './show';

describe.each(LANGUAGES)('Mask Night in $language', ({ say, show }) => {
  const showHud = (name) => show(<FixedHud hud={hudFrom(NIGHT_HUD_FIXTURES[name], MASK_NIGHT)} />);
  const named = (role, english, chinese) => screen.getByRole(role, { name: say(english, chinese) });

  function showPicker(offers, { owned = {}, wave = 2, ...more } = {}) {
    const picks = [];
    const night = { mask: 'prince', difficulty: 1, rerolls: 3, nextTwist: null, ...more };
    show(
      <NightPicker
        {...{ wave, offers, owned, night }}
        rules={MASK_NIGHT}
        onPick={(pick) => picks.push(pick)}
      />,
    );
    return picks;
  }

  test('the HUD counts toward dawn, and shows the move ready', () => {
    showHud('start');
    expect(named('heading', 'Wave 1/15', '第 1/15 回合')).toBeVisible();
    expect(named('button', 'Cosmic Ring: ready', '乾坤圈：可以使用')).toHaveTextContent('E');
  });

  test('a move half recharged says so', () => {
    showHud('moveCharging');
    expect(named('button', /^Roar: (46|50)%/, /^虎嘯：(46|50)%/)).not.toHaveClass('ready');
  });

  test('the HUD names the twist, and shows the lives that a difficulty leaves', () => {
    showHud('twist');
    expect(screen.getByText(say('Blackout', '大停電'))).toBeVisible();
    expect(named('img', 'Lives: 3 of 3', '生命：3/3')).toBeVisible();
  });

  test('a card shows its rarity, its recipe, and numbers under the mask', () => {
    showPicker(['bigEater', 'chili', 'thunderFeast']);
    const [magazine, half, evolution] = screen.getAllByRole('button');
    expect(magazine).toHaveTextContent('8 → 18');
    expect(magazine).toHaveTextContent(say('Common · Cannon', '普通 · 蒸籠炮'));
    expect(half).toHaveTextContent(say('+ Charcoal Grill = Hellfire Tofu', '搭配炭烤：地獄麻辣臭豆腐'));
    expect(evolution).toHaveTextContent(say('All You Can Eat + Bug Zapper', '總匯吃到飽＋電蚊拍'));
  });

  test('the picker rerolls, and announces the next wave’s twist', () => {
    const picks = showPicker(['jumbo'], { rerolls: 2, nextTwist: 'rain' });
    fireEvent.click(named('button', 'Reroll (2 left)', '換一批（剩 2 次）'));
    expect(picks).toEqual([3]);
    expect(screen.getByText(say(/Next wave: Downpour/, /下一回合：西北雨/))).toBeVisible();
  });

  test('dawn offers to close up or stay open', () => {
    const picks = [];
    show(<Dawn mask="tiger" difficulty={2} onPick={(pick) => picks.push(pick)} />);
    expect(named('button', 'Close the stall', '收攤回家')).toHaveFocus();
    fireEvent.click(document.activeElement);
    fireEvent.click(named('button', 'Stay open', '繼續營業'));
    expect(picks).toEqual([1, 0]);
  });

  test('the results of a victory name the mask and the difficulty', () => {
    show(
      <Results
        {...RESULT_FIXTURES.dawn}
        run={{ ...RESULT_FIXTURES.dawn.run, feats: ['firstBoss', 'dawn'] }}
      />,
    );
    expect(named('dialog', 'A good night’s trade', '圓滿收攤')).toHaveTextContent(
      say(/Tiger Lord.*Mild/, /虎爺.*微辣/),
    );
    expect(screen.getByText(say('Zhong Kui', '鍾馗'))).toBeVisible();
  });
});
