import type { ReactElement } from 'react';
import type { MaskId } from '../../content/night/ids';
import { useRules } from '../../store';
import { useText } from '../text';
import { describeMask } from './describe';
import './lobby.css';

export function MaskFacts({ mask }: { mask: MaskId }): ReactElement {
  const t = useText();
  const { rule, drawback, move } = describeMask(
    mask,
    useRules((rules) => rules.night),
    t,
  );
  return (
    <dl className="mask-facts">
      <dt className="gift">{t('lobby.rule')}</dt>
      <dd>{rule}</dd>
      <dt className="price">{t('lobby.drawback')}</dt>
      <dd>{drawback}</dd>
      <dt>{t(`mask.${mask}.move`)}</dt>
      <dd>{move}</dd>
    </dl>
  );
}
