import type { ReactElement, ReactNode } from 'react';
import { Place } from './Figure';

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
