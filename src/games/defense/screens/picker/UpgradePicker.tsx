import { memo, type ReactElement } from 'react';
import { useDevice } from '../../../../platform/input/device';
import { Menu } from '../../../../ui/Menu';
import type { UpgradeId } from '../../content/ids';
import type { RuleSet } from '../../content/ruleSets';
import { bossOfWave } from '../../rules/waves';
import { useText } from '../text';
import { describeUpgrade } from './describeUpgrade';
import { UpgradeCard } from './UpgradeCard';

interface UpgradePickerProps {
  wave: number;
  offers: readonly UpgradeId[];
  owned: Partial<Record<UpgradeId, number>>;
  rules: RuleSet;
  onPick: (index: number) => void;
  onPause?: () => void;
}

export const UpgradePicker = memo(function UpgradePicker(props: UpgradePickerProps): ReactElement {
  const { wave, offers, owned, rules, onPick, onPause } = props;
  const t = useText();
  const onPad = useDevice(({ device }) => device === 'pad');
  const title = t(bossOfWave(rules.waves, wave) ? 'picker.boss.title' : 'picker.normal.title');
  return (
    <Menu label={title} className="veil picker" interrupts onBack={onPause}>
      <p className="picker-cleared">{t('picker.cleared', { wave })}</p>
      <h2 className="signboard">{title}</h2>
      <div className="cards">
        {offers.map((id, index) => (
          <UpgradeCard key={id} {...describeUpgrade(id, rules, owned, t)} onPick={() => onPick(index)} />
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
      </ul>
    </Menu>
  );
});
