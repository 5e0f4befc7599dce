import { clsx } from 'clsx';
import { useEffect, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { LEAST, STAGE, useViewport } from '../platform/viewport';
import { guardPresses } from './guardPresses';

/** The 1920×1080 layout has room for text that grows this far, which is enough at 821×462. */
const MOST_TEXT_FLOOR = 26;
/** It has room for targets that grow this far, which is enough on a tablet. */
const MOST_TARGET_FLOOR = 84;

/** Rounded up, so that a size is never a hair short once it is scaled. */
const leastAt = (cssPixels: number, scale: number, most = Infinity): string =>
  `${Math.min(most, Math.ceil((10 * cssPixels) / scale) / 10)}px`;

/** Holds every screen, scaled as one. Its class is the layout, and `touch` for both of a touch screen's. */
export function Stage({ children }: { children: ReactNode }): ReactElement {
  const { layout, stage } = useViewport();
  const touch = layout !== 'fixed';
  useEffect(() => guardPresses(window), []);
  const style = {
    '--stage-left': `${stage.left}px`,
    '--stage-top': `${stage.top}px`,
    '--stage-width': `${stage.width}px`,
    '--stage-height': `${stage.height}px`,
    '--stage-scale': stage.scale,
    '--stage-text': leastAt(LEAST.text, stage.scale, MOST_TEXT_FLOOR),
    '--stage-target': touch ? leastAt(LEAST.target, stage.scale) : '0px',
  };
  return (
    <main className={clsx('stage', layout, touch && 'touch')} style={style as CSSProperties}>
      {children}
    </main>
  );
}

/** Keeps a screen's 1920×1080 layout on a stage of any shape. The dialogs in it still take the stage's. */
export function Letterbox({ children }: { children: ReactNode }): ReactElement {
  const { layout, scale, stage } = useViewport();
  const style = {
    ...STAGE,
    '--box-scale': scale / stage.scale,
    '--least-text': leastAt(LEAST.text, scale, MOST_TEXT_FLOOR),
    '--least-target': layout === 'fixed' ? '0px' : leastAt(LEAST.target, scale, MOST_TARGET_FLOOR),
  };
  return (
    <div className="letterbox" style={style as CSSProperties}>
      {children}
    </div>
  );
}
