import type { ReactElement } from 'react';
import { ellipse, Part, polygon, times } from '../../../../../artkit/ink';
import { polar } from '../../pictures/props/shapes';

const DASHES = 10;
const [INNER, OUTER] = [100, 117];

function dash(index: number): string {
  const arc = (radius: number): ReturnType<typeof polar>[] =>
    times(9, (i) => polar((index * 360) / DASHES - 102 + i * 3, radius));
  return polygon([...arc(OUTER), ...arc(INNER).toReversed()]);
}

/** White, so that the scene can tint it; its ink stays dark under any tint. */
export function Target(): ReactElement {
  return (
    <>
      <Part d={times(DASHES, dash).join('')} fill="#fff" />
      <Part
        d={`M-19 -52Q-20 -66 0 -66Q20 -66 19 -52L10 14Q0 24 -10 14Z${ellipse(0, 48, 16)}`}
        fill="#fff"
        ink={4}
      />
    </>
  );
}
