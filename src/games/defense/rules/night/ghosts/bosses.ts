import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import { FOODS } from '../../../content/ids';
import { enemyText } from '../../../content/text/names';
import { boothInLane, consumeFood, stockOf } from '../../booths';
import { boothThatPays } from '../../box';
import type { Spot } from '../../entities';
import { makeDizzy } from '../bosses';
import { ghost } from '../definitions';
import { release } from '../tricks';
import { isStunned, stunVendor } from '../vendor';
import type { BossMove } from '../hooks';
import { large } from './build';

export const starved = ghost({
  ...enemyText('starved'),
  about: { en: 'Inhales your stock. Hit him hard to stop it.', zh: '會吸走攤位的食材，猛打就能打斷。' },
  rage: { en: 'Unmasked, he inhales from all three stalls.', zh: '面具掉了以後，三個攤位一起吸。' },
  ...large(42, 48),
  // Losing `stoppedBy` of his HP in the wind-up stops the move. Each food heals `heals`.
  numbers: { everySeconds: 7, windupSeconds: 2, food: 2, stoppedBy: 0.08, heals: 0.03 },
  hooks: (run, { food: most, stoppedBy, heals, ...timing }) => {
    const { street } = run.rules;
    const lanes = FOODS.map(
      (_, lane) => street.top + ((lane + 0.5) * (street.bottom - street.top)) / FOODS.length,
    );
    const move: BossMove = {
      ...timing,
      aim: ({ status, y }) => (status.raging ? lanes : [lanes[FOODS.indexOf(boothThatPays(run, y))]!]),
      isFoiled: (boss, windup) => windup.hp - boss.hp >= stoppedBy * boss.maxHp,
      release(boss, rows) {
        for (const food of rows.map((y) => boothInLane(street, y))) {
          const eaten = Math.min(most, stockOf(run, food));
          if (eaten > 0) consumeFood(run, food, eaten, 'theft');
          boss.hp = Math.min(boss.maxHp, boss.hp + eaten * heals * boss.maxHp);
        }
      },
    };
    return { trick: { move } };
  },
});

export const frenzied = ghost({
  ...enemyText('frenzied'),
  about: { en: 'Throws a cleaver down your row. Step aside.', zh: '會朝你那一排丟菜刀，快閃開。' },
  rage: { en: 'Unmasked, he throws at up to three rows.', zh: '面具掉了以後，一次最多丟三排。' },
  ...large(55, 42),
  zigzags: true,
  numbers: {
    everySeconds: 5,
    windupSeconds: 1.2,
    speed: 1300,
    half: 70,
    stunSeconds: 1.5,
    ragingRows: [0, -2, 2],
  },
  waveState: () => ({ cleavers: [] as Spot[] }),
  hooks: (run, { speed, half, stunSeconds, ragingRows, ...timing }, state) => {
    const { player } = run;
    const { left, reach, rowHeight } = run.rules.street;
    const move: BossMove = {
      ...timing,
      aim: ({ status }) =>
        (status.raging ? ragingRows : [0])
          .map((rows) => player.y + rows * rowHeight)
          .filter((y) => y >= reach.top && y <= reach.bottom),
      release: ({ x }, rows) => state.cleavers.push(...rows.map((y) => ({ x, y }))),
    };
    return {
      trick: { move },
      warnings: () => state.cleavers.map(({ y }) => ({ boss: 'frenzied', y })),
      afterBosses() {
        if (state.cleavers.length === 0) return;
        let passed = false;
        state.cleavers = state.cleavers.filter((cleaver) => {
          cleaver.x -= speed / TICKS_PER_SECOND;
          if (Math.abs(cleaver.x - player.x) < half && Math.abs(cleaver.y - player.y) < half) {
            stunVendor(run, stunSeconds);
            return false;
          }
          passed ||= cleaver.x <= left;
          return cleaver.x > left;
        });
        // The cleavers of one throw leave the street together, and a stun from any of them outlasts the flight.
        if (passed && !isStunned(run)) run.night.tally.movesFoiled++;
      },
    };
  },
});

export const baby = ghost({
  ...enemyText('baby'),
  about: { en: 'Charges, then is dizzy and takes more damage.', zh: '會往前猛衝，衝完頭暈時最好打。' },
  rage: { en: 'Unmasked, it brings imps with each charge.', zh: '面具掉了以後，每次衝撞都帶著小鬼。' },
  ...large(35, 34),
  numbers: {
    everySeconds: 7,
    windupSeconds: 1.4,
    distance: 330,
    brood: { kind: 'imp', count: 3, stagger: 60 },
  },
  hooks: (run, { distance, brood, ...timing }) => {
    const move: BossMove = {
      ...timing,
      aim: ({ y }) => [y],
      release(boss) {
        boss.status.push = -distance;
        makeDizzy(run, boss);
        if (boss.status.raging) release(run, boss, brood);
      },
    };
    return { trick: { move } };
  },
});
