import { INCOMES, RUNNING_COSTS, type Account } from '../content/ids';
import { DAY, HOUR, HOURS, MINUTE_MS } from '../content/time';
import type { Inn, Page, Sums } from '../state';
import { sumOf } from './numbers';

export const KEPT_MONTHS = 120;
/** The rate of income is the mean of this many closed days. */
const RATED_DAYS = 3;

/** The only way that gold moves. */
export function book(inn: Inn, account: Account, gold: number): void {
  if (gold === 0) return;
  inn.gold += gold;
  const { total, day, month } = inn.ledger;
  for (const sums of [total, day.sums, month.sums]) sums[account] = (sums[account] ?? 0) + gold;
}

/** Pays what the purse allows, and returns the rest. */
export function payUpTo(inn: Inn, account: Account, due: number): number {
  const paid = Math.min(due, inn.gold);
  book(inn, account, -paid);
  return due - paid;
}

export function countGuest(inn: Inn, outcome: 'served' | 'lost'): void {
  for (const counts of [inn.tally, inn.ledger.day, inn.ledger.month]) counts[outcome]++;
}

export function blankPage(index: number): Page {
  return { index, sums: {}, served: 0, lost: 0 };
}

export function totalOf(sums: Sums, accounts: readonly Account[]): number {
  return sumOf(accounts, (account) => sums[account] ?? 0);
}

/** Income less running costs. What is invested is not a loss. */
export function profitOf(sums: Sums): number {
  return totalOf(sums, INCOMES) + totalOf(sums, RUNNING_COSTS);
}

export const takingsOf = ({ sums }: Pick<Page, 'sums'>): number => totalOf(sums, INCOMES);

/** Gold in a real second at 1×. Until a day has closed, it goes by the hours so far. */
export function incomeRate({ ledger, minute }: Inn): number {
  const closed = ledger.days.slice(-RATED_DAYS);
  const [pages, minutes] =
    closed.length > 0
      ? [closed, closed.length * DAY]
      : [[ledger.day], Math.max(HOUR, (minute % DAY) - HOURS.first * HOUR)];
  return (1000 * sumOf(pages, takingsOf)) / (minutes * MINUTE_MS);
}
