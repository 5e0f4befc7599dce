import type { ReactElement } from 'react';
import { UPGRADE_IDS, type UpgradeId } from '../content/ids';
import { Picture } from './Picture';
import { useText } from './text';
import './legend.css';

export function UpgradeList({ stacks }: { stacks: Record<UpgradeId, number> }): ReactElement {
  const t = useText();
  return (
    <ul className="upgrade-list" aria-label={t('hud.upgrades.title')}>
      {UPGRADE_IDS.filter((id) => stacks[id] > 0).map((id) => (
        <li key={id} title={t(`upgrade.${id}.name`)}>
          <Picture name={`upgrade-${id}`} alt={t(`upgrade.${id}.name`)} />
          <b>{`×${stacks[id]}`}</b>
        </li>
      ))}
    </ul>
  );
}
