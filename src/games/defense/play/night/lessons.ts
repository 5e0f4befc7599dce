import type { NightRun } from '../../rules/night/run';
import { isServiceRun, type Service } from '../../rules/night/service/run';
import { dishState } from '../../rules/synthesis';
import type { Lessons } from '../Coach';

function serviceOf(run: NightRun): Service | undefined {
  return isServiceRun(run) ? run.service : undefined;
}

/** A customer is out of the mist, and its dish can be cooked. */
function canServe(run: NightRun): boolean {
  return run.enemies.items.some(
    ({ table, veiled }) => table && !table.covered && !veiled && dishState(run, table.order) === 'ready',
  );
}

/** Advice on tips is no use for a table that he cannot feed. */
const isTableComing = (run: NightRun): boolean =>
  serviceOf(run)?.tables.some(({ announced, order }) => announced && dishState(run, order) === 'ready') ??
  false;

/** After the first, a wave brings one of these at most. The waves left out bring a new ghost or a boss. */
export const NIGHT_LESSONS: Lessons<NightRun> = {
  serve: { matters: canServe, done: (run) => Boolean(serviceOf(run)?.served), longestMs: 14_000 },
  coins: {
    matters: (run) => Boolean(serviceOf(run)?.coins.items.length),
    done: (run) => Boolean(serviceOf(run)?.earned),
    longestMs: 6000,
  },
  bands: { matters: (run) => run.wave >= 2 && isTableComing(run), done: () => false, longestMs: 7000 },
  dodge: { matters: (run) => Boolean(serviceOf(run)?.dangers.length), done: () => false, longestMs: 3000 },
  streak: { matters: (run) => run.wave >= 4 && isTableComing(run), done: () => false, longestMs: 7000 },
  special: {
    matters: ({ wave, night, enemies }) => wave >= 5 && night.charge === 1 && enemies.items.length >= 4,
    done: (_, { act }) => act === 'special',
    longestMs: 7000,
  },
  reload: {
    matters: ({ wave, ammo, stats }) => wave >= 10 && ammo > 0 && ammo <= stats.magazine / 2,
    done: (_, { act }) => act === 'reload',
    longestMs: 5000,
  },
  // Food is for customers here, so Classic's two hints on it wait or give way.
  shield: {
    matters: (run) =>
      run.enemies.items.some(({ x }) => x < run.rules.street.boxFront + 200) && run.boxDurability > 0,
    done: () => false,
    longestMs: 5000,
  },
  dish: { matters: () => false, done: () => false, longestMs: 0 },
};
