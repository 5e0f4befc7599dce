// @vitest-environment happy-dom
import { screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../../../src/games/defense/rules/ruleSets';
import { FixedHud, HUD_FIXTURES, hudFrom } from '../../../../src/games/defense/workbench/fixtures';
import { LANGUAGES } from './show';

describe.each(LANGUAGES)('the HUD in $language', ({ say, show }) => {
  const showHud = (name) => show(<FixedHud hud={hudFrom(HUD_FIXTURES[name], CLASSIC)} />);
  const named = (role, english, chinese) => screen.getByRole(role, { name: say(english, chinese) });
  const cards = () => within(named('region', 'Kitchen', '廚房')).getAllByRole('button');
  const cardLabels = () => cards().map((card) => card.getAttribute('aria-label'));
  const cardStates = () => cardLabels().map((label) => label.split(/, |、/).at(-1));
  const ammo = () => named('group', 'Ammo', '彈藥');
  const [READY, SHORT] = [say('ready', '可用'), say('not enough', '不足')];

  test('opens with the wave, the enemies still to come, five lives and a full magazine', () => {
    showHud('start');
    expect(named('heading', 'Wave 1', '第 1 回合')).toBeVisible();
    expect(named('group', 'Ghosts left', '剩餘餓鬼')).toHaveTextContent(/\D2$/);
    expect(named('img', 'Lives: 5 of 5', '生命：5/5')).not.toHaveClass('last');
    expect(named('group', 'Kills', '擊殺')).toHaveTextContent(/\D0$/);
    expect(ammo()).toHaveTextContent(say('Ammo6/6', '彈藥6/6'));
    expect(screen.getByText(say('No dish', '尚未上菜'))).toBeVisible();
    expect(screen.queryByText(say('Boss wave', '魔王回合'))).toBeNull();
    expect(cards().map((card) => card.firstChild.textContent)).toEqual(['1', '2', '3', '4', '5']);
  });

  test('shows the stock, and the dishes that are ready', () => {
    showHud('ready');
    const amountOf = (english, chinese) => named('img', english, chinese).parentElement.textContent;
    expect([amountOf('Pearls', '珍珠'), amountOf('Tofu', '豆腐'), amountOf('Blood cake', '米血')]).toEqual([
      '4/6',
      '3/6',
      '6/6',
    ]);
    expect(amountOf('Shield', '護盾')).toBe('13/18');
    expect(cardStates()).toEqual([READY, READY, READY, READY, READY]);
    expect(cards()[1]).toHaveTextContent(say('Stinky TofuPierce3/3', '臭豆腐貫穿3/3'));
    expect(cards()[4]).toHaveTextContent(say('OmeletteBlast20/20', '蚵仔煎爆炸20/20'));
    expect(cards()[4]).toHaveClass('ready');
  });

  test('gives have and need for dishes that are short', () => {
    showHud('short');
    expect(cardLabels()).toEqual([
      say(
        'Market Platter, Pearls 0/1, Tofu 1/1, Blood cake 2/1, not enough',
        '夜市總匯、珍珠 0/1、豆腐 1/1、米血 2/1、不足',
      ),
      say('Stinky Tofu, Tofu 1/3, not enough', '臭豆腐、豆腐 1/3、不足'),
      say('Bubble Tea, Pearls 0/3, not enough', '珍珠奶茶、珍珠 0/3、不足'),
      say('Blood Cake, Blood cake 2/3, not enough', '豬血糕、米血 2/3、不足'),
      say('Omelette, Kills 5/20, not enough', '蚵仔煎、擊殺 5/20、不足'),
    ]);
    expect(cards()[4]).toHaveClass('short');
  });

  test('during a buff shows its time left, its dish as active and the rest as locked', () => {
    showHud('buffed');
    const locked = say('locked while a dish is active', '料理生效中，暫時不能用');
    expect(cardStates()).toEqual([locked, say('active', '生效中'), locked, locked, locked]);
    expect(named('timer', 'Stinky Tofu', '臭豆腐')).toHaveTextContent(say('1.4 s', '1.4 秒'));
  });

  test('shows the discounted cost, the larger magazine and the upgrades taken', () => {
    showHud('upgraded');
    expect(cardLabels().map((label) => label.match(/\d+\/\d+/)[0])).toEqual([
      '2/1',
      '1/2',
      '2/2',
      '0/2',
      '240/20',
    ]);
    expect(cardStates()).toEqual([SHORT, SHORT, READY, SHORT, READY]);
    expect(ammo()).toHaveTextContent('24/24');
    expect(within(named('list', 'Upgrades', '升級')).getAllByRole('listitem')).toHaveLength(9);
    expect(named('img', 'Extra Spicy', '加辣').parentElement).toHaveTextContent('×12');
  });

  test('shows a reload and its progress', () => {
    showHud('reloading');
    expect(ammo()).toHaveTextContent(say('Reloading0/6', '換彈中0/6'));
    expect(named('progressbar', 'Reloading', '換彈中')).toHaveAttribute('aria-valuenow', '50');
  });

  test('says in words that this is the last life, with one lantern lit', () => {
    showHud('lastLife');
    const lives = named('img', 'Lives: 1 of 5', '生命：1/5');
    expect(lives).toHaveTextContent(say('Last life!', '最後一命！'));
    expect([...lives.querySelectorAll('img')].map((lantern) => lantern.className).join(' ')).toBe(
      'lit out out out out',
    );
  });

  test('marks a boss wave before the boss arrives, and counts it in', () => {
    showHud('bossWave');
    expect(screen.getByText(say('Boss wave', '魔王回合'))).toBeVisible();
    expect(named('group', 'Ghosts left', '剩餘餓鬼')).toHaveTextContent(/\D11$/);
    expect(screen.queryByRole('meter')).toBeNull();
  });

  test('shows the bar of a boss on the field', () => {
    showHud('bossFight');
    const bar = named('meter', 'The Frenzied', '餓瘋鬼');
    expect(bar).toHaveAttribute('aria-valuenow', '11.5');
    expect(bar).toHaveAttribute('aria-valuemax', '18');
    expect(screen.getByText('11.5/18')).toBeVisible();
  });
});
