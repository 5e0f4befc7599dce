import { useState, type ReactElement } from 'react';
import type { Phrase } from '../../../../kernel/text';
import { Tabs } from '../../../../ui/fields';
import { ACCOUNTS, INCOMES, INVESTMENTS, RUNNING_COSTS, type Account } from '../../content/ids';
import { HOUSE, PANEL_NAMES } from '../../content/text/house';
import { ACCOUNT_NAMES } from '../../content/text/names';
import { LEDGER } from '../../content/text/panels';
import { payrollOf } from '../../rules/accounts';
import { upkeepOf } from '../../rules/facilities';
import { profitOf, totalOf } from '../../rules/ledger';
import type { Inn, Page, Sums } from '../../state';
import { useInn } from '../../store';
import { Bar } from '../parts';
import { signed, useSay } from '../text';
import { CashChart } from './CashChart';
import './ledger.css';

const PERIODS = ['today', 'yesterday', 'month', 'lastMonth', 'total'] as const;
type Period = (typeof PERIODS)[number];
const CHARTED = { days: 30, months: 24 };

function pageOf({ ledger, tally }: Inn, period: Period): Omit<Page, 'index'> | undefined {
  const { day, days, month, months, total } = ledger;
  return {
    today: day,
    yesterday: days.at(-1),
    month,
    lastMonth: months.at(-1),
    total: { sums: total, ...tally },
  }[period];
}

interface GroupProps {
  name: Phrase;
  accounts: readonly Account[];
  sums: Sums;
  tone: 'good' | 'bad' | 'cool';
}

function Group({ name, accounts, sums, tone }: GroupProps): ReactElement {
  const say = useSay();
  const most = Math.max(1, ...Object.values(sums).map(Math.abs));
  return (
    <>
      <tr className="total">
        <th colSpan={2} scope="row">
          {say(name)}
        </th>
        <td>{signed(totalOf(sums, accounts))}</td>
      </tr>
      {accounts
        .filter((account) => sums[account])
        .map((account) => (
          <tr key={account}>
            <th scope="row">{say(ACCOUNT_NAMES[account])}</th>
            <td>
              <Bar
                label={say(ACCOUNT_NAMES[account])}
                value={Math.abs(sums[account]!)}
                most={most}
                tone={tone}
              />
            </td>
            <td>{signed(sums[account]!)}</td>
          </tr>
        ))}
    </>
  );
}

function Statement({ sums }: { sums: Sums }): ReactElement {
  const say = useSay();
  const result = (name: Phrase, gold: number): ReactElement => (
    <tr className="total result">
      <th colSpan={2} scope="row">
        {say(name)}
      </th>
      <td>{signed(gold)}</td>
    </tr>
  );
  return (
    <table className="inn-statement">
      <tbody>
        <Group name={HOUSE.income} accounts={INCOMES} sums={sums} tone="good" />
        <Group name={HOUSE.costs} accounts={RUNNING_COSTS} sums={sums} tone="bad" />
        {result(HOUSE.profit, profitOf(sums))}
        <Group name={LEDGER.invested} accounts={INVESTMENTS} sums={sums} tone="cool" />
        {result(LEDGER.change, totalOf(sums, ACCOUNTS))}
      </tbody>
    </table>
  );
}

export function LedgerPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const [period, setPeriod] = useState<Period>('month');
  const page = pageOf(inn, period);
  const { day, days, month, months } = inn.ledger;
  const monthly = period === 'lastMonth' || period === 'total';
  const pages = monthly ? [...months, month].slice(-CHARTED.months) : [...days, day].slice(-CHARTED.days);
  return (
    <>
      <h2>
        {say(PANEL_NAMES.ledger)}
        <Tabs
          label={say(LEDGER.period)}
          value={period}
          options={PERIODS}
          nameOf={(each) => say(LEDGER[each])}
          onChange={setPeriod}
        />
      </h2>
      <div className="inn-ledger">
        {page ? <Statement sums={page.sums} /> : <p className="inn-note">{say(LEDGER.nothing)}</p>}
        <div>
          <CashChart pages={pages} monthly={monthly} />
          {page && <p>{say(LEDGER.guests, { served: page.served, lost: page.lost })}</p>}
          <p>{say(LEDGER.due, { wages: payrollOf(inn) + inn.owed, upkeep: upkeepOf(inn) })}</p>
        </div>
      </div>
    </>
  );
}
