import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import { add, multiply } from '../../../content/effects';
import { BONUS, CHANCE, COUNT, FACTOR } from '../../../content/stats';
import { upgradeText } from '../../../content/text/names';
import { happens } from '../../chance';
import { launchShot } from '../../combat';
import { cannonOf } from '../cannon';
import { card } from '../definitions';
import { enemiesWithin } from '../harm';
import { isStill } from '../vendor';

export const jumbo = card({
  id: 'jumbo',
  name: { en: 'Jumbo Size', zh: '加大' },
  blurb: { en: 'Shots, helpers and your move hit harder.', zh: '子彈、幫手和絕招都更痛。' },
  pool: 'common',
  school: 'cannon',
  maxStacks: 4,
  effects: [add('power', 0.2)],
});

export const firecrackers = card({
  id: 'firecrackers',
  name: { en: 'Firecrackers', zh: '連珠炮' },
  blurb: { en: 'You fire faster, and run dry sooner.', zh: '射得更快，子彈也耗得更快。' },
  pool: 'common',
  school: 'cannon',
  maxStacks: 3,
  effects: [add('fireRate', 0.3)],
});

export const skewer = card({
  id: 'skewer',
  name: { en: 'Bamboo Skewer', zh: '竹籤串' },
  blurb: { en: 'Shots go through a ghost and on to the next.', zh: '子彈穿過餓鬼，繼續打下一隻。' },
  pool: 'rare',
  school: 'cannon',
  maxStacks: 2,
  effects: [add('pierce', 1)],
});

export const bigEater = card({
  ...upgradeText('bigEater'),
  pool: 'common',
  school: 'cannon',
  maxStacks: 3,
  effects: [add('magazine', 10), add('buffSeconds', 1)],
});

export const soHungry = card({
  ...upgradeText('soHungry'),
  pool: 'common',
  school: 'cannon',
  maxStacks: 2,
  effects: [multiply('reloadSeconds', 0.65)],
});

export const lastBite = card({
  id: 'lastBite',
  name: { en: 'The Last Bite', zh: '最後一口' },
  blurb: { en: 'The last round in the magazine is a whopper.', zh: '彈匣裡的最後一發特別大顆。' },
  pool: 'common',
  school: 'cannon',
  maxStacks: 3,
  effects: [add('lastRound', 4)],
  stats: { lastRound: { ...FACTOR, label: { en: 'Last round’s damage', zh: '最後一發傷害' } } },
  hooks: (run) => ({
    roundPower: () => (run.ammo === 1 && cannonOf(run).freeRounds === 0 ? run.stats.lastRound : 1),
  }),
});

export const freshBatch = card({
  id: 'freshBatch',
  name: { en: 'Fresh Batch', zh: '剛出爐' },
  blurb: { en: 'The first rounds after a reload hit ×{{power}}.', zh: '換彈後的頭幾發，傷害 ×{{power}}。' },
  pool: 'common',
  school: 'cannon',
  maxStacks: 2,
  effects: [add('freshRounds', 3)],
  stats: { freshRounds: { ...COUNT, label: { en: 'Rounds that hit harder', zh: '強化的發數' } } },
  numbers: { power: 2 },
  hooks: (run, { power }) => ({
    roundPower: () => (cannonOf(run).fired < run.stats.freshRounds ? power : 1),
  }),
});

export const oldHand = card({
  id: 'oldHand',
  name: { en: 'Old Hand', zh: '老師傅' },
  blurb: { en: 'Stand still, and everything hits harder.', zh: '站著不動時，所有攻擊都更痛。' },
  pool: 'common',
  school: 'cannon',
  maxStacks: 3,
  effects: [add('stillBonus', 50)],
  stats: { stillBonus: { ...BONUS, label: { en: 'Extra damage when still', zh: '站定加成' } } },
  numbers: { afterSeconds: 0.25 },
  hooks: (run, { afterSeconds }) => ({
    damageBonus: () => (isStill(run, afterSeconds) ? run.stats.stillBonus : 0),
  }),
});

export const moonBlocks = card({
  id: 'moonBlocks',
  name: { en: 'Moon Blocks', zh: '聖筊' },
  blurb: { en: 'When the gods agree, a shot hits ×{{power}}.', zh: '神明點頭時，這一發傷害 ×{{power}}。' },
  pool: 'rare',
  school: 'cannon',
  maxStacks: 3,
  effects: [add('critChance', 18)],
  stats: { critChance: { ...CHANCE, label: { en: 'Chance they agree', zh: '擲出聖筊的機率' } } },
  numbers: { power: 3 },
  hooks: (run, { power }) => ({
    luck(ghost) {
      if (!happens(run, run.stats.critChance)) return 1;
      run.events.publish('LuckyHit', { position: ghost.position });
      return power;
    },
  }),
});

export const pinball = card({
  id: 'pinball',
  name: { en: 'Pinball', zh: '彈珠台' },
  blurb: {
    en: 'A spent shot bounces to another ghost at {{percent}}%.',
    zh: '子彈會彈向另一隻鬼，保留 {{percent}}% 傷害。',
  },
  pool: 'rare',
  school: 'cannon',
  maxStacks: 2,
  effects: [add('bounces', 1)],
  stats: {
    bounces: { ...COUNT, label: { en: 'Bounces', zh: '彈跳次數' } },
    pearlBounces: { ...COUNT, label: { en: 'Pearl bounces', zh: '珍珠彈跳' } },
  },
  numbers: { range: 450, power: 0.6 },
  quotes: ({ power }) => ({ percent: power * 100 }),
  hooks: (run, { range, power }) => ({
    // It turns toward the nearest ghost that it has not hit.
    fliesOn(bullet, from) {
      const { stats, rules } = run;
      const bounces = stats.bounces + (bullet.kind === 'bubbleTea' ? stats.pearlBounces : 0);
      if (bullet.kind === 'omelette' || bullet.bounced >= bounces) return false;
      const [next] = enemiesWithin(run, from, range)
        .filter(
          ({ serial, table }) => !bullet.pierced.includes(serial) && (!table || table.order === bullet.kind),
        )
        .toSorted((a, b) => a.squaredDistanceTo(from) - b.squaredDistanceTo(from));
      if (!next) return false;
      const share =
        rules.bullet.speed / TICKS_PER_SECOND / Math.max(1, Math.sqrt(bullet.squaredDistanceTo(next)));
      bullet.velocityX = (next.x - bullet.x) * share;
      bullet.velocityY = (next.y - bullet.y) * share;
      bullet.power *= power;
      bullet.bounced++;
      return true;
    },
  }),
});

export const twinSteamer = card({
  id: 'twinSteamer',
  name: { en: 'Stacked Steamers', zh: '雙層蒸籠' },
  blurb: {
    en: 'Side barrels fire with you, at {{percent}}% each.',
    zh: '上下多開炮口，各有 {{percent}}% 傷害。',
  },
  pool: 'legendary',
  school: 'cannon',
  maxStacks: 2,
  effects: [add('barrels', 2)],
  stats: { barrels: { ...COUNT, most: 4, label: { en: 'Side barrels', zh: '額外炮口' } } },
  numbers: { gap: 90, share: 0.4 },
  quotes: ({ share }) => ({ percent: share * 100 }),
  hooks: (run, { gap, share }) => ({
    firing(shot, power) {
      for (let extra = 0; extra < run.stats.barrels; extra++)
        launchShot(run, shot, power * share, (extra % 2 === 0 ? -1 : 1) * (1 + (extra >> 1)) * gap);
    },
  }),
});
