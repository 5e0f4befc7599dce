// Challenge nights that change the vendor.
import { clamp } from '../../../../../kernel/numbers';
import { add, multiply } from '../../../content/effects';
import { challenge } from './definition';

const THREE_ROUNDS = { rounds: 3, power: 2 };

export const threeRounds = challenge({
  id: 'threeRounds',
  name: { en: 'Three Strikes', zh: '事不過三' },
  about: {
    en: 'The cannon holds {{rounds}} rounds, come what may. Each hits ×{{power}} and pierces.',
    zh: '彈匣永遠只有 {{rounds}} 發，每發傷害 ×{{power}}，還會貫穿。',
  },
  picture: 'upgrade-lastBite',
  seed: 3004,
  mask: 'tiger',
  numbers: THREE_ROUNDS,
  // The first brings any magazine down to its least, which is 1.
  effects: [multiply('magazine', 0), add('magazine', THREE_ROUNDS.rounds - 1), add('pierce', 1)],
  hooks: (_, { power }) => ({ roundPower: () => power }),
});

export const iceRink = challenge({
  id: 'iceRink',
  name: { en: 'Spilt Aiyu', zh: '滿地愛玉' },
  about: {
    en: 'The street is slick with jelly: you are slow to start, and slide on when you stop.',
    zh: '整條街滑溜溜：起步慢，放開按鍵還會繼續滑。',
  },
  picture: 'upgrade-aiyu',
  seed: 4114,
  mask: 'prince',
  /** Each tick, his speed comes this share of the way to the one that he wants. */
  numbers: { grip: 0.06 },
  effects: [],
  waveState: () => ({ speedX: 0, speedY: 0 }),
  hooks: ({ player, rules }, { grip }, slide) => ({
    afterWalking() {
      const { left, right, top, bottom } = rules.street.reach;
      const eased = (speed: number, wanted: number): number =>
        wanted === 0 && Math.abs(speed) < 0.1 ? 0 : speed + (wanted - speed) * grip;
      const { lastX, lastY } = player;
      player.x = clamp(lastX + eased(slide.speedX, player.x - lastX), left, right);
      player.y = clamp(lastY + eased(slide.speedY, player.y - lastY), top, bottom);
      slide.speedX = player.x - lastX;
      slide.speedY = player.y - lastY;
    },
  }),
});

const GODS_WORK = { times: 3, percent: 10 };

export const godsWork = challenge({
  id: 'godsWork',
  name: { en: 'Leave It to the Bats', zh: '全靠蝙蝠' },
  about: {
    en: 'Plain shots deal {{percent}}%, but your move comes back {{times}} times as fast.',
    zh: '普通子彈只剩 {{percent}}% 傷害，但絕招恢復快 {{times}} 倍。',
  },
  picture: 'upgrade-templeDrum',
  seed: 7227,
  mask: 'zhongKui',
  numbers: GODS_WORK,
  effects: [multiply('moveRate', GODS_WORK.times)],
  hooks: (run, { percent }) => ({ roundPower: () => (run.buff ? 1 : percent / 100) }),
});

export const lastLantern = challenge({
  id: 'lastLantern',
  name: { en: 'The Last Lantern', zh: '最後一盞燈' },
  about: {
    en: 'You have one life and get no more. Its light draws ghosts {{percent}}% faster with each wave.',
    zh: '只有一條命，怎樣都不會變多。燈火引鬼，每過一回合，鬼就再快 {{percent}}%。',
  },
  picture: 'upgrade-skyLantern',
  seed: 1204,
  mask: 'granny',
  bars: 'skyLantern',
  numbers: { percent: 10 },
  effects: [add('extraLives', -4)],
  hooks: (run, { percent }) => ({ footing: () => 1 + ((run.wave - 1) * percent) / 100 }),
});
