import { useEffect } from 'react';
import { HOUSE } from '../content/text/house';
import { notify } from './notices';

function tellTitle({ target }: MouseEvent): void {
  const tapped = target as Element;
  // A button answers for itself.
  if (tapped.closest('button')) return;
  const words = tapped.closest<HTMLElement>('.touch .inn [title]')?.title;
  if (words) notify({ text: HOUSE.verbatim, values: { words } });
}

/** A finger cannot hover, so a tap shows a tooltip as a notice. */
export function useTappedTitles(): void {
  useEffect(() => {
    addEventListener('click', tellTitle);
    return () => removeEventListener('click', tellTitle);
  }, []);
}
