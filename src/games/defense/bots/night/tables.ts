import type { DishId } from '../../content/ids';
import { ORDERS } from '../../content/night/service';
import type { TableView } from '../../rules/night/service/view';
import type { Target } from '../aiming';
import type { Sight } from '../bot';
import type { Style } from './styles';

/** A planner serves this much sooner for each customer past the first few, a table close behind, ghosts close by and a boss. */
const SOONER = { each: 12, after: 4, forAnother: 300, anotherWithin: 330, forRabble: 100, forBoss: 400 };
const RABBLE_NEAR_X = 900;

/** The x right of which nothing can be hit. */
export function mistOf({ mistX, rules }: Sight): number {
  return mistX ?? rules.street.spawnX;
}

export function canAfford({ rules, stock, stats }: Sight, dish: DishId): boolean {
  return rules.recipes[dish].every(
    ({ currency, amount }) =>
      currency === 'kills' || stock[currency] >= (amount === 'portion' ? stats.portion : amount),
  );
}

/** Whether it means to feed this ghost, and so holds its plain shots. */
export function isGuest(sight: Sight, style: Style, { customer, order, kind }: Target): boolean {
  if (!customer || kind === 'paperFace') return false;
  if (style.ignoresOrders) return sight.buff === null && ORDERS.some((dish) => canAfford(sight, dish));
  return order === null || order === sight.buff || canAfford(sight, order);
}

function servingX(sight: Sight, style: Style, table: TableView, tables: readonly TableView[]): number {
  if (!style.plans || style.insists) return style.servesAtX;
  const isFollowed = tables.some((other) => other !== table && other.x - table.x < SOONER.anotherWithin);
  const isPressed = sight.enemies.some(
    ({ customer, x }) => !customer && x < RABBLE_NEAR_X + SOONER.forRabble,
  );
  return (
    style.servesAtX +
    SOONER.each * Math.max(0, table.customers - SOONER.after) +
    (isFollowed ? SOONER.forAnother : 0) +
    (sight.enemies.some(({ kind }) => sight.rules.waves.bosses.includes(kind)) ? SOONER.forBoss : 0) +
    (isPressed ? SOONER.forRabble : 0)
  );
}

/** The table to cook for now. */
export function tableDue(sight: Sight, style: Style): TableView | undefined {
  const tables = (sight.night?.tables ?? [])
    .filter(({ order }) => style.ignoresOrders || (order && order !== sight.buff && canAfford(sight, order)))
    .toSorted((a, b) => a.x - b.x);
  const [first] = tables;
  return first && first.x < Math.min(mistOf(sight), servingX(sight, style, first, tables))
    ? first
    : undefined;
}
