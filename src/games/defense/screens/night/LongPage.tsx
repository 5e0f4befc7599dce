import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface LongPageProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/** More than a page of the almanac holds, so it takes the focus, to be scrolled. */
export function LongPage({ label, className, children }: LongPageProps): ReactElement {
  return (
    <div className={clsx('long-page', className)} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
