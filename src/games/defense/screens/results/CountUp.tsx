import { useEffect, useState, type ReactElement } from 'react';
import { prefersReducedMotion } from '../../../../platform/settings';
import { moneyText } from '../money';

const COUNT_MS = 1200;

/** A sum that runs up from nothing, and slows as it arrives. */
export function CountUp({ amount }: { amount: number }): ReactElement {
  const [share, setShare] = useState(() => (prefersReducedMotion() ? 1 : 0));
  const counting = share < 1;
  useEffect(() => {
    if (!counting) return undefined;
    let start: number | undefined;
    let frame = requestAnimationFrame(function count(now) {
      start ??= now;
      setShare(Math.min(1, (now - start) / COUNT_MS));
      frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [counting]);
  return (
    <span className={counting ? undefined : 'counted'}>
      {moneyText(Math.round(amount * (1 - (1 - share) ** 3)))}
    </span>
  );
}
