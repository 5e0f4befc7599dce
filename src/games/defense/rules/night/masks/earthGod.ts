import { add, multiply } from '../../../content/effects';
import { FACTOR, SECONDS } from '../../../content/stats';
import { scarcestFood, storeFood } from '../../booths';
import { mask } from '../definitions';
import { frontmost, hold } from '../harm';
import { ticksOf } from '../time';

export const earthGod = mask({
  id: 'earthGod',
  name: { en: 'Earth God', zh: '土地公' },
  about: { en: 'The kindly keeper of every street and harvest.', zh: '照看每條街、每畝田的慈祥老人家。' },
  earnedBy: 'dishes',
  gift: {
    about: {
      en: 'The emptiest stall grows one food every {{growSeconds}}.',
      zh: '每 {{growSeconds}}，最空的攤位長出一份食材。',
    },
    effects: [add('growSeconds', 5)],
  },
  price: {
    about: { en: 'Plain shots deal only {{plainPower}} damage.', zh: '普通子彈只有 {{plainPower}} 傷害。' },
    effects: [multiply('plainPower', 0.7)],
  },
  move: {
    name: { en: 'Gold Ingots', zh: '撒元寶' },
    about: {
      en: 'They fall on the front {{count}} ghosts and stun them.',
      zh: '砸暈最前面的 {{count}} 隻鬼。',
    },
    everySeconds: 15,
    might: 1.5,
  },
  stats: {
    growSeconds: { ...SECONDS, label: { en: 'Food grows every', zh: '食材生長間隔' } },
    plainPower: { ...FACTOR, label: { en: 'Plain shots’ damage', zh: '普通子彈傷害' } },
  },
  numbers: { count: 6, stunSeconds: 1.5 },
  hooks: (run, { count, stunSeconds }) => ({
    roundPower: () => (run.buff ? 1 : run.stats.plainPower),
    afterFiring() {
      const { growSeconds } = run.stats;
      if (growSeconds > 0 && run.tick % ticksOf(growSeconds) === 0)
        storeFood(run, scarcestFood(run), run.player.position);
    },
    move() {
      const targets = frontmost(run, count);
      for (const ghost of targets) hold(run, ghost, stunSeconds);
      return targets;
    },
  }),
});
