import { clsx } from 'clsx';
import { memo, type ReactElement } from 'react';
import type { Card } from '../content/record';
import { kindOf, rulesOf, statsOf } from './describe';
import { Icon, pictureUrl } from './pictures';
import { useText } from './text';
import './face.css';

interface CardFaceProps {
  card: Card;
  /** Shown in the market. */
  price?: number;
  /** A monster's, where it differs from the record's. */
  hp?: number;
}

function Face({ card, price, hp }: CardFaceProps): ReactElement {
  const t = useText();
  const rules = rulesOf(card, t);
  const raised = (stat: string): boolean => stat === 'hp' && hp !== undefined && hp !== card.monster?.hp;
  return (
    <span className={clsx('face', card.type, card.hero && `level-${card.hero.level}`)}>
      <b className="face-name">{t(card.name)}</b>
      <img className="face-art" src={pictureUrl(`card-${card.id}`)} alt="" />
      <span className="face-kind">{kindOf(card, t)}</span>
      <span className="face-stats">
        {statsOf(card, hp).map(([stat, value]) => (
          <b key={stat} className={raised(stat) ? 'raised' : undefined}>
            <Icon of={stat} />
            {value}
          </b>
        ))}
      </span>
      <span className="face-rules">
        {rules.map(([when, what]) => (
          <span key={what + when}>
            <b>{when}</b>
            {what}
          </span>
        ))}
        {rules.length === 0 && <span className="flavour">{t(card.desc)}</span>}
      </span>
      {price !== undefined && (
        <b className={clsx('face-price', price > card.cost && 'raised')}>
          <img src={pictureUrl('icon-gold')} alt={t('stat.cost')} />
          {price}
        </b>
      )}
    </span>
  );
}

export const CardFace = memo(Face);
CardFace.displayName = 'CardFace';
