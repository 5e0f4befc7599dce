import { add } from '../../../content/effects';
import { CHANCE } from '../../../content/stats';
import { happens } from '../../chance';
import { mask } from '../definitions';
import { throwFan } from '../missiles';

export const zhongKui = mask({
  id: 'zhongKui',
  name: { en: 'Zhong Kui', zh: '鍾馗' },
  about: { en: 'The scholar who became the catcher of ghosts.', zh: '鐵面虯髯、專門捉鬼的進士。' },
  earnedBy: 'dawn',
  gift: {
    about: {
      en: 'Ghosts below {{swallowBelow}} HP are banished at once. Bosses are not.',
      zh: '血量低於 {{swallowBelow}} 的鬼直接收伏，魔王除外。',
    },
    effects: [add('swallowBelow', 35)],
  },
  price: {
    about: { en: 'Ghosts drop {{dropLoss}} less food.', zh: '{{dropLoss}} 的食材會跟著被收走。' },
    effects: [add('dropLoss', 30)],
  },
  move: {
    name: { en: 'Lucky Bats', zh: '引蝠' },
    about: { en: '{{count}} bats hunt down the front ghosts.', zh: '放出 {{count}} 隻蝙蝠追擊最前面的鬼。' },
    everySeconds: 14,
    might: 1,
  },
  stats: {
    swallowBelow: { ...CHANCE, label: { en: 'Finishes below', zh: '收伏門檻' } },
    dropLoss: { ...CHANCE, label: { en: 'Drops lost', zh: '掉落減少' } },
  },
  numbers: { count: 8 },
  hooks: (run, { count }) => ({
    finishes: ({ maxHp, isBoss }, hpLeft) => hpLeft * 100 < maxHp * run.stats.swallowBelow && !isBoss,
    dropIsLost: () => happens(run, run.stats.dropLoss),
    move(damage) {
      throwFan(run, 'bat', count, damage);
      return [];
    },
  }),
});
