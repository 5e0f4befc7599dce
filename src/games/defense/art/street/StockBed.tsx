import type { ReactElement } from 'react';
import { ellipse, Line, Patch, times, type Box, type Point } from '../../../../artkit/ink';

const CHECK = 18;

/** White checks, to lay over a cloth's colour. */
export function Gingham({ box: [x, y, width, height] }: { box: Box }): ReactElement {
  const down = times(width / CHECK, (i) => `M${x + (i + 0.5) * CHECK} ${y}v${height}`);
  const across = times(height / CHECK, (i) => `M${x} ${y + (i + 0.5) * CHECK}h${width}`);
  return (
    <>
      <Line d={down.join('')} colour="#fff" width={8} opacity={0.25} />
      <Line d={across.join('')} colour="#fff" width={8} opacity={0.25} />
    </>
  );
}

/** Dashed rings, small enough for a stock item to hide. */
export function SlotMarks({ slots, colour }: { slots: readonly Point[]; colour: string }): ReactElement {
  const rings = slots.map(([x, y]) => ellipse(x, y, 14)).join('');
  return (
    <>
      <Patch d={rings} fill={colour} opacity={0.16} />
      <Line d={rings} colour={colour} width={2.2} opacity={0.7} dashes="4.8 6.2" />
    </>
  );
}
