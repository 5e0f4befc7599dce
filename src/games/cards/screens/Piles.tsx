import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Tabs } from '../../../ui/fields';
import { Panel } from '../../../ui/Menu';
import type { CardId } from '../content/record';
import { cardById, idOf, type Game } from '../rules/game';
import { CardFace } from './CardFace';
import { rulesOf } from './describe';
import { sorted } from './layout';
import { useText } from './text';

const PILES = ['deck', 'discards', 'destroyed', 'trophies', 'escaped', 'supply'] as const;
type Pile = (typeof PILES)[number];

function countsOf(game: Game, pile: Pile): [CardId, number][] {
  if (pile === 'supply')
    return (Object.entries(game.supply) as [CardId, number][]).filter(
      ([id]) => cardById(game, id).hero?.level,
    );
  const ids = sorted(game, game[pile]).map(idOf);
  return [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length]);
}

export function Piles({
  game,
  first,
  onClose,
}: {
  game: Game;
  first: Pile;
  onClose: () => void;
}): ReactElement {
  const t = useText();
  const [pile, setPile] = useState(first);
  const [looked, setLooked] = useState<CardId | null>(null);
  const counts = countsOf(game, pile);
  const shownId = (counts.find(([id]) => id === looked) ?? counts[0])?.[0];
  const shown = shownId && cardById(game, shownId);
  const nameOf = (name: Pile): string =>
    name === 'supply' ? t('pile.supply') : `${t(`pile.${name}`)} ${game[name].length}`;
  return (
    <Panel
      title={t('piles.title')}
      width={1700}
      footer={
        <Button first onClick={onClose}>
          {t('common.back')}
        </Button>
      }
      onBack={onClose}
    >
      <Tabs label={t('piles.title')} value={pile} onChange={setPile} options={PILES} nameOf={nameOf} />
      <div className="pile-view">
        <div className={counts.length > 12 ? 'pile-cards many' : 'pile-cards'}>
          {counts.map(([id, count]) => (
            <button
              key={id}
              type="button"
              className="focusable"
              onFocus={() => setLooked(id)}
              onPointerEnter={() => setLooked(id)}
            >
              <CardFace card={cardById(game, id)} />
              <b className="copies">{`×${count}`}</b>
            </button>
          ))}
          {!shown && <p className="note">{t('pile.empty')}</p>}
        </div>
        <div className="pile-detail">
          {shown && <CardFace card={shown} />}
          {shown && rulesOf(shown, t).length > 0 && <p>{t(shown.desc)}</p>}
          {pile === 'deck' && <p className="note">{t('pile.sorted')}</p>}
        </div>
      </div>
    </Panel>
  );
}
