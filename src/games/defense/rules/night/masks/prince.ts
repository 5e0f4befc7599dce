import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import { add } from '../../../content/effects';
import { AMOUNT } from '../../../content/stats';
import { mask } from '../definitions';
import { throwDownRow } from '../missiles';
import { ticksOf } from '../time';
import { strideOf } from '../vendor';

export const prince = mask({
  id: 'prince',
  name: { en: 'Third Prince', zh: '三太子' },
  about: {
    en: 'The child god who dances at the head of the procession.',
    zh: '踩著風火輪、在陣頭最前面跳舞的少年神。',
  },
  gift: {
    about: { en: 'Quick on his feet, and walking loads his cannon.', zh: '腳程快，邊走邊自動裝填子彈。' },
    effects: [add('roundsPerStreet', 12), add('footSpeed', 0.2)],
  },
  price: {
    about: { en: 'His magazine holds only {{magazine}} rounds.', zh: '彈匣只裝得下 {{magazine}} 發。' },
    effects: [add('magazine', -4)],
  },
  move: {
    name: { en: 'Cosmic Ring', zh: '乾坤圈' },
    about: {
      en: 'It flies down the row and back, through everything.',
      zh: '飛出去再飛回來，沿路的鬼通通打到。',
    },
    everySeconds: 12,
    might: 1,
  },
  stats: { roundsPerStreet: { ...AMOUNT, label: { en: 'Rounds per street walked', zh: '每走一條街裝填' } } },
  numbers: { speed: 1500, outSeconds: 1.1, half: 80 },
  // Parts of a round that walking has loaded.
  state: () => ({ loaded: 0 }),
  hooks: (run, { speed, outSeconds, half }, state) => ({
    afterWalking() {
      const { stats, rules } = run;
      const walked = strideOf(run);
      if (walked === 0 || run.ammo === 0 || run.ammo >= stats.magazine) return;
      state.loaded += (walked * stats.roundsPerStreet) / (rules.street.right - rules.street.left);
      if (state.loaded < 1) return;
      state.loaded--;
      run.ammo++;
    },
    move(damage) {
      throwDownRow(run, 'ring', damage, half);
      return [];
    },
    // The ring slows to a stop, then flies back to him, and hits everything both ways.
    steerMissiles() {
      const [stride, outTicks] = [speed / TICKS_PER_SECOND, ticksOf(outSeconds)];
      for (const ring of run.bullets.items) {
        if (ring.kind !== 'ring') continue;
        const age = run.tick - ring.firedAtTick;
        if (age <= outTicks) {
          ring.velocityX = Math.min(
            stride * (1 - age / outTicks),
            Math.max(0, run.rules.street.right - half - ring.x),
          );
          if (age === outTicks) ring.pierced.length = 0;
          continue;
        }
        const distance = Math.sqrt(ring.squaredDistanceTo(run.player));
        if (distance < half) {
          ring.deactivate();
          continue;
        }
        const share = (stride * Math.min(1, (age - outTicks) / outTicks)) / distance;
        ring.velocityX = (run.player.x - ring.x) * share;
        ring.velocityY = (run.player.y - ring.y) * share;
      }
    },
  }),
});
