import { dequal } from 'dequal/lite';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useViewport } from '../../../../platform/viewport';
import { INCOMES, RUNNING_COSTS } from '../../content/ids';
import { HOUSE } from '../../content/text/house';
import { LEDGER } from '../../content/text/panels';
import { MONTH_DAYS } from '../../content/time';
import { dateOf } from '../../rules/calendar';
import { profitOf, totalOf } from '../../rules/ledger';
import type { Page } from '../../state';
import { useSay } from '../text';
import { plotCash, type Column } from './plotCash';

function Plot({ columns, label }: { columns: Column[]; label: string }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const scale = useViewport((viewport) => viewport.stage.scale);
  // The inn is written five times a second, and its sums change far less often.
  const [drawn, setDrawn] = useState(columns);
  if (!dequal(drawn, columns)) setDrawn(columns);
  useLayoutEffect(() => {
    const plot = plotCash(holder.current!, drawn, scale);
    return () => plot.destroy();
  }, [drawn, scale]);
  return <div ref={holder} className="inn-plot" role="img" aria-label={label} />;
}

/** Income stands above the line and running costs hang below it. The dots are what is left. */
export function CashChart({ pages, monthly }: { pages: Page[]; monthly: boolean }): ReactElement {
  const say = useSay();
  const columns = pages.map(({ index, sums }) => {
    const { year, month, day } = dateOf(monthly ? index * MONTH_DAYS : index);
    const label = monthly ? `${year}.${month}` : `${month}/${day}`;
    return {
      label,
      income: totalOf(sums, INCOMES),
      costs: totalOf(sums, RUNNING_COSTS),
      profit: profitOf(sums),
    };
  });
  const title = say(monthly ? LEDGER.byMonth : LEDGER.byDay);
  return (
    <figure className="inn-chart">
      <figcaption>
        <b>{title}</b>
        {(['income', 'costs', 'profit'] as const).map((key) => (
          <small key={key} className={key}>
            {say(HOUSE[key])}
          </small>
        ))}
      </figcaption>
      <Plot columns={columns} label={title} />
    </figure>
  );
}
