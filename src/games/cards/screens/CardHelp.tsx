import type { ReactElement } from 'react';
import type { Trigger } from '../content/abilities';
import type { Card } from '../content/record';
import { statsOf } from './describe';
import { Icon } from './pictures';
import { useText } from './text';

/** Explains the icons and keywords on one card. It shows while the card is pointed at. */
export function CardHelp({ card, forSale }: { card: Card; forSale?: boolean }): ReactElement {
  const t = useText();
  return (
    <ul className="card-help">
      {forSale && <li>{t('help.price')}</li>}
      {statsOf(card).map(([stat]) => (
        <li key={stat}>
          <Icon of={stat} named={false} />
          {t(stat === 'gold' && card.monster ? 'help.loot' : `help.${stat}`)}
        </li>
      ))}
      {(Object.keys(card.abilities) as Trigger[]).map((when) => (
        <li key={when}>{t(`help.${when}`)}</li>
      ))}
    </ul>
  );
}
