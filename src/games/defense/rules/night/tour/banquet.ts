// 大士爺 keeps order at the feast. He is revered, so nothing is fired at him: each dish is carried to his table.
import { Vector } from '../../../../../kernel/Vector';
import { ORDERS, type Order } from '../../../content/night/service';
import { serve } from '../../damage';
import type { Spot } from '../../entities';
import { isWithin } from '../../geometry';
import { stateOf } from '../../parts';
import { streamOf } from '../setup';
import { system } from '../service/definitions';
import { dropTable, dismissArrivals, layTable } from '../service/tables';
import type { ServiceRun, Table } from '../service/run';
import { raiseStreak } from '../service/streak';
import { dropCoin } from '../service/tips';
import { tickAfter } from '../time';

export interface BanquetView extends Spot {
  /** What he asks for now, if anything. */
  order: Order | null;
  served: number;
  courses: number;
  /** How near the vendor must bring it. */
  reach: number;
}

interface Feast {
  isOpen: boolean;
  served: number;
  table: Table | null;
  ordersAtTick: number;
}

export function menuOfBanquet({ seed }: ServiceRun): Order[] {
  return streamOf(seed, 'courses', 0).shuffled(ORDERS);
}

export function banquetOf(run: ServiceRun): BanquetView | null {
  const { isOpen, table, served } = stateOf<Feast>(run, dashiye.id)!;
  if (!isOpen) return null;
  const { table: at, reach } = run.rules.service.tour.banquet;
  return { x: at[0], y: at[1], reach, order: table?.order ?? null, served, courses: ORDERS.length };
}

export const dashiye = system({
  id: 'dashiye',
  waveState: (): Feast => ({ isOpen: false, served: 0, table: null, ordersAtTick: 0 }),
  hooks(run, _, feast) {
    const { service, night } = run;
    const { table: at, reach, betweenSeconds, tips } = run.rules.service.tour.banquet;
    const position = new Vector(...at);
    const clearTable = (): void => {
      dropTable(run, feast.table);
      feast.table = null;
    };
    /** At his word the whole rush sits down and eats. */
    const feedAll = (dish: Order): void => {
      night.tally.banquet = 1;
      run.events.publish('BanquetServed', {});
      dismissArrivals(run);
      for (const ghost of run.enemies.items) if (ghost.active) serve(run, ghost, dish);
    };
    const offer = (order: Order): void => {
      const isLast = ++feast.served === ORDERS.length;
      const tip = Math.round((isLast ? tips.whole : tips.course) * service.streak * run.stats.tipRate!);
      dropCoin(run, position, tip, 3);
      clearTable();
      raiseStreak(run);
      feast.ordersAtTick = isLast ? Infinity : tickAfter(run, betweenSeconds);
      run.events.publish('CourseServed', { order, position, tip });
      if (isLast) feedAll(order);
    };
    return {
      help() {
        if (!feast.isOpen) return;
        if (!feast.table && run.tick >= feast.ordersAtTick) {
          const order = menuOfBanquet(run)[feast.served]!;
          feast.table = { ...layTable(order, run.tick, position.y, 0), announced: true };
          service.tables = [...service.tables, feast.table];
          run.events.publish('TableAnnounced', {});
        }
        if (feast.table && run.buff === feast.table.order && isWithin(run.player, position, reach))
          offer(feast.table.order);
      },
      streetEmpties() {
        clearTable();
        feast.ordersAtTick = Infinity;
      },
      on: {
        BanquetOpened: () => {
          feast.isOpen = true;
          feast.ordersAtTick = tickAfter(run, betweenSeconds);
        },
      },
    };
  },
});
