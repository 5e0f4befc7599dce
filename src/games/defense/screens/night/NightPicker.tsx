import type { ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import type { MarketId } from '../../content/night/tour';
import { PICKS } from '../../rules/command';
import type { NightRuleSet } from '../../rules/night/run';
import { standingConditions } from '../../rules/night/setup';
import type { NightHud } from '../../rules/night/view';
import { UpgradePicker, type UpgradePickerProps } from '../picker/UpgradePicker';
import { useText } from '../text';
import { Forecast } from './Forecast';

/** The picker, with a forecast and rerolls. */
export function NightPicker({
  night,
  market,
  ...props
}: UpgradePickerProps & { night: NightHud; market?: MarketId }): ReactElement {
  const t = useText();
  const rules = props.rules as NightRuleSet;
  return (
    <UpgradePicker
      // A reroll deals afresh, with the focus on the first card.
      key={night.rerolls}
      {...props}
      className="at-night"
      conditions={standingConditions(rules, night).flatMap(({ effects }) => effects)}
      news={<Forecast wave={props.wave + 1} rules={rules} twist={night.nextTwist} market={market} />}
      action={
        <Button look="small" disabled={night.rerolls === 0} onClick={() => props.onPick(PICKS.reroll)}>
          {t('picker.reroll', { count: night.rerolls })}
        </Button>
      }
    />
  );
}
