import type { ReactElement } from 'react';
import { useTouchLayout } from '../../../platform/viewport';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import type { RuleSet } from '../content/ruleSet';
import { STATS } from './describe';
import { Icon } from './pictures';
import { useText } from './text';

export function Rules({ rules, onClose }: { rules: RuleSet; onClose: () => void }): ReactElement {
  const t = useText();
  const touch = useTouchLayout();
  return (
    <Panel
      title={t('rules.title')}
      width={1600}
      footer={<Button onClick={onClose}>{t('common.back')}</Button>}
      onBack={onClose}
    >
      <div className="card-rules">
        {(['goal', 'turn', 'fight', 'dark'] as const).map((topic) => (
          <section key={topic}>
            <h3>{t(`rules.${topic}.name`)}</h3>
            <p>
              {t(`rules.${topic}`, {
                last: rules.stone.amongLast,
                hand: rules.handSize,
                dark: rules.darknessPerLight,
              })}
            </p>
          </section>
        ))}
      </div>
      <ul className="icon-key">
        {STATS.map((stat) => (
          <li key={stat}>
            <Icon of={stat} named={false} />
            {t(`stat.${stat}`)}
          </li>
        ))}
      </ul>
      <p className="note centred">{t(touch ? 'menu.touch' : 'menu.keys')}</p>
    </Panel>
  );
}
