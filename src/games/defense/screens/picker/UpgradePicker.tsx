import { memo, type ReactElement } from 'react';
import { useDevice } from '../../../../platform/input/device';
import { Button } from '../../../../ui/Button';
import { Menu } from '../../../../ui/Menu';
import type { UpgradeId } from '../../content/ids';
import type { RuleSet } from '../../content/ruleSets';
import { PICKS } from '../../rules/command';
import { standingEffects } from '../../rules/night/setup';
import type { NightHud } from '../../rules/night/view';
import { bossOfWave } from '../../rules/waves';
import { Forecast } from '../night/Forecast';
import { useText } from '../text';
import { describeUpgrade } from './describeUpgrade';
import { UpgradeCard } from './UpgradeCard';

interface UpgradePickerProps {
  wave: number;
  offers: readonly UpgradeId[];
  owned: Partial<Record<UpgradeId, number>>;
  rules: RuleSet;
  night?: NightHud | null;
  onPick: (index: number) => void;
  onPause?: () => void;
}

export const UpgradePicker = memo(function UpgradePicker(props: UpgradePickerProps): ReactElement {
  const { wave, offers, owned, rules, night, onPick, onPause } = props;
  const conditions = night && rules.night ? standingEffects(rules.night, night) : [];
  const t = useText();
  const onPad = useDevice(({ device }) => device === 'pad');
  const title = t(bossOfWave(rules.waves, wave) ? 'picker.boss.title' : 'picker.normal.title');
  return (
    <Menu
      // A reroll deals afresh, with the focus on the first card.
      key={night?.rerolls}
      label={title}
      className={night ? 'veil picker at-night' : 'veil picker'}
      interrupts
      onBack={onPause}
    >
      <p className="picker-cleared">{t('picker.cleared', { wave })}</p>
      <h2 className="signboard">{title}</h2>
      {night && <Forecast wave={wave + 1} rules={rules} twist={night.nextTwist} />}
      <div className="cards">
        {offers.map((id, index) => (
          <UpgradeCard
            key={id}
            {...describeUpgrade(id, rules, owned, t, conditions)}
            onPick={() => onPick(index)}
          />
        ))}
      </div>
      <ul className="legend">
        <li>
          <span className="keys">
            <kbd>←</kbd>
            <kbd>→</kbd>
          </span>
          <span>{t('picker.choose')}</span>
        </li>
        <li>
          <kbd>{onPad ? 'A' : 'Enter'}</kbd>
          <span>{t('picker.take')}</span>
        </li>
        {night && (
          <li>
            <Button look="small" disabled={night.rerolls === 0} onClick={() => onPick(PICKS.reroll)}>
              {t('picker.reroll', { count: night.rerolls })}
            </Button>
          </li>
        )}
      </ul>
    </Menu>
  );
});
