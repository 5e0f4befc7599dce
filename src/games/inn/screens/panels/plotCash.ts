import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { LEAST } from '../../../../platform/viewport';
import { figure, signed } from '../text';

export interface Column {
  label: string;
  income: number;
  /** Negative. */
  costs: number;
  profit: number;
}

const BOX = { width: 1080, height: 620, left: 96, top: 20, bottom: 44, text: 20 };
const FEWEST_COLUMNS = 12;
const MOST_LABELS = 10;

/** 1, 2 or 5 times a power of ten, which cuts `span` into at most eight. */
function gridStep(span: number): number {
  const power = 10 ** Math.floor(Math.log10(span / 8));
  return [1, 2, 5, 10].map((times) => times * power).find((step) => span / step <= 8)!;
}

function gridOf(columns: readonly Column[]): number[] {
  const most = Math.max(50, ...columns.map(({ income }) => income));
  const least = Math.min(-10, ...columns.map(({ costs }) => costs));
  const step = gridStep(most - least);
  const [top, bottom] = [Math.ceil(most / step), Math.floor(least / step)];
  return Array.from({ length: top - bottom + 1 }, (_, line) => (bottom + line) * step);
}

/** It is drawn `scale` times its size on the stage, which is the size really shown, and so stays sharp. */
export function plotCash(holder: HTMLElement, columns: readonly Column[], scale: number): UPlot {
  const style = getComputedStyle(holder);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  const places = columns.map((_, place) => place);
  const room = Math.max(FEWEST_COLUMNS, columns.length);
  const grid = gridOf(columns);
  const textScale = Math.max(scale, LEAST.text / BOX.text);
  const axis = {
    font: `${BOX.text * textScale}px 'Market Round', sans-serif`,
    stroke: colour('faded'),
    ticks: { show: false },
  };
  const barWidth = (0.7 * scale * (BOX.width - BOX.left)) / room;
  const bars = { paths: UPlot.paths.bars?.({ size: [0.7, barWidth] }), width: 0, points: { show: false } };
  const tell = (over: HTMLElement, left: number): void => {
    const column = columns[Math.round((left / over.clientWidth) * room - 0.5)];
    over.title = column
      ? `${column.label}: ${signed(column.income)} ${signed(column.costs)} = ${signed(column.profit)}`
      : '';
  };
  const options: UPlot.Options = {
    width: Math.round(BOX.width * scale),
    height: Math.round(BOX.height * scale),
    padding: [BOX.top * scale, 0, 0, 0],
    legend: { show: false },
    cursor: { x: false, y: false, points: { show: false }, drag: { x: false, y: false } },
    hooks: { setCursor: [({ over, cursor }) => tell(over, cursor.left!)] },
    scales: { x: { time: false, range: [-0.5, room - 0.5] }, y: { range: [grid[0]!, grid.at(-1)!] } },
    axes: [
      {
        ...axis,
        size: BOX.bottom * textScale,
        gap: 16 * scale,
        space: 1,
        grid: { show: false },
        splits: () => places.filter((place) => place % Math.ceil(columns.length / MOST_LABELS) === 0),
        values: (_, splits) => splits.map((place) => columns[place]!.label),
      },
      {
        ...axis,
        size: BOX.left * textScale,
        gap: 10 * scale,
        space: 1,
        grid: { stroke: colour('paper-dark'), width: scale },
        splits: () => grid,
        values: (_, splits) => splits.map(figure),
      },
    ],
    series: [
      {},
      { ...bars, fill: colour('income') },
      { ...bars, fill: colour('costs') },
      {
        stroke: colour('ink'),
        width: 3 * scale,
        points: { show: true, size: 12 * scale, width: 0, fill: colour('ink') },
      },
    ],
  };
  const sums = (['income', 'costs', 'profit'] as const).map((key) => columns.map((column) => column[key]));
  const plot = new UPlot(options, [places, ...sums], holder);
  // A finger arrives without moving.
  plot.over.addEventListener('pointerdown', ({ offsetX }) => tell(plot.over, offsetX));
  return plot;
}
