import type { ReactElement, ReactNode } from 'react';
import { Detail, INK, Place } from '../../artkit/ink';

/** A flat shape with no ink. */
export function Patch({
  d,
  fill = INK,
  opacity,
}: {
  d: string;
  fill?: string;
  opacity?: number;
}): ReactElement {
  return (
    <Detail>
      <path d={d} fill={fill} fillOpacity={opacity} />
    </Detail>
  );
}

/** Draws its children, then their reflection in the vertical line through `about`. */
export function Mirrored({ about = 0, children }: { about?: number; children: ReactNode }): ReactElement {
  return (
    <>
      {children}
      <Place scale={[-1, 1]} pivot={[about, 0]}>
        {children}
      </Place>
    </>
  );
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
