import type { DishId } from '../../content/ids';
import { ORDERS, type Order } from '../../content/night/service';
import type { TableView } from '../../rules/night/service/view';
import type { Target } from '../aiming';
import type { Sight } from '../bot';
import type { Style } from './styles';

/** A planner serves this much sooner for each customer past the first few, a table close behind and ghosts close by. */
const SOONER = { each: 12, after: 4, forAnother: 300, anotherWithin: 330, forRabble: 100 };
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

/** The dish that it can cook for an order, if any. */
export function dishToServe(sight: Sight, order: Order): Order | null {
  const anyTable = sight.night?.charms?.includes('houseSpecial') ? (['platter'] as const) : [];
  return [order, ...anyTable].find((dish) => canAfford(sight, dish)) ?? null;
}

/** Whether the dish that is running serves this order. */
export function isServing({ buff, night }: Sight, order: Order | null): boolean {
  if (!order || !buff || buff === 'omelette') return false;
  return order === buff || (night?.standIns?.[buff]?.includes(order) ?? false);
}

export function isBoss({ rules }: Sight, { kind }: Target): boolean {
  return rules.waves.bosses.includes(kind);
}

/** Whether it means to feed this ghost, and so holds its plain shots. */
export function isGuest(sight: Sight, style: Style, { customer, order, kind }: Target): boolean {
  if (!customer || kind === 'paperFace') return false;
  if (style.ignoresOrders) return sight.buff === null && ORDERS.some((dish) => canAfford(sight, dish));
  return order === null || isServing(sight, order) || dishToServe(sight, order) !== null;
}

function servingX(sight: Sight, style: Style, table: TableView, tables: readonly TableView[]): number {
  // A boss will not wait to come nearer.
  if (sight.enemies.some((enemy) => enemy.customer && isBoss(sight, enemy))) return Infinity;
  if (!style.plans || style.insists) return style.servesAtX;
  const isFollowed = tables.some((other) => other !== table && other.x - table.x < SOONER.anotherWithin);
  const isPressed = sight.enemies.some(
    ({ customer, x }) => !customer && x < RABBLE_NEAR_X + SOONER.forRabble,
  );
  return (
    style.servesAtX +
    SOONER.each * Math.max(0, table.customers - SOONER.after) +
    (isFollowed ? SOONER.forAnother : 0) +
    (isPressed ? SOONER.forRabble : 0)
  );
}

/** The table to cook for now. */
export function tableDue(sight: Sight, style: Style): TableView | undefined {
  const tables = (sight.night?.tables ?? [])
    .filter(
      ({ order }) => style.ignoresOrders || (order && !isServing(sight, order) && dishToServe(sight, order)),
    )
    .toSorted((a, b) => a.x - b.x);
  const [first] = tables;
  return first && first.x < Math.min(mistOf(sight), servingX(sight, style, first, tables))
    ? first
    : undefined;
}
