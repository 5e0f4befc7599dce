import { add } from '../../../content/effects';
import { BONUS } from '../../../content/stats';
import { mask } from '../definitions';
import { tickAfter } from '../time';

export const granny = mask({
  id: 'granny',
  name: { en: 'Guardian Auntie', zh: '婆姐' },
  about: {
    en: 'One of the twelve who keep mothers and children safe.',
    zh: '十二婆姐之一，守護婦女與孩子平安。',
  },
  earnedBy: 'blocks',
  gift: {
    about: {
      en: 'Each block adds {{blockBonus}} damage for the wave, and {{keepChance}} of blocks are free.',
      zh: '木箱每擋一隻鬼，本回合傷害多 {{blockBonus}}；{{keepChance}} 機率不耗食材。',
    },
    effects: [add('blockBonus', 10), add('keepChance', 25)],
  },
  price: {
    about: { en: 'One-food dishes cost {{portion}} food.', zh: '單一食材的料理要花 {{portion}} 份食材。' },
    effects: [add('portion', 1)],
  },
  move: {
    name: { en: 'Paper Umbrellas', zh: '撐紙傘' },
    about: {
      en: 'A wall that nothing passes for {{seconds}} s.',
      zh: '撐起一道傘牆，{{seconds}} 秒內誰都過不去。',
    },
    everySeconds: 18,
    might: 0,
  },
  stats: { blockBonus: { ...BONUS, label: { en: 'Bonus per block', zh: '每次擋鬼加成' } } },
  numbers: { ahead: 220, seconds: 4 },
  waveState: () => ({ blocks: 0, umbrellas: { x: 0, untilTick: 0 } }),
  hooks: (run, { ahead, seconds }, state) => ({
    blocked() {
      state.blocks++;
    },
    damageBonus: () => run.stats.blockBonus * state.blocks,
    move() {
      const x = Math.min(run.player.x + ahead, run.rules.street.right - ahead);
      state.umbrellas = { x, untilTick: tickAfter(run, seconds) };
      return [];
    },
    marched(ghost) {
      const { x, untilTick } = state.umbrellas;
      if (untilTick > run.tick && ghost.lastX >= x + ghost.half) ghost.x = Math.max(ghost.x, x + ghost.half);
    },
  }),
});
