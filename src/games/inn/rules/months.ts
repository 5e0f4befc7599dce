// A closed month, as its card tells it.
import type { Inn, Page } from '../state';
import { openMonth } from './chronicle';
import { profitOf } from './ledger';

/** A change in profit of less than this share is no change. */
const LEVEL = 0.05;

export type Verdict = 'first' | 'record' | 'better' | 'level' | 'worse' | 'loss';

/** The ledger's closed pages as far as this month, which is the last of them. None if it has no page. */
export function pagesUpTo(inn: Inn, month: number): Page[] {
  const { months } = inn.ledger;
  const since = openMonth(inn) - month - 1;
  return since < 0 ? [] : months.slice(0, Math.max(0, months.length - since));
}

export function verdictOn(pages: Page[]): Verdict {
  const [profit = 0, ...earlier] = pages.map(({ sums }) => profitOf(sums)).toReversed();
  const [last] = earlier;
  if (profit < 0) return 'loss';
  if (last === undefined) return pages[0]?.index === 0 ? 'first' : 'level';
  if (earlier.length > 1 && profit > Math.max(...earlier) && pages[0]?.index === 0) return 'record';
  if (Math.abs(profit - last) <= LEVEL * Math.abs(last)) return 'level';
  return profit > last ? 'better' : 'worse';
}
