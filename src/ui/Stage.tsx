import type { ReactElement, ReactNode } from 'react';
import { useViewport } from '../platform/viewport';

/** The fixed 1920×1080 layout, scaled as one and letterboxed. */
export function Stage({ children }: { children: ReactNode }): ReactElement {
  const scale = useViewport((viewport) => viewport.scale);
  return (
    <main className="stage" style={{ transform: `translate(-50%, -50%) scale(${scale})` }}>
      {children}
    </main>
  );
}
