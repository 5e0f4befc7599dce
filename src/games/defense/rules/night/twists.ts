import { add, multiply } from '../../content/effects';
import { DISTANCE } from '../../content/stats';
import { system, twist } from './definitions';
import { twistOfWave } from './setup';

/** Notes each wave's twist, and the next one's for the forecast. */
export const twisting = system({
  id: 'twisting',
  hooks: (run) => ({
    waveOpens() {
      const { rules, seed, night, wave } = run;
      night.twist = twistOfWave(rules, seed, night.setup, wave);
      night.nextTwist = twistOfWave(rules, seed, night.setup, wave + 1);
    },
  }),
});

export const rain = twist({
  id: 'rain',
  name: { en: 'Downpour', zh: '西北雨' },
  about: {
    en: 'Reloading is slower, but the Platter hits more ghosts.',
    zh: '換彈變慢，但總匯能電到更多鬼。',
  },
  effects: [multiply('reloadSeconds', 1.5), add('chainTargets', 3)],
});

export const blackout = twist({
  id: 'blackout',
  name: { en: 'Blackout', zh: '大停電' },
  about: {
    en: 'You see only what is near, but your special move recharges faster.',
    zh: '只看得清身邊，但絕招恢復得更快。',
  },
  effects: [add('sightRange', -9450), multiply('moveRate', 2)],
  stats: { sightRange: { ...DISTANCE, label: { en: 'Sight', zh: '視野' } } },
});

export const rush = twist({
  id: 'rush',
  name: { en: 'Festival Rush', zh: '中元普渡' },
  about: { en: 'Bigger crowds, and they bring food.', zh: '鬼潮更洶湧，也帶來更多食材。' },
  effects: [multiply('formationRate', 1.3), add('luckyChance', 25)],
});
