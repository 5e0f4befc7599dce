// The charms that turn serving, coins and stock into force.
import { FOODS } from '../../../content/ids';
import { plainGhostHp } from '../../enemies';
import { AFTER_THE_TICK_MS, blast, frontmost, ignite, isFairGame } from '../harm';
import { throwSeeker } from '../missiles';
import { charm } from '../service/definitions';
import { credit } from '../service/deeds';
import type { ServiceRun } from '../service/run';
import { isLoose } from '../service/tips';

const BEATEN = { en: '{{count}} beaten with its help', zh: '幫忙打倒 {{count}} 隻' };

/** So many percent of a plain ghost's HP, so that it keeps up with the waves. */
function damageOf(run: ServiceRun, percent: number): number {
  return (plainGhostHp(run) * percent) / 100;
}

export const magnet = charm({
  id: 'magnet',
  name: { en: 'Lodestone', zh: '吸金符' },
  about: {
    en: 'Coins come to you from anywhere. Serving from afar earns up to {{most}}% more.',
    zh: '整條街的小費都會飛過來；離客人越遠，小費越多，最多加 {{most}}%。',
  },
  deed: { en: '{{count}} coins drawn in', zh: '吸來 {{count}} 枚錢幣' },
  price: 160,
  numbers: { most: 60, atDistance: 900 },
  hooks: (run, { most, atDistance }) => ({
    afterBosses() {
      for (const coin of run.service.coins.items) if (isLoose(run, coin)) coin.drawnTo = run.player;
    },
    tipFactor(customer) {
      const distance = Math.sqrt(customer.squaredDistanceTo(run.player));
      return 1 + (most / 100) * Math.min(1, distance / atDistance);
    },
    coinGathered: () => credit(run, 'magnet'),
  }),
});

export const coinShot = charm({
  id: 'coinShot',
  name: { en: 'Loose Change', zh: '撒錢符' },
  about: {
    en: 'Each coin that you gather also strikes the front gatecrasher, for {{might}}% of a ghost’s HP.',
    zh: '每撿一枚錢幣，就砸向最前面鬧場的鬼，打掉一隻餓鬼 {{might}}% 的血量。',
  },
  deed: { en: '{{count}} coins flung', zh: '撒了 {{count}} 枚' },
  price: 200,
  numbers: { might: 180 },
  hooks: (run, { might }) => ({
    coinGathered() {
      const [target] = frontmost(run, 1);
      if (!target) return;
      throwSeeker(run, 'coin', run.player, damageOf(run, might), target);
      credit(run, 'coinShot');
    },
  }),
});

export const sendOff = charm({
  id: 'sendOff',
  name: { en: 'Send-Off', zh: '送客符' },
  about: {
    en: 'A served customer’s lantern bursts on gatecrashers near it, for {{might}}% of a ghost’s HP.',
    zh: '客人升天時燈籠炸開，附近鬧場的鬼少掉一隻餓鬼 {{might}}% 的血量。',
  },
  deed: { en: '{{count}} lanterns burst', zh: '炸開 {{count}} 盞燈籠' },
  price: 200,
  numbers: { might: 90, radius: 750 },
  hooks: (run, { might, radius }) => ({
    served({ position }) {
      blast(run, { kind: 'pop', position, radius, damage: damageOf(run, might) }, AFTER_THE_TICK_MS);
      credit(run, 'sendOff');
    },
  }),
});

export const momentum = charm({
  id: 'momentum',
  name: { en: 'On Fire', zh: '旺火符' },
  about: {
    en: 'At a streak of {{streak}} or more, your shots set gatecrashers alight.',
    zh: '連桌 {{streak}} 以上時，子彈會讓鬧場的鬼著火。',
  },
  deed: { en: '{{count}} set alight', zh: '點燃 {{count}} 隻' },
  price: 220,
  // `burn` is in percent of a ghost's HP, each second.
  numbers: { streak: 4, burn: 35 },
  hooks: (run, { streak, burn }) => ({
    afflict(_, ghost) {
      if (run.service.streak < streak || !isFairGame(ghost)) return;
      if (ghost.status.burn === 0) credit(run, 'momentum');
      ignite(run, ghost, damageOf(run, burn));
    },
  }),
});

export const emptyStall = charm({
  id: 'emptyStall',
  name: { en: 'Bare Shelves', zh: '空城符' },
  about: {
    en: '{{more}}% more damage for each empty place in your crates.',
    zh: '攤位每空一格，傷害就多 {{more}}%。',
  },
  deed: BEATEN,
  price: 200,
  numbers: { more: 5 },
  hooks(run, { more }) {
    const empty = (): number => FOODS.length * run.rules.street.boothSlots - run.boxDurability;
    return {
      damageBonus: () => more * empty(),
      killed({ table }) {
        if (!table && empty() > 0) credit(run, 'emptyStall');
      },
    };
  },
});

export const cartwright = charm({
  id: 'cartwright',
  name: { en: 'Street Boss', zh: '連鎖符' },
  about: {
    en: '{{more}}% more damage and tips for each level of cart that you own.',
    zh: '攤車每有一級，傷害和小費都多 {{more}}%。',
  },
  deed: BEATEN,
  price: 260,
  numbers: { more: 5 },
  hooks(run, { more }) {
    const bonus = (): number => more * run.service.carts.reduce((sum, cart) => sum + (cart?.level ?? 0), 0);
    return {
      damageBonus: bonus,
      tipFactor: () => 1 + bonus() / 100,
      killed({ table }) {
        if (!table && bonus() > 0) credit(run, 'cartwright');
      },
    };
  },
});

export const slowFood = charm({
  id: 'slowFood',
  name: { en: 'Slow Food', zh: '慢活符' },
  about: {
    en: 'Every ghost walks {{slower}}% slower, but tips are {{less}}% lower.',
    zh: '所有的鬼都走慢 {{slower}}%，但小費少 {{less}}%。',
  },
  deed: { en: '{{count}} slowed', zh: '拖慢 {{count}} 隻' },
  price: 200,
  numbers: { slower: 20, less: 10 },
  hooks: (run, { slower, less }) => ({
    footing: () => 1 - slower / 100,
    tipFactor: () => 1 - less / 100,
    admitted: () => credit(run, 'slowFood'),
  }),
});

export const safekeeping = charm({
  id: 'safekeeping',
  name: { en: 'Keep Safe', zh: '保平安符' },
  about: {
    en: 'The first {{blocks}} blocks of a wave cost no food, and a lost life comes back after it.',
    zh: '每回合前 {{blocks}} 次擋鬼不耗食材，回合結束再補回一條命。',
  },
  deed: { en: 'Kept you safe {{count}} times', enOne: 'Kept you safe once', zh: '保佑了 {{count}} 次' },
  price: 180,
  numbers: { blocks: 5 },
  waveState: () => ({ blocked: 0 }),
  hooks: (run, { blocks }, state) => ({
    blockIsFree() {
      if (++state.blocked > blocks) return false;
      credit(run, 'safekeeping');
      return true;
    },
    waveCleared() {
      if (run.lives >= run.rules.lives + run.stats.extraLives) return;
      run.lives++;
      credit(run, 'safekeeping');
    },
  }),
});
