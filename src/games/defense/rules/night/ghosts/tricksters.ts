import type { FoodId } from '../../../content/ids';
import { consumeFood, storeFood } from '../../booths';
import { boothThatPays } from '../../box';
import { announce, becomeKind } from '../../enemies';
import { isWithin } from '../../geometry';
import { ghost, trick } from '../definitions';
import { tickAfter } from '../time';
import { release } from '../tricks';
import { small } from './build';

const PAPER_HITS = 3;

export const paperFace = ghost({
  id: 'paperFace',
  name: { en: 'Paper Face', zh: '紙面鬼' },
  about: {
    en: '{{hits}} hits of any strength show who is under the mask.',
    zh: '不論輕重，打 {{hits}} 下就現出原形。',
  },
  ...small('elite', 112, PAPER_HITS, 1),
  quotes: () => ({ hits: PAPER_HITS }),
  numbers: { hides: ['red', 'green', 'blue', 'red', 'green', 'blue', 'thief', 'stack'] },
  hooks: (run, { hides }) => ({
    trick: trick({
      own: () => ({ hidden: run.random.pick(hides) }),
      // Paper counts hits, whatever their strength.
      fixedDamage: 1,
      survives(paper) {
        becomeKind(run, paper, paper.own.hidden);
        run.night.tally.unmasked++;
        announce(run, 'EnemyRevealed', paper);
        return true;
      },
    }),
  }),
});

export const stack = ghost({
  id: 'stack',
  name: { en: 'Three in a Coat', zh: '疊羅漢' },
  about: {
    en: 'Splits into {{count}} quick imps. Pop it far from the stalls.',
    zh: '會散成 {{count}} 隻小鬼，趁還遠的時候打。',
  },
  ...small('elite', 100, 4),
  numbers: { kind: 'imp', count: 3, stagger: 60 },
  hooks: (run, brood) => ({ trick: { died: (coat) => void release(run, coat, brood) } }),
});

export const thief = ghost({
  id: 'thief',
  name: { en: 'Snack Thief', zh: '偷吃鬼' },
  about: {
    en: 'Grabs {{takes}} food and runs. Catch it to get them back.',
    zh: '抓了 {{takes}} 份食材就跑，打倒牠就能拿回來。',
  },
  ...small('elite', 220, 3),
  numbers: { takes: 2, fleeingShare: 0.6 },
  hooks: (run, { takes, fleeingShare }) => ({
    trick: trick({
      own: () => ({ loot: [] as FoodId[] }),
      atCrates(robber) {
        const { loot } = robber.own;
        while (loot.length < takes && run.boxDurability > 0) {
          const food = boothThatPays(run, robber.y);
          consumeFood(run, food, 1, 'theft');
          loot.push(food);
        }
        robber.retreating = true;
        announce(run, 'FoodSnatched', robber);
      },
      hurry: ({ retreating }, share) => (retreating ? -share * fleeingShare : share),
      marched(robber) {
        if (robber.retreating && robber.x >= run.rules.street.spawnX) announce(run, 'EnemyEscaped', robber);
      },
      died({ own: { loot } }, position) {
        run.night.tally.foodRecovered += loot.length;
        for (const food of loot) storeFood(run, food, position);
      },
    }),
  }),
});

export const potLid = ghost({
  id: 'potLid',
  name: { en: 'Lid Bearer', zh: '鍋蓋鬼' },
  about: {
    en: 'Shelters those behind. Plain shots glance off: cook!',
    zh: '掩護後面的鬼。普通子彈打不動，快上菜！',
  },
  ...small('elite', 105, 5),
  numbers: { plainShare: 0.3, shelteredShare: 0.4, sheltersFor: 430 },
  hooks: (run, { plainShare, shelteredShare, sheltersFor }) => ({
    trick: { glance: (shot) => (shot === 'normal' ? plainShare : undefined) },
    castAura() {
      const { rowHeight } = run.rules.street;
      const lids = run.enemies.items.filter(({ kind }) => kind === 'potLid');
      for (const { x, y, kind, isBoss, status } of run.enemies.items) {
        const isBehind = lids.some(
          (lid) => x > lid.x && x - lid.x <= sheltersFor && Math.abs(y - lid.y) <= rowHeight,
        );
        if (isBehind && !isBoss && kind !== 'potLid') status.exposure *= shelteredShare;
      }
    },
  }),
});

export const dodger = ghost({
  id: 'dodger',
  name: { en: 'Face Changer', zh: '變臉鬼' },
  about: {
    en: 'Hops a row when hit, where its arrow points. Slow it.',
    zh: '被打到就照箭頭跳到隔壁排，減速就跳不動。',
  },
  ...small('elite', 125, 3),
  numbers: { everySeconds: 1.2 },
  hooks: (run, { everySeconds }) => ({
    trick: trick({
      // `arrow` is where it goes next: 1 down, -1 up.
      own: () => ({ arrow: 1, readyAt: 0 }),
      spawned({ own, position }) {
        const { reach, rowHeight } = run.rules.street;
        const below = position.y + rowHeight;
        if (below < reach.top || below > reach.bottom) own.arrow = -1;
      },
      struck(hopper) {
        const { own, status } = hopper;
        if (run.tick < own.readyAt || hopper.pace < 1 || status.heldUntilTick > run.tick) return;
        own.readyAt = tickAfter(run, everySeconds);
        status.goalY = hopper.y + own.arrow * run.rules.street.rowHeight;
        own.arrow = -own.arrow;
        announce(run, 'EnemyDodged', hopper);
      },
    }),
  }),
});

export const drummer = ghost({
  id: 'drummer',
  name: { en: 'Drummer', zh: '打鼓鬼' },
  about: { en: 'Speeds up nearby ghosts. Silence it first.', zh: '鼓聲催著附近的鬼快走，先打牠。' },
  ...small('elite', 105, 5),
  numbers: { range: 380, haste: 1.5 },
  hooks: (run, { range, haste }) => ({
    castAura() {
      const drums = run.enemies.items.filter(({ kind }) => kind === 'drummer');
      for (const other of run.enemies.items) {
        if (!other.isBoss && drums.some((drum) => isWithin(other, drum, range))) other.status.haste *= haste;
      }
    },
  }),
});
