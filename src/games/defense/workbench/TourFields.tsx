import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import type { CharmId, MarketId } from '../content/night/tour';
import type { ServiceRuleSet } from '../rules/night/service/run';
import { idsOf } from '../rules/ruleSet';
import { useText } from '../screens/text';
import { FormRow } from './FormRow';

interface TourSetup {
  market?: MarketId;
  charms?: readonly CharmId[];
}

interface TourFieldsProps {
  rules: ServiceRuleSet;
  setup: TourSetup;
  onChange: (setup: TourSetup) => void;
}

/** The market, and the charms. One more than there are slots takes the place of the oldest. */
export function TourFields({ rules, setup, onChange }: TourFieldsProps): ReactElement {
  const t = useText();
  const { market = rules.markets[0]!.id, charms = [] } = setup;
  const toggle = (id: CharmId): void =>
    onChange({
      charms: charms.includes(id)
        ? charms.filter((kept) => kept !== id)
        : [...charms, id].slice(-rules.service.charms.slots),
    });
  return (
    <>
      <FormRow
        label={t('almanac.markets')}
        options={idsOf(rules.markets)}
        value={market}
        onChange={(id) => onChange({ market: id })}
        nameOf={(id) => t(`market.${id}.name`)}
      />
      <div className="form-row">
        <b>{t('charms.title')}</b>
        <div className="tabs" role="group" aria-label={t('charms.title')}>
          {idsOf(rules.charms).map((id) => (
            <Button
              key={id}
              look="small"
              repeats
              aria-pressed={charms.includes(id)}
              onClick={() => toggle(id)}
            >
              {t(`charm.${id}.name`)}
            </Button>
          ))}
        </div>
      </div>
    </>
  );
}
