// The cards that mean something else, now that dishes are for serving.
import { add, multiply } from '../../../content/effects';
import { FOODS } from '../../../content/ids';
import { BONUS, CHANCE, COUNT, SECONDS } from '../../../content/stats';
import { scarcestFood, storeFood } from '../../booths';
import { happens } from '../../chance';
import { plainGhostHp } from '../../enemies';
import { cannonOf } from '../cannon';
import * as cannon from './cannon';
import * as crates from './crates';
import * as evolutions from './evolutions';
import * as fire from './fire';
import * as ice from './ice';
import * as kitchen from './kitchen';
import type { Ghost } from '../Ghost';
import { blast, enemiesWithin, hold } from '../harm';
import { tickAfter } from '../time';
import { isStill } from '../vendor';
import { card } from '../service/definitions';

export const chili = card({ ...fire.chili, effects: [add('tofuDamage', 3), add('tofuTips', 60)] });
export const coconut = card({ ...kitchen.coconut, effects: [add('teaPellets', 2), add('teaTips', 60)] });
export const cilantro = card({
  ...ice.cilantro,
  effects: [add('cakePower', 2), add('cakeTips', 60)],
});
export const buffet = card({
  ...kitchen.buffet,
  effects: [add('chainTargets', 3), add('platterTips', 60)],
});

export const thunderFeast = card({
  ...evolutions.thunderFeast,
  effects: [add('platterTips', 120), add('chainStun', 0.8), add('chainTargets', 3)],
});

// Customers are neither shot nor blocked, so these have fewer chances, and give more.
export const soHungry = card({
  ...cannon.soHungry,
  effects: [multiply('reloadSeconds', 0.5), multiply('fireRate', 1.15)],
});
export const bigEater = card({ ...cannon.bigEater, effects: [add('magazine', 10), add('buffSeconds', 2)] });
export const shavedIce = card({
  ...ice.shavedIce,
  effects: [add('freezeChance', 30), multiply('power', 1.1)],
});
export const hotOil = card({ ...crates.hotOil, effects: [add('oilDamage', 35), add('keepChance', 15)] });
export const skyLantern = card({
  ...crates.skyLantern,
  effects: [add('extraLives', 1), add('farewellDamage', 50)],
});

// Cooking reloads, so a dish's first rounds are fresh too, and serve a whole row.
export const freshBatch = card<'freshRounds', { power: number }>({
  ...cannon.freshBatch,
  blurb: {
    en: 'After a reload or a dish, the first rounds hit ×{{power}} and pierce the row.',
    zh: '換彈或上菜後的頭幾發，傷害 ×{{power}}，還會貫穿整排。',
  },
  numbers: { power: 3 },
  hooks: (run, numbers, state) => ({
    ...cannon.freshBatch.hooks!(run, numbers, state),
    launched(bullet) {
      bullet.unstoppable = bullet.kind !== 'omelette' && cannonOf(run).fired < run.stats.freshRounds;
    },
  }),
});

// Standing still costs him coins, so it has to pay in tips as well.
export const oldHand = card<'stillBonus' | 'stillTips', { afterSeconds: number }>({
  ...cannon.oldHand,
  blurb: { en: 'Stand still to hit harder and earn better tips.', zh: '站著不動時，攻擊更痛，小費也更多。' },
  effects: [...cannon.oldHand.effects, add('stillTips', 30)],
  stats: {
    ...cannon.oldHand.stats!,
    stillTips: { ...BONUS, label: { en: 'Extra tips when still', zh: '站定小費加成' } },
  },
  numbers: { afterSeconds: 0.05 },
  hooks: (run, numbers, state) => ({
    ...cannon.oldHand.hooks!(run, numbers, state),
    tipFactor: () => (isStill(run, numbers.afterSeconds) ? 1 + run.stats.stillTips / 100 : 1),
  }),
});

// He cooks beside customers, whom no blast hurts, so the scorch alone seldom met anyone.
export const wokHei = card<'wokDamage' | 'aromaSeconds', { radius: number }>({
  ...kitchen.wokHei,
  blurb: {
    en: 'Each dish stops the ghosts near you to sniff, and scorches gatecrashers.',
    zh: '每次上菜，附近的鬼都停下來聞香，鬧場的還會被燙傷。',
  },
  maxStacks: 2,
  effects: [add('aromaSeconds', 2), add('wokDamage', 16)],
  stats: {
    ...kitchen.wokHei.stats!,
    aromaSeconds: { ...SECONDS, label: { en: 'They stop for', zh: '聞香時間' } },
  },
  numbers: { radius: 1000 },
  hooks: (run, { radius }) => ({
    cooked() {
      const { player, stats } = run;
      for (const ghost of enemiesWithin(run, player, radius)) hold(run, ghost, stats.aromaSeconds);
      blast(run, { kind: 'wok', position: player.position, radius, damage: stats.wokDamage });
    },
  }),
});

export const fastEater = card<'omeletteFood'>({
  ...fire.fastEater,
  blurb: {
    en: 'The Omelette comes sooner, and brings the food you lack.',
    zh: '蚵仔煎更快上桌，還附送你最缺的食材。',
  },
  effects: [add('omeletteFood', 2), add('killsDiscount', 5), add('omeletteBonus', 10)],
  stats: { omeletteFood: { ...COUNT, label: { en: 'Food per Omelette', zh: '每份蚵仔煎送食材' } } },
  hooks: (run) => ({
    cooked(dish) {
      if (dish !== 'omelette') return;
      for (let left = run.stats.omeletteFood; left > 0; left--)
        storeFood(run, scarcestFood(run), run.player.position);
    },
  }),
});

