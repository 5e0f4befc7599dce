// The ghosts that sit at a table, or cover its order.
import { ORDERS } from '../../../content/night/service';
import { announce, becomeKind } from '../../enemies';
import { isWithin } from '../../geometry';
import { trick } from '../definitions';
import type { Ghost } from '../Ghost';
import * as tricksters from '../ghosts/tricksters';
import { release } from '../tricks';
import { build, regrown } from './build';
import { ghost } from './definitions';
import { seat, toughen } from './tables';
import { isLoose } from './tips';

/** Whoever covers an order keeps pace with the table, or it would walk on with its order still hidden. */
const TABLE_SPEED = 120;

export const diner = ghost({
  id: 'diner',
  name: { en: 'Customer', zh: '食客' },
  about: {
    en: 'One bite of the dish it ordered, and it pays. Hard to chase off.',
    zh: '吃到點的那道菜就付錢，硬趕很難趕走。',
  },
  ...build('minion', TABLE_SPEED, 2),
});

export const paperFace = ghost({
  ...tricksters.paperFace,
  speed: TABLE_SPEED,
  about: {
    en: 'Hides its table’s order until {{hits}} hits crack the mask.',
    zh: '整桌點什麼都看不到，打 {{hits}} 下敲破面具才知道。',
  },
  numbers: {},
  quotes: () => ({ hits: tricksters.paperFace.hp.base }),
  hooks: (run) => ({
    trick: {
      fixedDamage: 1,
      survives(paper) {
        becomeKind(run, paper, diner.id);
        if (paper.table) toughen(run, paper);
        run.night.tally.unmasked++;
        announce(run, 'EnemyRevealed', paper);
        return true;
      },
    },
  }),
});

export const stack = ghost({
  ...regrown(tricksters.stack),
  speed: TABLE_SPEED,
  about: {
    en: 'Hides an order, and {{count}} quick imps who want it too.',
    zh: '大衣裡藏著菜單，還有 {{count}} 隻急著吃的小鬼。',
  },
  hooks: (run, brood) => ({
    trick: {
      died(coat) {
        const imps = release(run, coat, brood);
        const table = coat.covers;
        if (!table?.waiting) return;
        table.waiting += imps.length;
        for (const imp of imps) seat(run, imp, table);
      },
    },
  }),
});

export const potLid = ghost({
  ...regrown(tricksters.potLid, 3),
  speed: TABLE_SPEED,
  about: {
    en: 'Its lid shelters those behind, and hides their order.',
    zh: '鍋蓋掩護後面的鬼，還遮住他們點的菜。',
  },
  numbers: { ...tricksters.potLid.numbers!, plainShare: 0.6 },
});

export const drummer = ghost({
  ...regrown(tricksters.drummer, 4),
  speed: TABLE_SPEED,
  about: {
    en: 'Hurries its table, and drowns out the order. Silence it first.',
    zh: '鼓聲催著整桌快走，還蓋過點菜聲，先打牠。',
  },
  numbers: { range: 380, haste: 1.35 },
});

export const dodger = ghost<never, { everySeconds: number; tips: number }>({
  ...regrown(tricksters.dodger),
  about: {
    en: 'Any other hit makes it hop, and change its order. Tips ×{{tips}}.',
    zh: '打錯就跳排，還會改點別的。小費 ×{{tips}}。',
  },
  numbers: { everySeconds: 0.8, tips: 5 },
  hooks: (run, numbers, state) => ({
    ...tricksters.dodger.hooks!(run, numbers, state),
    tipFactor: ({ kind }) => (kind === 'dodger' ? numbers.tips : 1),
    on: {
      EnemyDodged: ({ enemyId }) => {
        const table = run.enemies.findActive(enemyId)?.table;
        if (table) table.order = ORDERS[(ORDERS.indexOf(table.order) + 1) % ORDERS.length]!;
      },
    },
  }),
});

export const thief = ghost<never, { takes: number; fleeingShare: number; reach: number }>({
  ...regrown(tricksters.thief),
  about: {
    en: 'Pockets coins, grabs {{takes}} food and runs. Catch it to get the food back.',
    zh: '沿路撿走小費，抓了 {{takes}} 份食材就跑；打倒牠能拿回食材。',
  },
  numbers: { ...tricksters.thief.numbers!, reach: 130 },
  hooks: (run, numbers, state) => {
    const robbing = tricksters.thief.hooks!(run, numbers, state).trick!;
    const marched = (robber: Ghost): void => {
      for (const coin of run.service.coins.items)
        if (isLoose(run, coin) && isWithin(coin, robber, numbers.reach)) coin.deactivate();
      robbing.marched!(robber);
    };
    return { trick: trick({ ...robbing, marched }) };
  },
});
