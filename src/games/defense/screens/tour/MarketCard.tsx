import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { MarketId } from '../../content/night/tour';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import { entryOf } from '../../rules/ruleSet';
import { useAboutEnemy } from '../aboutEnemy';
import { bossPicture, Picture } from '../Picture';
import { useText } from '../text';
import './tour.css';

/** A market's postcard, its rule, its boss and its own ghost. */
export function MarketCard({ id, rules }: { id: MarketId; rules: ServiceRuleSet }): ReactElement {
  const [t, say, aboutEnemy] = [useText(), useSay(), useAboutEnemy(rules)];
  const { rule, boss, local } = entryOf(rules.markets, id);
  return (
    <>
      <span className="market-postcard">
        <Picture name={`market-${id}`} className={`of-${id}`} />
        <b>{t(`market.${id}.name`)}</b>
      </span>
      <span className="market-rule">{say(rule)}</span>
      <span className="market-foe">
        <Picture name={bossPicture(boss, true)} />
        <b>{t('route.boss', { name: t(`enemy.${boss}.name`) })}</b>
        <span>{aboutEnemy(boss)}</span>
      </span>
      <span className="market-foe market-local">
        <Picture name={`portrait-${local}`} />
        <b>{t('route.local', { name: t(`enemy.${local}.name`) })}</b>
        <span>{aboutEnemy(local)}</span>
      </span>
    </>
  );
}