// Its blast is measured in a ghost's HP, so that the chain still runs in late waves.
export const popRice = card<'popMight', { radius: number; afterMs: number }>({
  ...fire.popRice,
  blurb: {
    en: 'Beaten ghosts explode in a chain, harder with every wave.',
    zh: '被打倒的鬼會連環爆炸，越後面的回合炸得越痛。',
  },
  effects: [add('popMight', 80)],
  stats: { popMight: { ...BONUS, label: { en: 'Blast, of a ghost’s HP', zh: '炸掉餓鬼血量' } } },
  numbers: { ...fire.popRice.numbers!, radius: 240 },
  hooks: (run, { radius, afterMs }) => ({
    killed(_, position) {
      const damage = (plainGhostHp(run) * run.stats.popMight) / 100;
      blast(run, { kind: 'pop', position, radius, damage, by: 'popRice' }, afterMs);
    },
  }),
});

// Its recipe already serves a whole table, so the spare pearls feed the others. Those win no pearl, or tea would be free.
export const pearlStorm = card<never, { every: number }, { served: number }>({
  ...evolutions.pearlStorm,
  blurb: {
    en: 'Tea lasts ×{{evolvedLasts}} and serves any table. {{every}} tea orders win a pearl.',
    zh: '珍奶每桌都能上，時間 ×{{evolvedLasts}}；每 {{every}} 位點珍奶就送珍珠。',
  },
  effects: [add('teaTips', 120), ...evolutions.pearlStorm.effects],
  numbers: { every: 3 },
  state: () => ({ served: 0 }),
  hooks: (run, { every }, state) => ({
    standsIn: (dish) => dish === 'bubbleTea',
    served({ position, table }) {
      if (table!.order === 'bubbleTea' && ++state.served % every === 0) storeFood(run, 'pearl', position);
    },
  }),
});

export const discount = card({ ...kitchen.discount, pool: 'legendary' });

export const madeToOrder = card<
  'freeRounds' | 'hotTips',
  { seconds: number },
  object,
  { hotUntilTick: number }
>({
  ...kitchen.madeToOrder,
  blurb: {
    en: 'A dish brings free rounds, and better tips for its first {{seconds}} s.',
    zh: '上菜多送子彈；起鍋 {{seconds}} 秒內吃到的客人多給小費。',
  },
  effects: [add('freeRounds', 20), add('hotTips', 40)],
  stats: {
    ...kitchen.madeToOrder.stats!,
    hotTips: { ...BONUS, label: { en: 'Extra tips while it is hot', zh: '趁熱小費加成' } },
  },
  numbers: { seconds: 2 },
  waveState: () => ({ hotUntilTick: 0 }),
  hooks: (run, { seconds }, state) => ({
    cooked() {
      cannonOf(run).freeRounds = run.stats.freeRounds;
      state.hotUntilTick = tickAfter(run, seconds);
    },
    tipFactor: () => (run.tick < state.hotUntilTick ? 1 + run.stats.hotTips / 100 : 1),
  }),
});

export const luckyCat = card({
  ...kitchen.luckyCat,
  blurb: {
    en: 'Beckons coins from afar, and food from plain ghosts.',
    zh: '遠遠就把小費招來，普通餓鬼也可能掉食材。',
  },
  effects: [add('luckyChance', 8), add('coinReach', 120)],
});

export const restock = card({
  ...crates.restock,
  effects: [add('restock', 1)],
  pool: 'rare',
  // Before the counter, so that he knows what is still to buy.
  hooks: (run) => ({
    counterOpens() {
      for (const food of FOODS) for (let left = run.stats.restock; left > 0; left--) storeFood(run, food);
    },
  }),
});

export const leftovers = card({
  ...crates.leftovers,
  blurb: { en: 'A table that is served may leave food behind.', zh: '吃完的那一桌，可能留下一份食材。' },
  effects: [add('leftoverChance', 40)],
  maxStacks: 2,
  stats: { leftoverChance: { ...CHANCE, label: { en: 'Chance of leftovers', zh: '留下菜尾的機率' } } },
  hooks: (run) => ({
    tableServed(_, position) {
      if (happens(run, run.stats.leftoverChance)) storeFood(run, scarcestFood(run), position);
    },
  }),
});

export const goldenOmelette = card({
  ...evolutions.goldenOmelette,
  blurb: {
    en: 'The Omelette comes sooner, and serves any customer.',
    zh: '蚵仔煎更快上桌，而且每位客人都買單。',
  },
  hooks: () => ({ isWelcome: (shot, { table }: Ghost) => shot === 'omelette' && table !== null }),
});

export const banquet = card({
  ...kitchen.banquet,
  blurb: { en: 'The higher your streak, the harder you hit.', zh: '連桌越高，攻擊越痛。' },
  effects: [add('streakBonus', 10)],
  stats: {
    streakBonus: { ...COUNT, unit: 'percent', label: { en: 'Damage per streak level', zh: '每級連桌加成' } },
  },
  hooks: (run) => ({ damageBonus: () => run.stats.streakBonus * run.service.streak }),
});
