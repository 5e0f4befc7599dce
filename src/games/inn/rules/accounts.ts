import { clamp } from '../../../kernel/numbers';
import { WEAR } from '../content/facilities';
import { GOALS, type GoalId } from '../content/goals';
import { PEOPLE } from '../content/staff';
import { MOOD } from '../content/stations';
import { MONTH_DAYS } from '../content/time';
import { newlyEarned } from '../../../kernel/achievements';
import type { Inn } from '../state';
import { dateOf, dayOf } from './calendar';
import { exteriorOf, upkeepOf } from './facilities';
import { blankPage, book, KEPT_MONTHS, payUpTo, profitOf, takingsOf } from './ledger';
import type { Draft } from './news';
import { clampPercent, sumOf } from './numbers';

const KEPT_DAYS = 60;

/** Due at the end of this month. Someone who joined during it is paid for their days. */
export function payrollOf(inn: Inn): number {
  const monthEnd = (Math.floor(dayOf(inn) / MONTH_DAYS) + 1) * MONTH_DAYS;
  return sumOf(inn.staff, ({ id, joined }) =>
    Math.round(PEOPLE[id].salary * clamp((monthEnd - joined) / MONTH_DAYS, 0, 1)),
  );
}

/** No more than one month's wages are ever owed, and upkeep that cannot be paid is simply not done. */
function payMonthlyBills(inn: Draft): void {
  const payroll = payrollOf(inn);
  inn.owed = Math.min(payroll, payUpTo(inn, 'wages', payroll + inn.owed));
  if (inn.owed > 0) {
    for (const worker of inn.staff) worker.mood = clampPercent(worker.mood + MOOD.unpaid);
    inn.news.push({ what: 'unpaid' });
  }
  if (payUpTo(inn, 'upkeep', upkeepOf(inn)) === 0) inn.repair = clampPercent(inn.repair + WEAR.monthlyRepair);
}

/** What the last diners pay after this goes on tomorrow's page. */
export function closeBooks(inn: Draft): void {
  const { ledger } = inn;
  const endsMonth = dateOf(dayOf(inn)).day === MONTH_DAYS;
  if (endsMonth) payMonthlyBills(inn);
  inn.news.push({ what: 'dayClosed', profit: profitOf(ledger.day.sums) });
  ledger.days = [...ledger.days, ledger.day].slice(-KEPT_DAYS);
  ledger.day = blankPage(dayOf(inn) + 1);
  inn.tally.days++;
  if (!endsMonth) return;
  inn.news.push({
    what: 'monthClosed',
    profit: profitOf(ledger.month.sums),
    reputation: inn.reputation,
    exterior: exteriorOf(inn),
    takings: ledger.days.slice(-MONTH_DAYS).map(takingsOf),
    seen: false,
  });
  ledger.months = [...ledger.months, ledger.month].slice(-KEPT_MONTHS);
  ledger.month = blankPage(++inn.tally.months);
}

export function rewardGoals(inn: Draft): void {
  for (const goal of newlyEarned(GOALS, inn.goals as GoalId[], inn.tally)) {
    inn.goals.push(goal);
    book(inn, 'rewards', GOALS[goal].reward);
    inn.news.push({ what: 'goal', goal });
  }
}
