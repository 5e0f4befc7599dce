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
  numbers: { still: 2, dash: 1, dashPace: 2.4 },
  effects: [],
  hooks: (run, { still, dash, dashPace }) => ({
    footing: () => (run.tick % ticksOf(still + dash) < ticksOf(dash) ? dashPace : 0),
  }),
});

export const longBlackout = challenge({
  id: 'longBlackout',
  name: { en: 'Lights Out', zh: '整夜大停電' },
  about: {
    en: 'Every wave is a Blackout: you see only what is near, and your special move recharges faster.',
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
    en: 'A table that waits {{seconds}} s unserved changes its order to the next dish, and walks {{percent}}% faster.',
    zh: '客人等 {{seconds}} 秒還沒吃到，就改點下一道菜，腳步也再快 {{percent}}%。',
  },
  picture: 'portrait-dodger',
  seed: 3324,
  mask: 'earthGod',
  numbers: { seconds: 3, percent: 25 },
  effects: [],
  waveState: () => ({ waitingSince: new Map<Table, number>(), changes: new Map<Table, number>() }),
  hooks: (run, { seconds, percent }, state) => ({
    footing: ({ table }) => 1 + (((table && state.changes.get(table)) ?? 0) * percent) / 100,
    marched({ table, veiled, isBoss }) {
      if (!table || veiled || isBoss || table.served > 0) return;
      const since = state.waitingSince.get(table) ?? run.tick;
      // Nobody changes an order that is on the stove.
      const changes = run.tick - since >= ticksOf(seconds) && run.buff !== table.order;
      state.waitingSince.set(table, changes ? run.tick : since);
      if (!changes) return;
      table.order = ORDERS[(ORDERS.indexOf(table.order) + 1) % ORDERS.length]!;
      state.changes.set(table, (state.changes.get(table) ?? 0) + 1);
    },
  }),
});

export const fromMemory = challenge({
  id: 'fromMemory',
  name: { en: 'The Usual, Please', zh: '老闆，照舊' },
  about: {
    en: 'Orders stay hidden until a table is almost at the stalls. Learn them at the counter.',
    zh: '客人快走到攤位前才肯說要吃什麼，先在櫃台把點單背起來。',
  },
  picture: 'portrait-potLid',
  seed: 9090,
  mask: 'granny',
  numbers: { shownLeftOfX: 740 },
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
