import { add, multiply } from '../../../content/effects';
import { BONUS } from '../../../content/stats';
import { mask } from '../definitions';

export const farSight = mask({
  id: 'farSight',
  name: { en: 'Thousand-Mile Eye', zh: '千里眼' },
  about: { en: 'Mazu’s general, who sees to the far side of the sea.', zh: '媽祖身邊的將軍，一眼望穿大海。' },
  earnedBy: 'tenWaves',
  gift: {
    about: {
      en: 'Shots pierce, and gain up to {{farBonus}} damage as they fly.',
      zh: '子彈會穿透，飛越遠越痛，最多加 {{farBonus}}。',
    },
    effects: [add('farBonus', 70), add('pierce', 1)],
  },
  price: {
    about: { en: 'He fires at {{fireRate}} of the usual rate.', zh: '射速只有平常的 {{fireRate}}。' },
    effects: [multiply('fireRate', 0.6)],
  },
  move: {
    name: { en: 'Piercing Gaze', zh: '金睛' },
    about: { en: 'A beam down the whole street.', zh: '一道金光貫穿整條街。' },
    everySeconds: 14,
    might: 3,
  },
  stats: { farBonus: { ...BONUS, label: { en: 'Bonus at range', zh: '遠距加成' } } },
  // The bonus is whole after `farAt` of flight.
  numbers: { farAt: 1000, beamHalf: 80 },
  hooks: (run, { farAt, beamHalf }) => ({
    flightBonus: (flown) => run.stats.farBonus * Math.min(1, flown / farAt),
    move: () =>
      run.enemies.items.filter(
        ({ x, y, half }) => x > run.player.x && Math.abs(y - run.player.y) < half + beamHalf,
      ),
  }),
});
