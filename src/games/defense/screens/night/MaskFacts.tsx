import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { MaskId } from '../../content/night/ids';
import type { NightRuleSet } from '../../rules/night/run';
import { useText } from '../text';
import { describeMask } from './describe';
import './lobby.css';

export function MaskFacts({ mask, rules }: { mask: MaskId; rules: NightRuleSet }): ReactElement {
  const t = useText();
  const { gift, price, move } = describeMask(mask, rules, t, useSay());
  return (
    <dl className="mask-facts">
      <dt className="gift">{t('lobby.rule')}</dt>
      <dd>{gift}</dd>
      <dt className="price">{t('lobby.drawback')}</dt>
      <dd>{price}</dd>
      <dt>{t(`mask.${mask}.move`)}</dt>
      <dd>{move}</dd>
    </dl>
  );
}
