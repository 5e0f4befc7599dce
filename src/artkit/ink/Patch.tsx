import type { ReactElement } from 'react';
import { Detail } from './Figure';
import { INK } from './palette';

interface PatchProps {
  d: string;
  fill?: string;
  opacity?: number;
}

/** A flat shape with no ink. */
export function Patch({ d, fill = INK, opacity }: PatchProps): ReactElement {
  return (
    <Detail>
      <path d={d} fill={fill} fillOpacity={opacity} />
    </Detail>
  );
}
