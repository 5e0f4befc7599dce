import type { ReactElement } from 'react';
import { ownedIn, type Stacks } from '../content/ids';
import { Picture } from './Picture';
import { useText } from './text';
import './legend.css';

export function UpgradeList({ stacks }: { stacks: Stacks }): ReactElement {
  const t = useText();
  return (
    <ul className="upgrade-list" aria-label={t('hud.upgrades.title')}>
      {ownedIn(stacks).map((id) => (
        <li key={id} title={t(`upgrade.${id}.name`)}>
          <Picture name={`upgrade-${id}`} alt={t(`upgrade.${id}.name`)} />
          <b className={stacks[id] === 1 ? 'single' : undefined}>{`×${stacks[id]}`}</b>
        </li>
      ))}
    </ul>
  );
}
