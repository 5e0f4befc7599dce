import { clsx } from 'clsx';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useDevice } from '../../../../platform/input/device';
import { useSay } from '../../../../platform/language';
import { Menu } from '../../../../ui/Menu';
import type { Effect } from '../../content/effects';
import type { UpgradeId } from '../../content/ids';
import type { RuleSet } from '../../rules/ruleSet';
import { bossOfWave } from '../../rules/waves';
import { useHasKeys } from '../menus/useHasKeys';
import { useText } from '../text';
import { useMoveKeys } from '../useMoveKeys';
import { describeUpgrade } from './describeUpgrade';
import { UpgradeCard } from './UpgradeCard';

export interface UpgradePickerProps {
  wave: number;
  offers: readonly UpgradeId[];
  owned: Partial<Record<UpgradeId, number>>;
  rules: RuleSet;
  /** What else moves the numbers on the cards. */
  conditions?: readonly Effect[];
  className?: string;
  /** Stands over the cards. */
  news?: ReactNode;
  /** Stands under them. */
  action?: ReactNode;
  onPick: (index: number) => void;
  onPause?: () => void;
}

export const UpgradePicker = memo(function UpgradePicker(props: UpgradePickerProps): ReactElement {
  const { wave, offers, owned, rules, conditions, className, news, action, onPick, onPause } = props;
  const [t, say] = [useText(), useSay()];
  const onPad = useDevice(({ device }) => device === 'pad');
  const hasKeys = useHasKeys();
  const directions = useMoveKeys();
  const title = t(bossOfWave(rules.waves, wave) ? 'picker.boss.title' : 'picker.normal.title');
  return (
    <Menu
      label={title}
      className={clsx('veil picker', className)}
      interrupts
      directions={directions}
      onBack={onPause}
    >
      <p className="picker-cleared">{t('picker.cleared', { wave })}</p>
      <h2 className="signboard">{title}</h2>
      {news}
      <div className="cards">
        {offers.map((id, index) => (
          <UpgradeCard
            key={id}
            {...describeUpgrade(id, rules, owned, t, say, conditions)}
            onPick={() => onPick(index)}
          />
        ))}
      </div>
      <div className="picker-foot">
        {hasKeys && (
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
        )}
        {action}
      </div>
    </Menu>
  );
});
