import type { Order } from '../../../content/night/service';
import { spawnEnemy } from '../../enemies';
import type { AboutEnemy } from '../../events';
import { hooksOf, stateOf } from '../../parts';
import { closeWave } from '../../waves';
import type { Ghost } from '../Ghost';
import { ticksOf } from '../time';
import { system } from './definitions';
import { isCovered, planOfWave, type Act, type Arrival } from './plan';
import type { ServiceRun, Table } from './run';
import { lowerStreak, raiseStreak } from './streak';
import { dropTip } from './tips';

export function layTable(order: Order, entersAtTick: number, y: number, waiting: number): Table {
  const tally = { waiting, served: 0, chased: 0, unfed: false };
  return { order, covered: false, entersAtTick, y, announced: false, rested: false, ...tally };
}

/** The dish that he can see it wants. */
export function shownOrder(run: ServiceRun, table: Table | null): Order | null {
  return table && (!table.covered || hooksOf(run, 'seesThrough').some((hook) => hook())) ? table.order : null;
}

export function toughen({ rules }: ServiceRun, customer: Ghost): void {
  // Paper counts hits, and not HP.
  if (customer.trick.fixedDamage !== undefined) return;
  customer.hp *= rules.service.tables.toughness;
  customer.maxHp *= rules.service.tables.toughness;
}

/** It must have been counted among those who are `waiting`. */
export function seat(run: ServiceRun, ghost: Ghost, table: Table): void {
  ghost.table = table;
  toughen(run, ghost);
}

function uncover(run: ServiceRun, table: Table | null): void {
  if (!table?.covered) return;
  table.covered = false;
  run.events.publish('TableUncovered', {});
}

/** One of it is out of the mist, so a dish that is cooked now will not be wasted. */
export function hasCome({ enemies }: ServiceRun, table: Table): boolean {
  return enemies.items.some((ghost) => ghost.table === table && (ghost.isBoss || !ghost.veiled));
}

export function dropTable({ service }: ServiceRun, table: Table | null): void {
  service.tables = service.tables.filter((other) => other !== table);
}

/** A table is served if most of it was, and none of it reached the crates. */
function leave(run: ServiceRun, table: Table, { position }: Ghost): void {
  if (--table.waiting > 0) return;
  dropTable(run, table);
  if (table.unfed || table.served <= table.chased) return;
  raiseStreak(run);
  run.events.publish('TableServed', { position, streak: run.service.streak });
  for (const hook of hooksOf(run, 'tableServed')) hook(table, position);
}

interface Arrivals {
  /** The rest of this wave, last first. */
  arrivals: Arrival[];
  planned: Table[];
  /** The act that is under way, and when it began. */
  act: Act;
  actFromTick: number;
}

export const tables = system({
  id: 'tables',
  waveState: (): Arrivals => ({ arrivals: [], planned: [], act: 'formations', actFromTick: 0 }),
  hooks: (run, _, state) => {
    const goesUnfed = ({ enemyId }: AboutEnemy): void => {
      const ghost = run.enemies.findActive(enemyId);
      uncover(run, ghost?.covers ?? null);
      if (!ghost?.table) return;
      ghost.table.unfed = true;
      lowerStreak(run, 'unfed');
      leave(run, ghost.table, ghost);
    };
    return {
      waveOpens() {
        const plan = planOfWave(run, run.wave);
        state.actFromTick = run.service.waveFromTick = run.tick;
        state.arrivals = plan.arrivals.toReversed();
        state.planned = plan.orders.map((order, place) => {
          const guests = plan.arrivals.filter((arrival) => arrival.seat === place);
          const top = Math.min(...guests.map(({ y }) => y));
          const table = layTable(order, run.tick + guests[0]!.ticks, top, guests.length);
          return { ...table, covered: isCovered(plan, place) };
        });
        run.service.tables = [...state.planned];
        run.unspawned = state.arrivals.length;
      },
      on: {
        EnemyRevealed: ({ enemyId }) => uncover(run, run.enemies.findActive(enemyId)?.covers ?? null),
        EnemyDeath: ({ enemyId, served }) => {
          const ghost = run.enemies.findActive(enemyId);
          uncover(run, ghost?.covers ?? null);
          if (!ghost?.table) return;
          const { table } = ghost;
          if (served) {
            uncover(run, table);
            run.service.served++;
            const tip = dropTip(run, ghost, table.order, served);
            run.events.publish('CustomerServed', {
              order: table.order,
              position: ghost.position,
              tip,
              place: ++table.served,
            });
          } else {
            table.chased++;
          }
          leave(run, table, ghost);
        },
        EnemyBlocked: goesUnfed,
        EnemyReachedEnd: goesUnfed,
      },
    };
  },
});

export function announceTables(run: ServiceRun): void {
  const notice = ticksOf(run.rules.service.tables.noticeSeconds);
  for (const table of run.service.tables) {
    if (table.announced || table.entersAtTick - notice > run.tick) continue;
    table.announced = true;
    run.events.publish('TableAnnounced', {});
  }
}

export function admitGuests(run: ServiceRun): void {
  const state = stateOf<Arrivals>(run, tables.id)!;
  const { arrivals, planned } = state;
  if (run.unspawned === 0) return;
  const { act } = arrivals.at(-1)!;
  if (act !== state.act) {
    if (run.enemies.items.length > 0) return;
    Object.assign(state, { act, actFromTick: run.tick });
    if (act === 'banquet') run.events.publish('BanquetOpened', {});
  }
  const isDue = (arrival?: Arrival): boolean =>
    arrival?.act === act && state.actFromTick + arrival.ticks <= run.tick;
  while (isDue(arrivals.at(-1))) {
    const arrival = arrivals.pop()!;
    run.unspawned--;
    const ghost = spawnEnemy(run, arrival.kind, run.rules.street.spawnX, arrival.y) as Ghost;
    if (arrival.seat !== undefined) seat(run, ghost, planned[arrival.seat]!);
    if (arrival.covers !== undefined) ghost.covers = planned[arrival.covers]!;
    for (const hook of hooksOf(run, 'admitted')) hook(ghost);
  }
}

/** Nobody else is to come in this wave. */
export function dismissArrivals(run: ServiceRun): void {
  run.unspawned = 0;
  if (!run.enemies.items.some(({ active }) => active)) closeWave(run);
}
