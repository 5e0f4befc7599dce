import type { ReactElement } from 'react';
import { useDevice } from '../../../platform/input/device';
import type { Action } from '../content/controls';
import { DISHES, type DishId } from '../content/ids';
import type { Act } from '../rules/command';
import { useControlName } from './keyNames';
import { useText } from './text';
import './legend.css';

export function Keys({ actions }: { actions: readonly Action[] }): ReactElement | null {
  const nameOf = useControlName();
  if (!actions.some(nameOf)) return null;
  return (
    <span className="keys">
      {actions.map((action) => (
        <kbd key={action}>{nameOf(action)}</kbd>
      ))}
    </span>
  );
}

export type Lesson = 'move' | 'fire' | 'dish' | Act;

/** How a thing is done on the device in use. With a `dish`, only that dish's key is named. */
export function HowTo({ lesson, dish }: { lesson: Lesson; dish?: DishId }): ReactElement {
  const t = useText();
  const device = useDevice((state) => state.device);
  if (device === 'mouse' || device === 'touch') return <kbd>{t(`${device}.${lesson}`)}</kbd>;
  if (lesson === 'dish') return <Keys actions={dish ? [dish] : DISHES} />;
  if (lesson !== 'move') return <Keys actions={[lesson]} />;
  return device === 'pad' ? <kbd>{t('key.stick')}</kbd> : <Keys actions={['up', 'left', 'down', 'right']} />;
}

const LABELS = {
  move: 'hint.move',
  fire: 'controls.fire',
  dish: 'controls.cook',
  reload: 'controls.reload',
  special: 'controls.special',
} as const;

export function ControlsLegend({ acts = [] }: { acts?: readonly Act[] }): ReactElement {
  const t = useText();
  return (
    <ul className="legend">
      {(['move', 'fire', 'dish', ...acts] as const).map((lesson) => (
        <li key={lesson}>
          <HowTo lesson={lesson} />
          <span>{t(LABELS[lesson])}</span>
        </li>
      ))}
    </ul>
  );
}
