import { clsx } from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import type { Phrase } from '../../../kernel/text';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { RUNNING_COSTS } from '../content/ids';
import { PEOPLE } from '../content/staff';
import { CHRONICLE, MONTH_CARD, VERDICTS } from '../content/text/chronicle';
import { HOUSE } from '../content/text/house';
import { MONTH_DAYS } from '../content/time';
import { dateOf } from '../rules/calendar';
import { closingOf } from '../rules/chronicle';
import { profitOf, takingsOf, totalOf } from '../rules/ledger';
import { pagesUpTo, verdictOn, type Verdict } from '../rules/months';
import type { Inn, Page } from '../state';
import { keeper } from '../store';
import { Moments } from './Moments';
import { MonthPicture } from './MonthPicture';
import { Pixels } from './parts';
import { figure, shownReputation, signed, useSay } from './text';
import './monthCard.css';

interface MonthProps {
  inn: Inn;
  month: number;
}

interface Row {
  icon: string;
  name: Phrase;
  of: (page: Page, reputation?: number) => number | undefined;
  write?: (value: number) => string;
  lessIsBetter?: boolean;
}

const ROWS: Row[] = [
  { icon: 'mood/coin', name: HOUSE.income, of: takingsOf },
  {
    icon: 'icon/basket',
    name: HOUSE.costs,
    of: ({ sums }) => -totalOf(sums, RUNNING_COSTS),
    lessIsBetter: true,
  },
  { icon: 'icon/gold', name: HOUSE.profit, of: ({ sums }) => profitOf(sums), write: signed },
  { icon: 'icon/seat', name: HOUSE.served, of: ({ served }) => served },
  { icon: 'mood/angry', name: HOUSE.lost, of: ({ lost }) => lost, lessIsBetter: true },
  {
    icon: 'icon/reputation',
    name: HOUSE.reputation,
    of: (_, reputation) => reputation && shownReputation(reputation),
    write: (value) => value.toFixed(1),
  },
];

const LOOKS: Record<Verdict, string> = {
  first: 'happy',
  record: 'surprised',
  better: 'happy',
  level: 'normal',
  worse: 'normal',
  loss: 'sad',
};

function Comparison({ inn, month }: MonthProps): ReactElement {
  const say = useSay();
  const both = [month, month - 1].map((each) => [pagesUpTo(inn, each).at(-1), closingOf(inn, each)] as const);
  return (
    <table className="facts inn-comparison">
      <thead>
        <tr>
          <td />
          {[MONTH_CARD.thisMonth, MONTH_CARD.lastMonth, MONTH_CARD.change].map((name) => (
            <th key={name.en} scope="col">
              {say(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map(({ icon, name, of, write = figure, lessIsBetter = false }) => {
          const [now, then] = both.map(([page, closing]) => page && of(page, closing?.reputation));
          if (now === undefined) return null;
          const change = now - (then ?? now);
          const size = write(Math.abs(change)).replace('+', '');
          return (
            <tr key={icon} className={clsx(name === HOUSE.profit && 'result')}>
              <th scope="row">
                <Pixels name={icon} /> {say(name)}
              </th>
              <td>{write(now)}</td>
              <td>{then === undefined ? '–' : write(then)}</td>
              <td className={clsx(change !== 0 && (change < 0 === lessIsBetter ? 'good' : 'bad'))}>
                {change === 0 ? '–' : `${change < 0 ? '−' : '+'}${size}`}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Takings({ takings }: { takings: number[] }): ReactElement {
  const say = useSay();
  const most = Math.max(1, ...takings);
  return (
    <figure className="inn-takings">
      <figcaption>{say(MONTH_CARD.takings)}</figcaption>
      <div role="img" aria-label={takings.map(figure).join(say(HOUSE.comma))}>
        {takings.map((gold, day) => (
          <i
            key={day}
            className={clsx(gold === most && 'best')}
            style={{ height: `${(100 * gold) / most}%` }}
          />
        ))}
      </div>
    </figure>
  );
}

export function MonthCard({ inn, month, onClose }: MonthProps & { onClose: () => void }): ReactElement {
  const say = useSay();
  useEffect(() => keeper.send({ type: 'seeMonth', month }), [month]);
  // A closed month does not change, and its pictures are too many to draw again as the inn runs.
  const [moments] = useState(() => <Moments inn={inn} month={month} />);
  const verdict = verdictOn(pagesUpTo(inn, month));
  const closing = closingOf(inn, month);
  const footer = (
    <Button look="primary" onClick={onClose}>
      {say(MONTH_CARD.close)}
    </Button>
  );
  return (
    <Panel
      title={say(CHRONICLE.month, dateOf(month * MONTH_DAYS))}
      width={1640}
      footer={footer}
      onBack={onClose}
    >
      <div className="inn-month">
        <MonthPicture inn={inn} month={month} />
        <Comparison inn={inn} month={month} />
        <div className="aside">
          <blockquote>
            <p>{say(VERDICTS[verdict])}</p>
            <Pixels
              name={`portrait/manager/${LOOKS[verdict]}`}
              crop={[8, 8, 112, 112]}
              zoom={1.5}
              label={say(PEOPLE.manager.name)}
            />
          </blockquote>
          {closing && <Takings takings={closing.takings} />}
        </div>
      </div>
      {moments}
    </Panel>
  );
}
