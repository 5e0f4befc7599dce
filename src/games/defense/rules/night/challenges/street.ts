// Challenge nights that change the ghosts and their street.
import { ORDERS } from '../../../content/night/service';
import type { Table } from '../service/run';
import { ticksOf } from '../time';
import { challenge } from './definition';

export const statues = challenge({
  id: 'statues',
  name: { en: 'Statues', zh: '一二三木頭人' },
  about: {
    en: 'The ghosts stand stock-still for {{still}} s, then all dash for {{dash}} s.',
    zh: '好兄弟先定住 {{still}} 秒，再一起衝刺 {{dash}} 秒。',
  },
  picture: 'portrait-paperFace',
  seed: 1230,
  mask: 'prince',
  numbers: { still: 2, dash: 1, dashPace: 2.6 },
  effects: [],
  hooks: (run, { still, dash, dashPace }) => ({
    footing: () => (run.tick % ticksOf(still + dash) < ticksOf(dash) ? dashPace : 0),
  }),
});

export const longBlackout = challenge({
  id: 'longBlackout',
  name: { en: 'Lights Out', zh: '整夜大停電' },
  about: {
    en: 'Every wave is a Blackout: you see only what is near, and your move recharges faster.',
    zh: '每一回合都停電：只看得清身邊，絕招恢復得更快。',
  },
  picture: 'twist-blackout',
  seed: 815,
  mask: 'farSight',
  twist: 'blackout',
  effects: [],
});

export const secondThoughts = challenge({
  id: 'secondThoughts',
  name: { en: 'Second Thoughts', zh: '三心二意' },
  about: {
    en: 'A table that waits {{seconds}} s unserved changes its order to the next dish.',
    zh: '客人等 {{seconds}} 秒還沒吃到，就改點下一道菜。',
  },
  picture: 'portrait-dodger',
  seed: 3322,
  mask: 'earthGod',
  numbers: { seconds: 4 },
  effects: [],
  waveState: () => ({ waitingSince: new Map<Table, number>() }),
  hooks: (run, { seconds }, state) => ({
    marched({ table, veiled, isBoss }) {
      if (!table || veiled || isBoss || table.served > 0) return;
      const since = state.waitingSince.get(table) ?? run.tick;
      // Nobody changes an order that is on the stove.
      const changes = run.tick - since >= ticksOf(seconds) && run.buff !== table.order;
      if (changes) table.order = ORDERS[(ORDERS.indexOf(table.order) + 1) % ORDERS.length]!;
      state.waitingSince.set(table, changes ? run.tick : since);
    },
  }),
});

export const fromMemory = challenge({
  id: 'fromMemory',
  name: { en: 'The Usual, Please', zh: '老闆，照舊' },
  about: {
    en: 'Orders stay hidden until a table is halfway here. Learn them at the counter.',
    zh: '客人走到半路才肯說要吃什麼，先在櫃台把點單背起來。',
  },
  picture: 'portrait-potLid',
  seed: 9090,
  mask: 'granny',
  numbers: { shownLeftOfX: 1100 },
  effects: [],
  hooks: (run, { shownLeftOfX }) => ({
    waveOpens() {
      for (const table of run.service.tables) table.covered = true;
    },
    marched({ table, x }) {
      if (!table?.covered || x >= shownLeftOfX) return;
      table.covered = false;
      run.events.publish('TableUncovered', {});
    },
  }),
});
