// The charms that bend what is paid.
import { charm } from '../service/definitions';
import { credit } from '../service/deeds';
import { bandAt, dropCoin } from '../service/tips';

const PAID_MORE = { en: '{{count}} paid more', zh: '{{count}} 位多給小費' };

export const frontRow = charm({
  id: 'frontRow',
  name: { en: 'Front Row', zh: '貴賓符' },
  about: {
    en: 'The ×3 band is twice as deep, but food costs {{dearer}}% more.',
    zh: '×3 區加深一倍，但食材貴 {{dearer}}%。',
  },
  deed: PAID_MORE,
  price: 180,
  numbers: { dearer: 25 },
  hooks(run, { dearer }) {
    const edge = run.rules.service.tips.bands.at(-1)!;
    const deeper = 2 * edge - run.rules.street.boxFront;
    return {
      bands: (edges) => edges.with(-1, deeper),
      priceFactor: (ware) => (ware === 'food' ? 1 + dearer / 100 : 1),
      served({ x }) {
        if (x >= edge && x < deeper) credit(run, 'frontRow');
      },
    };
  },
});

export const earlyBird = charm({
  id: 'earlyBird',
  name: { en: 'Early Bird', zh: '早鳥符' },
  about: {
    en: 'The ×1 and ×2 bands each pay {{bands}} more.',
    zh: '在 ×1 和 ×2 區上菜，倍率都 +{{bands}}。',
  },
  deed: PAID_MORE,
  price: 200,
  numbers: { bands: 1 },
  hooks: (run, { bands }) => ({
    bandBonus({ x }) {
      if (bandAt(run, x) === run.rules.service.tips.bands.length) return 0;
      credit(run, 'earlyBird');
      return bands;
    },
  }),
});

export const roundTable = charm({
  id: 'roundTable',
  name: { en: 'Round Table', zh: '圓滿符' },
  about: {
    en: 'Each customer tips {{more}}% more for every one served before it at its table.',
    zh: '同桌每多餵飽一位，下一位就多給 {{more}}% 小費。',
  },
  deed: PAID_MORE,
  price: 220,
  numbers: { more: 10 },
  hooks: (run, { more }) => ({
    tipFactor: ({ table }) => 1 + (table!.served * more) / 100,
    served({ table }) {
      if (table!.served > 0) credit(run, 'roundTable');
    },
  }),
});

export const fullStall = charm({
  id: 'fullStall',
  name: { en: 'Plenty', zh: '滿倉符' },
  about: {
    en: 'Tips are {{more}}% higher for each food in stock.',
    zh: '攤位每有一份食材，小費就多 {{more}}%。',
  },
  deed: PAID_MORE,
  price: 220,
  numbers: { more: 3 },
  hooks: (run, { more }) => ({
    tipFactor: () => 1 + (run.boxDurability * more) / 100,
    served() {
      if (run.boxDurability > 0) credit(run, 'fullStall');
    },
  }),
});

export const interest = charm({
  id: 'interest',
  name: { en: 'Nest Egg', zh: '生財符' },
  about: {
    en: 'Unspent tips earn {{percent}}% after each wave, up to {{most}}.',
    zh: '每回合結束，手上的小費生 {{percent}}% 利息，最多 {{most}}。',
  },
  deed: { en: '{{count}} in interest', zh: '生了 {{count}} 利息' },
  price: 140,
  numbers: { percent: 15, most: 250 },
  hooks: (run, { percent, most }) => ({
    waveCleared() {
      const gain = Math.min(most, Math.floor((run.service.tips * percent) / 100));
      run.service.tips += gain;
      run.service.earned += gain;
      credit(run, 'interest', gain);
    },
  }),
});

export const haggler = charm({
  id: 'haggler',
  name: { en: 'Haggler', zh: '殺價符' },
  about: { en: 'Everything at the counter costs {{less}}% less.', zh: '櫃台所有東西都便宜 {{less}}%。' },
  deed: { en: 'Haggled {{count}} times', enOne: 'Haggled once', zh: '殺了 {{count}} 次價' },
  price: 160,
  numbers: { less: 35 },
  hooks: (run, { less }) => ({
    priceFactor: () => 1 - less / 100,
    counterOpens: () => credit(run, 'haggler'),
  }),
});

export const bouncer = charm({
  id: 'bouncer',
  name: { en: 'Bouncer', zh: '掃地符' },
  about: {
    en: 'One gatecrasher in {{every}} drops a coin, worth {{times}} times your streak.',
    zh: '每趕走 {{every}} 隻鬧場的鬼就掉一枚錢幣，值連桌數的 {{times}} 倍。',
  },
  deed: { en: '{{count}} shaken loose', zh: '掃出 {{count}} 小費' },
  price: 180,
  numbers: { every: 2, times: 2 },
  state: () => ({ beaten: 0 }),
  hooks: (run, { every, times }, state) => ({
    killed({ table }, position) {
      if (table || ++state.beaten % every > 0) return;
      credit(run, 'bouncer', dropCoin(run, position, Math.round(times * run.service.streak), 1).value);
    },
  }),
});

export const steady = charm({
  id: 'steady',
  name: { en: 'Roly-Poly', zh: '不倒翁符' },
  about: {
    en: 'Your streak never falls below {{least}}, and a hit spills no coins.',
    zh: '連桌不會掉到 {{least}} 以下，被打中也不掉錢。',
  },
  deed: {
    en: '{{count}} mishaps weathered',
    enOne: '{{count}} mishap weathered',
    zh: '撐過 {{count}} 次失誤',
  },
  price: 160,
  numbers: { least: 6 },
  hooks: (run, { least }) => ({
    mishapCost(cost) {
      credit(run, 'steady');
      return Math.max(0, Math.min(cost, run.service.streak - least));
    },
    keepsPurse: () => true,
  }),
});

export const ladder = charm({
  id: 'ladder',
  name: { en: 'Step by Step', zh: '步步高升符' },
  about: {
    en: 'Your streak can go {{higher}} higher, but mishaps cost {{cost}} times as much.',
    zh: '連桌上限 +{{higher}}，但失誤要扣 {{cost}} 倍。',
  },
  deed: PAID_MORE,
  price: 220,
  numbers: { higher: 8, cost: 2 },
  hooks: (run, { higher, cost }) => ({
    streakRoom: () => higher,
    mishapCost: (usual) => Math.round(usual * cost),
    served() {
      if (run.service.streak > run.rules.service.tips.streak.most) credit(run, 'ladder');
    },
  }),
});
