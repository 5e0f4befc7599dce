import type { ReactElement } from 'react';
import { MONTH_DAYS } from '../content/time';
import { festivalOn, seasonOn } from '../rules/calendar';
import { closingOf } from '../rules/chronicle';
import { exteriorOf } from '../rules/facilities';
import { FRAMES } from '../sheets';
import type { Inn } from '../state';
import { Placed } from './parts';

const ZOOM = 3;

export function daysOf(month: number): number[] {
  return Array.from({ length: MONTH_DAYS }, (_, day) => month * MONTH_DAYS + day);
}

/** The inn from the road, as it stood in that month's season. */
export function MonthPicture({ inn, month }: { inn: Inn; month: number }): ReactElement {
  const season = seasonOn(month * MONTH_DAYS);
  const level = closingOf(inn, month)?.exterior ?? exteriorOf(inn);
  const layers: [name: string | false, x?: number, y?: number][] = [
    ['outside/sun', 58 + 30 * (month % 3), 22],
    ['outside/cloud/0', [96, 40, 56][month % 3], 26],
    [`outside/land/${season}`],
    [`outside/inn/${level}`],
    [season === 'winter' && `outside/snow/${level}`],
    [daysOf(month).some(festivalOn) && 'outside/bunting'],
    [`outside/cat/${month % 4}`, 76, 152],
    [`outside/walker/${month % 6}/0`, 50, 147],
  ];
  return (
    <div className={`inn-month-picture ${season}`}>
      <div>
        {layers.map(
          ([name, x, y]) =>
            name && FRAMES.has(name) && <Placed key={name} name={name} x={x} y={y} zoom={ZOOM} />,
        )}
      </div>
    </div>
  );
}
