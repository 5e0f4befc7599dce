import { useEffect, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { useViewport } from '../platform/viewport';
import { guardPresses } from './guardPresses';

/** The fixed 1920×1080 layout, scaled as one and letterboxed. */
export function Stage({ children }: { children: ReactNode }): ReactElement {
  const scale = useViewport((viewport) => viewport.scale);
  useEffect(() => guardPresses(window), []);
  return (
    <main className="stage" style={{ '--stage-scale': scale } as CSSProperties}>
      {children}
    </main>
  );
}
