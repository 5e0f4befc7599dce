import { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { modeOf } from '../../play/modes';
import { ruleSetOf, useRules } from '../../rulesStore';
import type { SavedRun } from '../../saveSection';
import { idsOf } from '../../rules/ruleSet';
import { OwnedCards } from '../menus/OwnedCards';
import { useText } from '../text';
import { ownedIn, UpgradeList } from '../UpgradeList';

/** A run's cards as pictures, and a button that opens them to be read. */
export function CardsTaken({ run }: { run: SavedRun }): ReactElement | null {
  const t = useText();
  const rules = useRules((sets) => ruleSetOf(run.rules) ?? sets[modeOf(run)]);
  const [reading, setReading] = useState(false);
  const { upgrades, night, service } = run.score;
  const close = (): void => setReading(false);
  if (ownedIn(upgrades).length === 0) return null;
  return (
    <div className="cards-taken">
      <UpgradeList stacks={upgrades} />
      <Button look="small" onClick={() => setReading(true)}>
        {t('owned.read')}
      </Button>
      {/* The results go inert under the list, so it cannot live inside them. */}
      {reading &&
        createPortal(
          <Panel
            title={t('hud.upgrades.title')}
            width={1400}
            onBack={close}
            footer={
              <Button first onClick={close}>
                {t('common.back')}
              </Button>
            }
          >
            <OwnedCards
              rules={rules}
              stacks={upgrades}
              night={night}
              charms={service && idsOf(service.charms)}
              deeds={service?.cards}
            />
          </Panel>,
          document.querySelector('.stage') ?? document.body,
        )}
    </div>
  );
}
