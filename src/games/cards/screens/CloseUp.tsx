import { createContext, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import type { Card } from '../content/record';
import { CardFace } from './CardFace';
import { CardHelp } from './CardHelp';
import { useText } from './text';

/** A card as it lies on the table, and what can be done with it there. */
export interface Inspected {
  card: Card;
  price?: number;
  hp?: number;
  note?: string;
  deeds: { label: string; run: () => void }[];
}

export const InspectContext = createContext<(inspected: Inspected) => void>(() => {});

/** A finger cannot point without pressing, so a tap shows the card large, and its buttons act. */
export function CloseUp({
  inspected: { card, price, hp, note, deeds },
  onClose,
}: {
  inspected: Inspected;
  onClose: () => void;
}): ReactElement {
  const t = useText();
  const footer = (
    <>
      {deeds.map(({ label, run }) => (
        <Button key={label} look="primary" onClick={() => (onClose(), run())}>
          {label}
        </Button>
      ))}
      <Button first onClick={onClose}>
        {t('common.back')}
      </Button>
    </>
  );
  return (
    <Panel title={t(card.name)} width={1300} footer={footer} onBack={onClose}>
      <div className="close-up">
        <CardFace card={card} price={price} hp={hp} />
        <div className="stack">
          {note && <b>{note}</b>}
          <CardHelp card={card} forSale={price !== undefined} />
        </div>
      </div>
    </Panel>
  );
}
