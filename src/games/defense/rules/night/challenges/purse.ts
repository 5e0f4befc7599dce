// Challenge nights that change what food, tips and cards are worth.
import { add, multiply } from '../../../content/effects';
import { FOODS } from '../../../content/ids';
import { consumeFood, stockOf } from '../../booths';
import { loseLives } from '../../player';
import { ticksOf } from '../time';
import { challenge } from './definition';

export const heatwave = challenge({
  id: 'heatwave',
  name: { en: 'Heatwave', zh: '秋老虎' },
  about: {
    en: 'A food in the fullest stall spoils every {{seconds}} s, but plain ghosts often drop more.',
    zh: '每 {{seconds}} 秒，存量最多的食材就壞掉一份，但普通餓鬼也常掉食材。',
  },
  picture: 'upgrade-palmFan',
  seed: 3838,
  mask: 'earthGod',
  numbers: { seconds: 9 },
  effects: [add('luckyChance', 35)],
  waveState: () => ({ ticks: 0 }),
  hooks: (run, { seconds }, state) => ({
    help() {
      if (++state.ticks % ticksOf(seconds) !== 0) return;
      const fullest = FOODS.reduce((most, food) => (stockOf(run, food) > stockOf(run, most) ? food : most));
      consumeFood(run, fullest, 1, 'theft');
    },
  }),
});

const MISER = { tips: 5, toughness: 1.6 };

export const miser = challenge({
  id: 'miser',
  name: { en: 'Money Talks', zh: '有錢能使鬼推磨' },
  about: {
    en: 'Ghosts have ×{{toughness}} HP, and every {{tips}} tips left unspent add 1% to your damage.',
    zh: '鬼的生命 ×{{toughness}}；手上每留 {{tips}} 小費不花，傷害就多 1%。',
  },
  picture: 'upgrade-luckyCat',
  seed: 1688,
  mask: 'farSight',
  numbers: MISER,
  effects: [multiply('enemyHp', MISER.toughness)],
  hooks: (run, { tips }) => ({ damageBonus: () => Math.floor(run.service.tips / tips) }),
});

const RENT = { perWave: 20 };
const rentAfter = (wave: number): number => RENT.perWave * wave;

export const rent = challenge({
  id: 'rent',
  name: { en: 'Rent Is Due', zh: '房東來收租' },
  about: {
    en: 'After each wave, pay {{perWave}} tips times its number, or lose a life.',
    zh: '每回合結束要交「回合數 ×{{perWave}}」的攤位費，交不出來就扣一條命。',
  },
  picture: 'cart-till-2',
  seed: 501,
  mask: 'tiger',
  numbers: RENT,
  effects: [],
  dueAfter: rentAfter,
  hooks: (run) => ({
    on: {
      // Before the picker opens, which it does not if this was the last life.
      WaveComplete: ({ waveNumber }) => {
        if (run.night.setup.challenge !== 'rent' || run.phase !== 'playing') return;
        const due = rentAfter(waveNumber);
        if (run.service.tips < due) loseLives(run, 1);
        else run.service.tips -= due;
      },
    },
  }),
});

const NO_CARDS = { tips: 2 };

export const noCards = challenge({
  id: 'noCards',
  name: { en: 'From Scratch', zh: '白手起家' },
  about: {
    en: 'No cards are dealt, so the counter is all you have. Tips are ×{{tips}}.',
    zh: '整夜不發卡牌，全靠櫃台。小費 ×{{tips}}。',
  },
  picture: 'cart-grill-2',
  seed: 1001,
  mask: 'zhongKui',
  bars: 'upgrade',
  numbers: NO_CARDS,
  effects: [multiply('tipRate', NO_CARDS.tips)],
});
