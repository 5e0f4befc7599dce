// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { Profiler } from 'react';
import { describe, expect, test } from 'vitest';
import { IDLE } from '../../../../src/games/defense/rules/command';
import { PlayView } from '../../../../src/games/defense/screens/PlayView';
import { loop } from '../../../../src/games/defense/play/loop';
import { drive } from '../drive';
import { enemy, FULL, play, stockOf, STRAGGLER } from '../rules/play';
import { LANGUAGES, show as showInEnglish } from './show';

/** Shows a run, and returns a function that holds a command and counts the React commits it causes. */
function watch(scenario, show = showInEnglish) {
  let commits = 0;
  let held = IDLE;
  drive(play(scenario).run, () => held);
  show(
    <Profiler id="play" onRender={() => commits++}>
      <PlayView />
    </Profiler>,
  );
  return (command, ticks = 1) => {
    commits = 0;
    held = { ...IDLE, ...command };
    for (let tick = 0; tick < ticks; tick++) act(() => loop.tick());
    return commits;
  };
}

describe('React commits', () => {
  test('nothing while the vendor, a bullet and a boss only move', () => {
    const hold = watch({ wave: 5, stock: FULL, enemies: [enemy('starved', { x: 1900 })] });
    hold({ fire: true });
    expect(hold({ moveY: 1 }, 60)).toBe(0);
  });

  test('once for a tick that changes what is shown, however much of it', () => {
    const hold = watch({ stock: FULL, enemies: [enemy('red'), STRAGGLER] });
    expect(hold({ dish: 'stinkyTofu', fire: true })).toBe(1);
    expect(screen.getByRole('group', { name: 'Ammo' })).toHaveTextContent('5/6');
    expect(screen.getByRole('group', { name: 'Kills' })).toHaveTextContent('Kills1');
    expect(screen.getByRole('group', { name: 'Ghosts left' })).toHaveTextContent('Ghosts left1');
  });

  test('ten times a second for a buff that counts down in tenths', () => {
    const hold = watch({ stock: FULL });
    hold({ dish: 'platter' });
    expect(hold({}, 60)).toBe(10);
    expect(screen.getByRole('timer')).toHaveTextContent('1.0 s');
  });
});

describe.each(LANGUAGES)('a refusal in $language', ({ say, show }) => {
  test.each([
    ['platter', 'Missing: Pearls ×1, Blood cake ×1', '還缺：珍珠 ×1、米血 ×1'],
    ['stinkyTofu', 'Missing: Tofu ×2', '還缺：豆腐 ×2'],
    ['omelette', 'Missing: Kills ×15', '還缺：擊殺 ×15'],
  ])('of %s says what is missing', (dish, english, chinese) => {
    const hold = watch({ stock: stockOf(0, 1, 0), spendableKills: 5 }, show);
    expect(screen.queryByRole('alert')).toBeNull();
    hold({ dish });
    expect(screen.getByRole('alert').textContent).toBe(say(english, chinese));
  });
});

test('the picker opens with the last kill, and a click starts the next wave with that upgrade', () => {
  watch({ enemies: [enemy('ghost')] })({ fire: true });
  const card = screen.getByRole('dialog').querySelectorAll('button')[1];
  const name = card.querySelector('strong').textContent;
  act(() => card.click());
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(screen.getByRole('heading', { name: 'Wave 2' })).toBeVisible();
  expect(screen.getByRole('img', { name }).parentElement).toHaveTextContent('×1');
});
