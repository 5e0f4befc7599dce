import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import type { CartId, Order } from '../../../content/night/service';
import type { Spot } from '../../entities';
import type { Hud } from '../../hud';
import { hooksOf } from '../../parts';
import { inOrderOfSpawning, type Snapshot } from '../../snapshot';
import { cartsOnSale, counterChoices, priceOf, purseOf, salesTo } from './counter';
import { isCovered, planOfWave } from './plan';
import type { PlacedCart, Purse, ServiceRun, Table } from './run';
import { shownOrder } from './tables';
import { takingsOf } from './tips';

/** What the counter shows. Its purse is as it would be if he left now. */
export interface CounterView extends Purse {
  /** The next wave's orders, as they will come. A covered one is null. */
  forecast: (Order | null)[];
  foodPrice: number;
  rerollPrice: number;
  onSale: CartId[];
  /** By the id of a sale, whether or not he can pay. */
  prices: Partial<Record<string, number>>;
  /** The pick of each answer that he may give, by its id. */
  picks: Partial<Record<string, number>>;
}

export interface Earnings {
  tips: number;
  takings: number;
  streak: number;
}

/** A table's bubble is over its first customer, or at the gate until one has come. */
export interface TableView extends Spot {
  order: Order | null;
  customers: number;
}

interface DangerView extends Spot {
  width: number;
  height: number;
  /** Until it strikes. */
  seconds: number;
}

export interface ServiceView extends Earnings {
  market: string;
  coins: Spot[];
  tables: TableView[];
  dangers: DangerView[];
  carts: readonly (PlacedCart | null)[];
  counter: Omit<CounterView, 'picks'> | null;
}

export interface ServiceScore {
  takings: number;
  bestStreak: number;
  served: number;
  carts: (PlacedCart & { deeds: number })[];
}

declare module '../../hud' {
  interface Hud {
    earnings?: Earnings;
    counter?: CounterView | null;
  }
  interface DishView {
    /** A table that he can see wants it. */
    ordered?: boolean;
  }
}

function forecastOf(run: ServiceRun): CounterView['forecast'] {
  const plan = planOfWave(run, run.wave + 1);
  const seesAll = hooksOf(run, 'seesThrough').some((hook) => hook());
  return plan.orders.map((order, table) => (isCovered(plan, table) && !seesAll ? null : order));
}

function waresOf(run: ServiceRun): Omit<CounterView, 'picks'> {
  const purse = purseOf(run);
  return {
    ...purse,
    forecast: forecastOf(run),
    foodPrice: priceOf(run, 'food'),
    rerollPrice: priceOf(run, 'reroll'),
    onSale: cartsOnSale(run),
    prices: Object.fromEntries(salesTo(run, purse).map(({ id, price }) => [id, price])),
  };
}

function earningsOf(run: ServiceRun): Earnings {
  const { visit, tips, streak } = run.service;
  return { tips: visit ? purseOf(run).tips : tips, takings: takingsOf(run), streak };
}

export function isOrdered(run: ServiceRun, dish: string): boolean {
  return run.service.tables.some((table) => table.announced && shownOrder(run, table) === dish);
}

export function serviceHudOf(run: ServiceRun, hud: Hud): Hud {
  for (const view of hud.dishes) view.ordered = isOrdered(run, view.dish);
  hud.earnings = earningsOf(run);
  hud.counter = run.service.visit && {
    ...waresOf(run),
    picks: Object.fromEntries(counterChoices(run).map(({ id, pick }) => [id, pick])),
  };
  return hud;
}

function tableViewOf(run: ServiceRun, table: Table): TableView {
  const [first] = run.enemies.items.filter((ghost) => ghost.table === table).toSorted((a, b) => a.x - b.x);
  const { x, y } = first?.position ?? { x: run.rules.street.spawnX, y: table.y };
  return { order: shownOrder(run, table), x, y, customers: table.waiting };
}

export function serviceSnapshotOf(run: ServiceRun, snapshot: Snapshot): Snapshot {
  const { service, tick } = run;
  inOrderOfSpawning(run).forEach(({ table }, index) => {
    const enemy = snapshot.enemies[index]!;
    enemy.order = shownOrder(run, table);
    enemy.customer = table !== null;
  });
  const view: ServiceView = {
    ...earningsOf(run),
    market: 'shilin',
    coins: service.coins.items.map(({ position: { x, y } }) => ({ x, y })),
    tables: service.tables.filter(({ announced }) => announced).map((table) => tableViewOf(run, table)),
    dangers: service.dangers.map(({ x, y, width, height, dueTick }) => ({
      x: Math.round(x),
      y: Math.round(y),
      width: Math.round(width),
      height,
      seconds: (dueTick - tick) / TICKS_PER_SECOND,
    })),
    carts: service.carts,
    counter: service.visit && waresOf(run),
  };
  snapshot.night = { ...snapshot.night!, ...view };
  return snapshot;
}

export function serviceScoreOf(run: ServiceRun): ServiceScore {
  const { bestStreak, served, carts, deeds } = run.service;
  return {
    takings: takingsOf(run),
    bestStreak,
    served,
    carts: carts.flatMap((placed) => (placed ? [{ ...placed, deeds: deeds[placed.id] ?? 0 }] : [])),
  };
}
