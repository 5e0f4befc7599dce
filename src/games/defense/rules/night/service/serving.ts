import type { ShotKind } from '../../../content/ids';
import type { Order } from '../../../content/night/service';
import { FACTOR } from '../../../content/stats';
import type { Command } from '../../command';
import type { Bullet } from '../../entities';
import { nearestEnemy } from '../../geometry';
import { hooksOf } from '../../parts';
import { isShot } from '../../strikes';
import { dishState } from '../../synthesis';
import type { Ghost } from '../Ghost';
import { tickAfter } from '../time';
import { system } from './definitions';
import type { ServiceRun } from './run';
import { lowerStreak } from './streak';

/** Missiles fly past a customer: only his own shots can chase one off. */
export function canTouch(bullet: Bullet, ghost: Ghost): boolean {
  return !ghost.table || isShot(bullet.kind);
}

export function serves(run: ServiceRun, dish: ShotKind, order: Order): boolean {
  return dish === order || hooksOf(run, 'standsIn').some((hook) => hook(dish, order));
}

function isTableWaiting({ enemies }: ServiceRun): boolean {
  return enemies.items.some(({ active, table, veiled }) => active && table && !veiled);
}

/** A dish that has had its time gives way to the next. */
export function clearWok(run: ServiceRun, { dish }: Command): void {
  if (!run.buff || !dish || dish === 'omelette' || dishState(run, dish) !== 'ready') return;
  run.events.cancel('BuffExpired');
  run.events.publish('BuffExpired', { buffType: run.buff });
}

interface Wok {
  busyUntilTick: number;
  /** The dish that he has paid for, while it runs. */
  cooking: { hasServed: boolean } | null;
}

export const serving = system({
  id: 'serving',
  stats: { tablePace: { ...FACTOR, start: 0.9, label: { en: 'Customers’ speed', zh: '客人速度' } } },
  waveState: (): Wok => ({ busyUntilTick: 0, cooking: null }),
  hooks: (run, _, wok) => ({
    isWelcome: (shot, { table }: Ghost) => table !== null && serves(run, shot, table.order),
    wokIsFree: () => run.tick >= wok.busyUntilTick,
    footing: ({ table, covers, isBoss }) => ((table || covers) && !isBoss ? run.stats.tablePace : 1),
    // A dish looks for those who ordered it, and leaves other customers alone.
    seek(kind, from, range, except) {
      const { items } = run.enemies;
      const [ordered, rabble] = [
        items.filter(({ table }) => table && isShot(kind) && serves(run, kind, table.order)),
        items.filter(({ table }) => !table),
      ];
      return nearestEnemy(ordered, from, range, except) ?? nearestEnemy(rabble, from, range, except);
    },
    cooked(dish) {
      if (dish === 'omelette') return;
      wok.busyUntilTick = tickAfter(run, run.rules.service.tables.busySeconds);
      wok.cooking = { hasServed: false };
      // No dish is spent on waiting for a reload.
      run.events.cancel('ReloadComplete');
      run.events.publish('ReloadComplete', {});
    },
    on: {
      CustomerServed: () => {
        if (wok.cooking) wok.cooking.hasServed = true;
        if (run.ammo > 0) run.ammo = Math.min(run.ammo + 1, run.stats.magazine);
      },
      CourseServed: () => {
        if (wok.cooking) wok.cooking.hasServed = true;
      },
      BuffExpired: () => {
        if (wok.cooking?.hasServed === false && isTableWaiting(run)) lowerStreak(run, 'wasted');
        wok.cooking = null;
      },
    },
  }),
});
