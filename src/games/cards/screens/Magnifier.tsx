import type { ReactElement } from 'react';
import { useViewport } from '../../../platform/viewport';
import { useText } from './text';

/** On a touch screen, lies over some small print and opens it large. */
export function Magnifier({ onOpen }: { onOpen: () => void }): ReactElement | null {
  const t = useText();
  const touch = useViewport(({ layout }) => layout !== 'fixed');
  if (!touch) return null;
  return <button type="button" className="magnifier focusable" aria-label={t('overview.open')} onClick={onOpen} />;
}
