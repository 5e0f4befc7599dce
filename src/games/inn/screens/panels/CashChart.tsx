import type { ReactElement } from 'react';
import { INCOMES, RUNNING_COSTS } from '../../content/ids';
import { HOUSE } from '../../content/text/house';
import { LEDGER } from '../../content/text/panels';
import { MONTH_DAYS } from '../../content/time';
import { dateOf } from '../../rules/calendar';
import { profitOf, totalOf } from '../../rules/ledger';
import type { Page } from '../../state';
import { figure, signed, useSay } from '../text';

const BOX = { width: 1080, height: 620, left: 96, top: 20, bottom: 44 };
const FEWEST_COLUMNS = 12;

/** 1, 2 or 5 times a power of ten, which cuts `span` into at most eight. */
function gridStep(span: number): number {
  const power = 10 ** Math.floor(Math.log10(span / 8));
  return [1, 2, 5, 10].map((times) => times * power).find((step) => span / step <= 8)!;
}

/** Income stands above the line and running costs hang below it. The dots are what is left. */
export function CashChart({ pages, monthly }: { pages: Page[]; monthly: boolean }): ReactElement {
  const say = useSay();
  const columns = pages.map(({ index, sums }) => {
    const { year, month, day } = dateOf(monthly ? index * MONTH_DAYS : index);
    const label = monthly ? `${year}.${month}` : `${month}/${day}`;
    return {
      index,
      label,
      income: totalOf(sums, INCOMES),
      costs: totalOf(sums, RUNNING_COSTS),
      profit: profitOf(sums),
    };
  });
  const most = Math.max(50, ...columns.map(({ income }) => income));
  const least = Math.min(-10, ...columns.map(({ costs }) => costs));
  const step = gridStep(most - least);
  const [top, bottom] = [Math.ceil(most / step), Math.floor(least / step)];
  const width = (BOX.width - BOX.left) / Math.max(FEWEST_COLUMNS, columns.length);
  const xOf = (column: number): number => BOX.left + (column + 0.5) * width;
  const yOf = (gold: number): number =>
    BOX.top + ((top - gold / step) / (top - bottom)) * (BOX.height - BOX.top - BOX.bottom);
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
      <svg width={BOX.width} height={BOX.height} aria-label={title}>
        {Array.from({ length: top - bottom + 1 }, (_, line) => (bottom + line) * step).map((gold) => (
          <g key={gold}>
            <path className="grid" d={`M${BOX.left} ${yOf(gold)}H${BOX.width}`} />
            <text x={BOX.left - 10} y={yOf(gold) + 7} textAnchor="end">
              {figure(gold)}
            </text>
          </g>
        ))}
        {columns.map(({ index, label, income, costs, profit }, column) => (
          <g key={index}>
            <title>{`${label}: ${signed(income)} ${signed(costs)} = ${signed(profit)}`}</title>
            <path
              className="income"
              d={`M${xOf(column)} ${yOf(0)}V${yOf(income)}`}
              strokeWidth={width * 0.7}
            />
            <path className="costs" d={`M${xOf(column)} ${yOf(0)}V${yOf(costs)}`} strokeWidth={width * 0.7} />
            {column % Math.ceil(columns.length / 10) === 0 && (
              <text x={xOf(column)} y={BOX.height - 12} textAnchor="middle">
                {label}
              </text>
            )}
          </g>
        ))}
        <polyline
          className="profit"
          points={columns.map(({ profit }, column) => `${xOf(column)},${yOf(profit)}`).join(' ')}
        />
        {columns.map(({ index, profit }, column) => (
          <circle key={index} cx={xOf(column)} cy={yOf(profit)} r={6} />
        ))}
      </svg>
    </figure>
  );
}
