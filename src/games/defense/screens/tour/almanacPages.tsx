import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import { ORDERS } from '../../content/night/service';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import { idsOf } from '../../rules/ruleSet';
import { LockNote } from '../career/LockNote';
import { Price } from '../counter/parts';
import { LongPage } from '../night/LongPage';
import { Picture } from '../Picture';
import { useText } from '../text';
import { aboutCharm } from './Charms';
import { MarketCard } from './MarketCard';

interface PageProps {
  rules: ServiceRuleSet;
}

export function Markets({ rules }: PageProps): ReactElement {
  const t = useText();
  return (
    <LongPage label={t('almanac.markets')}>
      <ul className="entries market-entries">
        {idsOf(rules.markets).map((id) => (
          <li key={id}>
            <MarketCard id={id} rules={rules} />
          </li>
        ))}
        <li className="banquet-entry">
          <Picture name="portrait-dashiye" />
          <h3>{t('banquet.name')}</h3>
          <p>{t('banquet.about', { courses: ORDERS.length })}</p>
        </li>
      </ul>
    </LongPage>
  );
}

export function CharmList({ rules }: PageProps): ReactElement {
  const [t, say] = [useText(), useSay()];
  const { slots, fromWave, resale } = rules.service.charms;
  return (
    <LongPage label={t('almanac.charms')} className="stack">
      <p className="note centred">
        {t('almanac.charmsHow', { wave: fromWave, slots, percent: 100 * resale })}
      </p>
      <ul className="entries charm-entries">
        {rules.charms.map((charm) => (
          <li key={charm.id}>
            <Picture name={`charm-${charm.id}`} />
            <h3>{say(charm.name)}</h3>
            <p>{aboutCharm(charm, say)}</p>
            <Price price={charm.price} />
            <LockNote id={charm.id} />
          </li>
        ))}
      </ul>
    </LongPage>
  );
}
