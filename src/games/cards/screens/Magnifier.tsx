import type { ReactElement } from 'react';
import { useTouchLayout } from '../../../platform/viewport';
import { useText } from './text';

/** On a touch screen, lies over some small print and opens it large. */
export function Magnifier({ onOpen }: { onOpen: () => void }): ReactElement | null {
  const t = useText();
  const touch = useTouchLayout();
  if (!touch) return null;
  return (
    <button type="button" className="magnifier focusable" aria-label={t('overview.open')} onClick={onOpen} />
  );
}
