import type { ReactElement } from 'react';
import type { Stacks, UpgradeId } from '../content/ids';
import { everyOne } from '../rules/names';
import { idsOf } from '../rules/ruleSet';
import { useRules } from '../rulesStore';
import { Picture } from './Picture';
import { useText } from './text';
import './legend.css';

export function ownedIn(stacks: Stacks): UpgradeId[] {
  return idsOf(everyOne(useRules.getState().all, 'upgrade')).filter((id) => stacks[id]);
}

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
