import type { ReactElement } from 'react';
import { useDevice } from '../../../platform/input/device';
import type { Action } from '../content/controls';
import { DISHES } from '../content/ids';
import type { Act } from '../rules/command';
import { useControlName } from './keyNames';
import { useText } from './text';
import './legend.css';

export function Keys({ actions }: { actions: readonly Action[] }): ReactElement {
  const nameOf = useControlName();
  return (
    <span className="keys">
      {actions.map((action) => (
        <kbd key={action}>{nameOf(action)}</kbd>
      ))}
    </span>
  );
}

export function MoveKeys(): ReactElement {
  const t = useText();
  const device = useDevice((state) => state.device);
  return device === 'pad' ? <kbd>{t('key.stick')}</kbd> : <Keys actions={['up', 'left', 'down', 'right']} />;
}

export function ControlsLegend({ acts = [] }: { acts?: readonly Act[] }): ReactElement {
  const t = useText();
  return (
    <ul className="legend">
      <li>
        <MoveKeys />
        <span>{t('hint.move')}</span>
      </li>
      <li>
        <Keys actions={['fire']} />
        <span>{t('controls.fire')}</span>
      </li>
      <li>
        <Keys actions={DISHES} />
        <span>{t('controls.cook')}</span>
      </li>
      {acts.map((act) => (
        <li key={act}>
          <Keys actions={[act]} />
          <span>{t(`controls.${act}`)}</span>
        </li>
      ))}
    </ul>
  );
}
