import type { CSSProperties, ReactElement } from 'react';
import type { MaskId } from '../../content/night/ids';
import { pressable } from '../hud/pressable';
import { useControlName } from '../keyNames';
import { Picture } from '../Picture';
import { useText } from '../text';
import './inPlay.css';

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
  const keyName = useControlName()('special');
  const values = { move: t(`mask.${mask}.move`), percent: Math.round(charge * 100) };
  return (
    <button
      {...pressable(onUse)}
      className={charge === 1 ? 'move-button ready' : 'move-button'}
      style={{ '--charge': `${values.percent}%` } as CSSProperties}
      aria-label={t(charge === 1 ? 'hud.moveReady' : 'hud.moveCharging', values)}
    >
      <Picture name={`face-${mask}`} />
      {keyName && <span className="dish-key">{keyName}</span>}
    </button>
  );
}
