import { add } from '../../../content/effects';
import { AMOUNT, BONUS, CHANCE, SECONDS } from '../../../content/stats';
import { upgradeText } from '../../../content/text/names';
import { happens } from '../../chance';
import { card } from '../definitions';
import { freeze, push } from '../harm';

export const cilantro = card({
  ...upgradeText('cilantro'),
  pool: 'common',
  school: 'ice',
  maxStacks: 3,
  effects: [add('homingRange', 0.5), add('cakePower', 1.5)],
});

export const shavedIce = card({
  id: 'shavedIce',
  name: { en: 'Shaved Ice', zh: '剉冰' },
  blurb: { en: 'A shot may freeze a ghost for {{seconds}} s.', zh: '子彈有機會把鬼凍住 {{seconds}} 秒。' },
  pool: 'common',
  school: 'ice',
  maxStacks: 3,
  effects: [add('freezeChance', 20)],
  stats: {
    freezeChance: { ...CHANCE, label: { en: 'Freeze chance', zh: '冰凍機率' } },
    cakeFreeze: { ...SECONDS, label: { en: 'Blood Cake freeze', zh: '豬血糕冰凍' } },
  },
  numbers: { seconds: 1.5 },
  hooks: (run, { seconds }) => ({
    afflict(shot, ghost) {
      const { cakeFreeze, freezeChance } = run.stats;
      if (shot === 'bloodCake' && cakeFreeze > 0) freeze(run, ghost, cakeFreeze);
      else if (happens(run, freezeChance)) freeze(run, ghost, seconds);
    },
  }),
});

export const aiyu = card({
  id: 'aiyu',
  name: { en: 'Aiyu Jelly', zh: '愛玉' },
  blurb: { en: 'The near half of the street turns slippery.', zh: '靠近攤位的半條街變得滑溜溜。' },
  pool: 'common',
  school: 'ice',
  maxStacks: 2,
  effects: [add('jellySlow', 30)],
  stats: { jellySlow: { ...CHANCE, label: { en: 'Ghosts slowed by', zh: '減速' } } },
  // The jelly lies from the crates to this x.
  numbers: { to: 1050 },
  hooks: (run, { to }) => ({ footing: ({ x }) => (x < to ? 1 - run.stats.jellySlow / 100 : 1) }),
});

export const mallet = card({
  id: 'mallet',
  name: { en: 'Mochi Mallet', zh: '麻糬槌' },
  blurb: { en: 'Every shot knocks a ghost back.', zh: '每一發都把鬼往後敲。' },
  pool: 'common',
  school: 'ice',
  maxStacks: 3,
  effects: [add('knockback', 35)],
  stats: { knockback: { ...AMOUNT, label: { en: 'Knockback', zh: '擊退距離' } } },
  hooks: (run) => ({ afflict: (_, ghost) => push(run, ghost, run.stats.knockback) }),
});

export const icePick = card({
  id: 'icePick',
  name: { en: 'Ice Pick', zh: '碎冰錐' },
  blurb: { en: 'Frozen ghosts take far more damage.', zh: '被凍住的鬼會受到更多傷害。' },
  pool: 'rare',
  school: 'ice',
  maxStacks: 3,
  effects: [add('frozenBonus', 80), add('freezeChance', 10)],
  stats: { frozenBonus: { ...BONUS, label: { en: 'Extra damage to frozen', zh: '冰凍加成' } } },
  hooks: (run) => ({
    weakness: ({ status }) => (status.frozenUntilTick > run.tick ? 1 + run.stats.frozenBonus / 100 : 1),
  }),
});
