import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { Market } from '../../rules/night/service/definitions';
import type { TourHud } from '../../rules/night/tour/view';
import { Picture } from '../Picture';
import { useText } from '../text';
import './tour.css';

/** As a market's first wave opens. */
export function MarketBanner({ market: { id, rule } }: { market: Market }): ReactElement {
  const [t, say] = [useText(), useSay()];
  return (
    <div className="banner boss long timed" role="status">
      <strong>{t(`market.${id}.name`)}</strong>
      <span>{say(rule)}</span>
    </div>
  );
}

export function BanquetBanner(): ReactElement {
  const t = useText();
  return (
    <div className="banner boss long timed" role="status">
      <Picture name="portrait-dashiye" />
      <strong>{t('banquet.name')}</strong>
      <span>{t('banquet.how')}</span>
    </div>
  );
}

export function BanquetTag({ served, courses }: NonNullable<TourHud['banquet']>): ReactElement {
  const t = useText();
  return (
    <div className="boss-status">
      <Picture name="portrait-dashiye" />
      <b>{`${t('banquet.short')} ${served}/${courses}`}</b>
    </div>
  );
}
