import type { ReactElement } from 'react';
import { Detail } from './Figure';
import { INK } from './palette';

interface LineProps {
  d: string;
  colour?: string;
  width?: number;
  opacity?: number;
  dashes?: string;
}

/** An open stroke, which takes no share in a figure's outline. */
export function Line({ d, colour = INK, width = 2.5, opacity, dashes }: LineProps): ReactElement {
  return (
    <Detail>
      <path
        d={d}
        fill="none"
        stroke={colour}
        strokeWidth={width}
        strokeOpacity={opacity}
        strokeDasharray={dashes}
      />
    </Detail>
  );
}
