import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { priceOf } from '../rules/auras';
import { cardById } from '../rules/game';
import { refusalOf } from '../rules/refusals';
import { CardFace } from './CardFace';
import { CardHelp } from './CardHelp';
import { marketSpot, TABLE_EDGE } from './layout';
import { TableCard } from './TableCard';
import { useText } from './text';
import type { Table } from './useTable';

export function Market({ table: { game, attempt } }: { table: Table }): ReactElement {
  const t = useText();
  const firstHero = Object.keys(game.rules.startingDeck).length;
  return (
    <div role="group" aria-label={t('area.market')}>
      {game.market.map((card, index) => {
        const buy = (): void => attempt({ do: 'buy', card });
        const shopping = game.phase === 'village';
        const beyondReach = game.supply[card] === 0 || (shopping && refusalOf(game, { do: 'buy', card }));
        return (
          <TableCard
            key={card}
            spot={marketSpot(index)}
            className={clsx('ware', beyondReach ? 'dear' : shopping && 'affordable')}
            first={shopping && index === firstHero}
            extra={<CardHelp card={cardById(game, card)} forSale />}
            closeUp={{
              card: cardById(game, card),
              price: priceOf(game, card),
              note: t('market.left', { count: game.supply[card]! }),
              deeds: shopping ? [{ label: t('deed.buy'), run: buy }] : [],
            }}
            onPress={buy}
            onDrop={(_, y) => y > TABLE_EDGE && buy()}
          >
            <CardFace card={cardById(game, card)} price={priceOf(game, card)} />
            <span className="left">{t('market.left', { count: game.supply[card]! })}</span>
          </TableCard>
        );
      })}
    </div>
  );
}
