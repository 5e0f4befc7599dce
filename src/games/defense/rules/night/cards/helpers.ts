import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import { add } from '../../../content/effects';
import { AMOUNT, COUNT } from '../../../content/stats';
import { Body } from '../../entities';
import { nearestEnemy } from '../../geometry';
import { enemyOf } from '../../ruleSet';
import { card } from '../definitions';
import type { Ghost } from '../Ghost';
import { enemiesWithin, frontmost, harm, hold, isFairGame } from '../harm';
import { throwDownRow, throwSeeker } from '../missiles';
import type { NightRun } from '../run';
import { tickAfter } from '../time';
import { inOrbit, postOf } from '../helperSpots';

class Dog extends Body {}

/** The tick at which a helper that rests this long is ready again. */
function afterRest(run: NightRun, seconds: number): number {
  return tickAfter(run, seconds / run.stats.helperRate);
}

export const templeDrum = card({
  id: 'templeDrum',
  name: { en: 'Temple Drum', zh: '廟會大鼓' },
  blurb: { en: 'Your mask’s move comes back sooner.', zh: '面具絕招恢復得更快。' },
  pool: 'common',
  school: 'helpers',
  maxStacks: 3,
  effects: [add('moveRate', 0.75)],
});

export const megaphone = card({
  id: 'megaphone',
  name: { en: 'Megaphone', zh: '大聲公' },
  blurb: {
    en: 'Apprentices, dog, zapper and lanterns all hurry.',
    zh: '學徒、小黑、電蚊拍和走馬燈全都加快。',
  },
  pool: 'legendary',
  school: 'helpers',
  maxStacks: 2,
  effects: [add('helperRate', 0.7), add('apprentices', 1)],
});

export const slippers = card({
  id: 'slippers',
  name: { en: 'Blue Slippers', zh: '藍白拖' },
  blurb: { en: 'Reloading flings a slipper down the whole row.', zh: '換彈時甩出拖鞋，打穿一整排。' },
  pool: 'common',
  school: 'helpers',
  maxStacks: 3,
  effects: [add('slipperDamage', 3), add('footSpeed', 0.1)],
  stats: { slipperDamage: { ...AMOUNT, label: { en: 'Slipper damage', zh: '拖鞋傷害' } } },
  numbers: { half: 30 },
  hooks: (run, { half }) => ({
    reloading() {
      throwDownRow(run, 'slipper', run.stats.slipperDamage, half);
      run.events.publish('MissilesThrown', { kind: 'slipper' });
    },
  }),
});

export const racket = card({
  id: 'racket',
  name: { en: 'Bug Zapper', zh: '電蚊拍' },
  blurb: { en: 'Zaps the nearest ghost that comes close.', zh: '自動電擊靠近你的鬼。' },
  pool: 'common',
  school: 'helpers',
  maxStacks: 3,
  effects: [add('zapDamage', 2)],
  stats: { zapDamage: { ...AMOUNT, label: { en: 'Zap damage', zh: '電擊傷害' } } },
  numbers: { range: 420, everySeconds: 0.6 },
  state: () => ({ readyAt: 0 }),
  hooks: (run, { range, everySeconds }, state) => ({
    help() {
      const target =
        run.tick >= state.readyAt && nearestEnemy(run.enemies.items.filter(isFairGame), run.player, range);
      if (!target) return;
      run.events.publish('Zapped', { from: run.player.position, to: target.position });
      harm(run, target, 'zap', run.stats.zapDamage);
      state.readyAt = afterRest(run, everySeconds);
    },
  }),
});

export const apprentice = card({
  id: 'apprentice',
  name: { en: 'Apprentice', zh: '小學徒' },
  blurb: { en: 'A helper pelts the front ghost with dumplings.', zh: '學徒拿湯包丟最前面的鬼。' },
  pool: 'common',
  school: 'helpers',
  maxStacks: 4,
  effects: [add('apprentices', 1)],
  stats: { apprentices: { ...COUNT, most: 5, label: { en: 'Apprentices', zh: '學徒人數' } } },
  numbers: { damage: 2, everySeconds: 0.8, rows: [1, 3, 2, 0, 4], ahead: 50 },
  state: () => ({ readyAt: 0, thrower: 0 }),
  hooks: (run, numbers, state) => ({
    help() {
      const [target] = run.tick >= state.readyAt ? frontmost(run, 1) : [];
      if (!target) return;
      const { apprentices } = run.stats;
      state.thrower = (state.thrower + 1) % apprentices;
      throwSeeker(run, 'bun', postOf(run, numbers, state.thrower), numbers.damage, target);
      state.readyAt = afterRest(run, numbers.everySeconds / apprentices);
    },
  }),
});

export const marketDog = card({
  id: 'marketDog',
  name: { en: 'Market Dog', zh: '小黑' },
  blurb: { en: 'The market dog bites and holds the front ghost.', zh: '夜市的小黑會咬住最前面的鬼。' },
  pool: 'rare',
  school: 'helpers',
  maxStacks: 3,
  effects: [add('dogDamage', 4)],
  stats: { dogDamage: { ...AMOUNT, label: { en: 'Bite damage', zh: '咬傷' } } },
  numbers: { speed: 600, everySeconds: 0.8, holdsSeconds: 0.4 },
  state({ ids, rules: { street } }) {
    const dog = new Dog(ids);
    dog.placeAt(street.boxFront, street.start.y);
    return { dog, readyAt: 0 };
  },
  hooks: (run, { speed, everySeconds, holdsSeconds }, state) => ({
    // The dog goes for whoever is nearest the stalls.
    help() {
      const { dog } = state;
      let target: Ghost | undefined;
      for (const ghost of run.enemies.items)
        if (isFairGame(ghost) && (!target || ghost.x < target.x)) target = ghost;
      const goal = target ? { x: target.x - target.half, y: target.y } : dog;
      const share = Math.min(1, speed / TICKS_PER_SECOND / Math.sqrt(dog.squaredDistanceTo(goal)));
      dog.moveTo(dog.x + (goal.x - dog.x) * share, dog.y + (goal.y - dog.y) * share);
      if (!target || share < 1 || run.tick < state.readyAt) return;
      hold(run, target, holdsSeconds);
      harm(run, target, 'bite', run.stats.dogDamage);
      state.readyAt = afterRest(run, everySeconds);
    },
  }),
});

export const lanternRing = card({
  id: 'lanternRing',
  name: { en: 'Spinning Lanterns', zh: '走馬燈' },
  blurb: { en: 'Lanterns circle you and singe what they touch.', zh: '燈籠繞著你轉，碰到的鬼都遭殃。' },
  pool: 'rare',
  school: 'helpers',
  maxStacks: 3,
  effects: [add('lanterns', 2)],
  stats: { lanterns: { ...COUNT, most: 8, label: { en: 'Lanterns', zh: '燈籠數' } } },
  numbers: { radius: 230, turnSeconds: 2.4, half: 45, damage: 1.5, everySeconds: 0.2 },
  state: () => ({ readyAt: 0 }),
  hooks: (run, numbers, state) => ({
    help() {
      if (run.tick < state.readyAt) return;
      const { lanterns } = run.stats;
      const reach = numbers.half + enemyOf(run.rules, 'ghost').half;
      for (let index = 0; index < lanterns; index++) {
        for (const ghost of enemiesWithin(run, inOrbit(run, numbers, index / lanterns, run.tick), reach))
          harm(run, ghost, 'lantern', numbers.damage);
      }
      state.readyAt = afterRest(run, numbers.everySeconds);
    },
  }),
});
