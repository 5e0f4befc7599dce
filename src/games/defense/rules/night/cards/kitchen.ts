import { add } from '../../../content/effects';
import { FOODS } from '../../../content/ids';
import { AMOUNT, BONUS, CHANCE, COUNT, SECONDS } from '../../../content/stats';
import { upgradeText } from '../../../content/text/names';
import { scarcestFood, stockOf, storeFood } from '../../booths';
import { happens } from '../../chance';
import { buffSecondsLeft, servingSeconds, startBuff } from '../../combat';
import { cannonOf } from '../cannon';
import { card } from '../definitions';
import { blast } from '../harm';

export const coconut = card({
  ...upgradeText('coconut'),
  pool: 'common',
  school: 'kitchen',
  maxStacks: 3,
  effects: [add('teaPellets', 2)],
});

export const longFast = card({
  ...upgradeText('longFast'),
  pool: 'common',
  school: 'kitchen',
  maxStacks: 3,
  effects: [add('buffSeconds', 2)],
});

export const discount = card({
  ...upgradeText('discount'),
  pool: 'rare',
  school: 'kitchen',
  maxStacks: 1,
  effects: [add('portion', -1)],
});

export const buffet = card({
  ...upgradeText('buffet'),
  pool: 'rare',
  school: 'kitchen',
  maxStacks: 2,
  effects: [add('chainTargets', 2), add('chainKeptPercent', 15)],
});

export const madeToOrder = card({
  id: 'madeToOrder',
  name: { en: 'Made to Order', zh: '現點現做' },
  blurb: { en: 'Cooking reloads at once, with rounds on the house.', zh: '上菜時立刻換好彈，再多送幾發。' },
  pool: 'common',
  school: 'kitchen',
  maxStacks: 2,
  effects: [add('freeRounds', 12)],
  stats: { freeRounds: { ...COUNT, label: { en: 'Free rounds', zh: '附贈發數' } } },
  hooks: (run) => ({
    cooked() {
      cannonOf(run).freeRounds = run.stats.freeRounds;
      run.events.cancel('ReloadComplete');
      run.events.publish('ReloadComplete', {});
    },
  }),
});

export const luckyCat = card({
  id: 'luckyCat',
  name: { en: 'Lucky Cat', zh: '招財貓' },
  blurb: { en: 'Plain ghosts may drop the food you lack.', zh: '普通餓鬼也可能掉你最缺的食材。' },
  pool: 'common',
  school: 'kitchen',
  maxStacks: 3,
  effects: [add('luckyChance', 12)],
  stats: { luckyChance: { ...CHANCE, label: { en: 'Drop chance', zh: '掉落機率' } } },
  hooks: (run) => ({
    killed({ kind }, position) {
      if (kind === 'ghost' && happens(run, run.stats.luckyChance))
        storeFood(run, scarcestFood(run), position);
    },
  }),
});

export const wokHei = card({
  id: 'wokHei',
  name: { en: 'Wok Hei', zh: '鑊氣' },
  blurb: { en: 'Every dish you cook scorches the ghosts near you.', zh: '每次上菜，都燙傷身邊的鬼。' },
  pool: 'common',
  school: 'kitchen',
  maxStacks: 3,
  effects: [add('wokDamage', 4)],
  stats: { wokDamage: { ...AMOUNT, label: { en: 'Scorch damage', zh: '鑊氣傷害' } } },
  numbers: { radius: 650 },
  hooks: (run, { radius }) => ({
    cooked: () =>
      blast(run, { kind: 'wok', position: run.player.position, radius, damage: run.stats.wokDamage }),
  }),
});

export const secondHelping = card({
  id: 'secondHelping',
  name: { en: 'Second Helping', zh: '續碗' },
  blurb: { en: 'Each kill keeps your dish going.', zh: '每打倒一隻鬼，料理就延長一點。' },
  pool: 'rare',
  school: 'kitchen',
  maxStacks: 2,
  effects: [add('helpingSeconds', 0.2)],
  stats: { helpingSeconds: { ...SECONDS, label: { en: 'Time per kill', zh: '每次擊殺延長' } } },
  hooks: (run) => ({
    killed() {
      const { buff, stats } = run;
      if (!buff) return;
      const left = buffSecondsLeft(run);
      startBuff(run, buff, Math.max(left, Math.min(servingSeconds(run, buff), left + stats.helpingSeconds)));
    },
  }),
});

export const soldOut = card({
  id: 'soldOut',
  name: { en: 'Sold Out', zh: '清倉' },
  blurb: {
    en: 'Hit harder for each stall with under {{below}} food.',
    zh: '每有一攤食材少於 {{below}} 份，攻擊就更痛。',
  },
  pool: 'rare',
  school: 'kitchen',
  maxStacks: 2,
  effects: [add('soldOutBonus', 20)],
  stats: { soldOutBonus: { ...BONUS, label: { en: 'Extra damage per stall', zh: '每攤加成' } } },
  numbers: { below: 3 },
  hooks: (run, { below }) => ({
    damageBonus: () =>
      FOODS.reduce((sum, food) => sum + (stockOf(run, food) < below ? run.stats.soldOutBonus : 0), 0),
  }),
});

export const encore = card({
  id: 'encore',
  name: { en: 'Encore', zh: '安可' },
  blurb: {
    en: 'Your move serves a free Platter, or extends a dish.',
    zh: '放絕招就送一份總匯，或延長目前的料理。',
  },
  pool: 'rare',
  school: 'kitchen',
  maxStacks: 2,
  effects: [add('encoreSeconds', 4)],
  stats: { encoreSeconds: { ...SECONDS, label: { en: 'Free dish', zh: '招待時間' } } },
  hooks: (run) => ({
    moveUsed: () => startBuff(run, run.buff ?? 'platter', buffSecondsLeft(run) + run.stats.encoreSeconds),
  }),
});

export const banquet = card({
  id: 'banquet',
  name: { en: 'Street Banquet', zh: '辦桌' },
  blurb: {
    en: 'Each dish unlike the last adds damage for the wave.',
    zh: '每換一道菜，這回合的攻擊就更痛。',
  },
  pool: 'legendary',
  school: 'kitchen',
  maxStacks: 1,
  effects: [add('banquetBonus', 12)],
  stats: { banquetBonus: { ...BONUS, label: { en: 'Extra damage per change', zh: '每次換菜加成' } } },
  waveState: () => ({ changes: 0 }),
  hooks: (run, _, state) => ({
    cooked(dish, before) {
      if (before && before !== dish) state.changes++;
    },
    damageBonus: () => run.stats.banquetBonus * state.changes,
  }),
});
