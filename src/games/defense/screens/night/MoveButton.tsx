import type { CSSProperties, ReactElement } from 'react';
import type { MaskId } from '../../content/night/ids';
import { useControlName } from '../keyNames';
import { Picture } from '../Picture';
import { useText } from '../text';
import './night.css';

export function MoveButton({
  mask,
  charge,
  onUse,
}: {
  mask: MaskId;
  charge: number;
  onUse: () => void;
}): ReactElement {
  const t = useText();
  const nameOf = useControlName();
  const values = { move: t(`mask.${mask}.move`), percent: Math.round(charge * 100) };
  return (
    <button
      type="button"
      className={charge === 1 ? 'move-button ready' : 'move-button'}
      style={{ '--charge': `${values.percent}%` } as CSSProperties}
      aria-label={t(charge === 1 ? 'hud.moveReady' : 'hud.moveCharging', values)}
      // It must never hold the focus, or Space would use it.
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      data-repeats
      onClick={onUse}
    >
      <Picture name={`face-${mask}`} />
      <span className="dish-key">{nameOf('special')}</span>
    </button>
  );
}
