import { clsx } from 'clsx';
import {
  useContext,
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { STAGE, useViewport } from '../../../platform/viewport';
import { InspectContext, type Inspected } from './CloseUp';
import { styleAt, type Spot } from './layout';

/** A press that moves less than this is a click. A finger wanders further. */
const DRAG_PIXELS = { mouse: 14, touch: 40 };

interface TableCardProps {
  spot: Spot;
  from?: Spot;
  className?: string;
  style?: CSSProperties;
  /** Left out for a card that is only scenery. */
  onPress?: () => void;
  /** What a tap opens, in place of a press. */
  closeUp?: Inspected;
  /** Given where the pointer let go, in stage pixels. */
  onDrop?: (x: number, y: number) => void;
  pressed?: boolean;
  first?: boolean;
  /** What hangs on the card, outside its button. */
  extra?: ReactNode;
  children: ReactNode;
}

/** A card on the table. It glides to a new spot, and can be pressed or dragged. */
export function TableCard({
  spot,
  from,
  className,
  style,
  onPress,
  closeUp,
  onDrop,
  pressed,
  first,
  extra,
  children,
}: TableCardProps): ReactElement {
  const grip = useRef<{ x: number; y: number; dragged: boolean } | null>(null);
  const touched = useRef(false);
  const inspect = useContext(InspectContext);
  const [carried, setCarried] = useState<Spot | null>(null);
  const handle = useRef<HTMLButtonElement>(null);

  // Chromium takes a quick drag for a fling, and spends the next tap on stopping it. React's listener is passive.
  useEffect(() => {
    const stop = new AbortController();
    handle.current?.addEventListener(
      'touchmove',
      (event) => grip.current && event.cancelable && event.preventDefault(),
      {
        passive: false,
        signal: stop.signal,
      },
    );
    return () => stop.abort();
  }, []);

  const move = ({ clientX, clientY, buttons }: PointerEvent): void => {
    if (!grip.current || buttons !== 1) return;
    const { scale } = useViewport.getState();
    const [dx, dy] = [(clientX - grip.current.x) / scale, (clientY - grip.current.y) / scale];
    grip.current.dragged ||= Math.hypot(dx, dy) > DRAG_PIXELS[touched.current ? 'touch' : 'mouse'];
    if (grip.current.dragged) setCarried({ x: spot.x + dx, y: spot.y + dy, scale: 1, turn: 4 });
  };
  const take = ({
    clientX: x,
    clientY: y,
    currentTarget,
    pointerId,
    pointerType,
    button,
  }: PointerEvent): void => {
    touched.current = pointerType === 'touch';
    if (!onDrop || button !== 0) return;
    grip.current = { x, y, dragged: false };
    currentTarget.setPointerCapture(pointerId);
  };
  const drop = (): void => {
    if (carried) onDrop?.(carried.x, carried.y);
    setCarried(null);
  };

  return (
    <div
      className={clsx(
        'table-card',
        className,
        carried && 'carried',
        spot.x > STAGE.width / 2 && 'on-the-right',
      )}
      style={{ ...styleAt(carried ?? spot, from), ...style }}
      inert={!onPress}
    >
      <button
        ref={handle}
        type="button"
        className="focusable"
        aria-pressed={pressed}
        data-first={first || undefined}
        // A focused card is enlarged, which after a click would only be in the way.
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={take}
        onPointerMove={move}
        onPointerUp={drop}
        onPointerCancel={() => setCarried(null)}
        onClick={({ detail }) => {
          // The click that ends a drag is no press.
          const dragged = detail > 0 && grip.current?.dragged;
          if (!dragged && detail > 0 && touched.current && closeUp) inspect(closeUp);
          else if (!dragged) onPress?.();
          grip.current = null;
        }}
      >
        {children}
      </button>
      {extra}
    </div>
  );
}
