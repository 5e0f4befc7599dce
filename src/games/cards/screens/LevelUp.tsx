import type { ReactElement } from 'react';
import { useTouchLayout } from '../../../platform/viewport';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { cardById, cardOf, type Piece } from '../rules/game';
import { nextLevels, refusalOf } from '../rules/refusals';
import { CardFace } from './CardFace';
import { useText } from './text';
import type { Table } from './useTable';

/** The hero beside each card that it could become. */
export function LevelUp({
  table: { game, attempt, cancel },
  piece,
}: {
  table: Table;
  piece: Piece;
}): ReactElement {
  const t = useText();
  const [forMany, forOne] = useTouchLayout() ? [1800, 960] : [1500, 860];
  const options = nextLevels(game, piece);
  return (
    <Panel
      title={t('level.title')}
      width={options.length > 1 ? forMany : forOne}
      footer={<Button onClick={cancel}>{t('common.cancel')}</Button>}
      onBack={cancel}
    >
      <p className="centred">
        {t('level.cost', { cost: cardOf(game, piece).hero!.xpToUpgrade, xp: game.xp })}
      </p>
      <div className="promotion">
        <CardFace card={cardOf(game, piece)} />
        <i className="becomes" />
        {options.map((card) => {
          const action = { do: 'levelUp', piece, card } as const;
          const refusal = refusalOf(game, action);
          return (
            <button
              key={card}
              type="button"
              className="focusable"
              aria-disabled={refusal !== null}
              onClick={() => attempt(action)}
            >
              <CardFace card={cardById(game, card)} />
              <span className={refusal ? 'problem' : 'note'}>
                {refusal
                  ? t(`why.${refusal.why}`, { count: refusal.count ?? 0 })
                  : t('market.left', { count: game.supply[card]! })}
              </span>
            </button>
          );
        })}
      </div>
    </Panel>
  );
}
