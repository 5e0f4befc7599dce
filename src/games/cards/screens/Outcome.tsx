import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { cardOf, scoreOf } from '../rules/game';
import { causeOf } from '../rules/threats';
import { deal, type Sitting } from '../store';
import { pictureUrl } from './pictures';
import { useText } from './text';

interface OutcomeProps {
  sitting: Sitting;
  reward: (outcomeId: string) => ReactNode;
  onLobby: () => void;
  onLeave: () => void;
}

export function Outcome({ sitting: { game, saved }, reward, onLobby, onLeave }: OutcomeProps): ReactElement {
  const t = useText();
  const ending = game.ending!;
  const score = scoreOf(game);
  const cause = causeOf(game);
  const footer = (
    <>
      <Button look="primary" first onClick={() => deal(game.difficulty)}>
        {t('score.again')}
      </Button>
      <Button onClick={onLobby}>{t('lobby.difficulty')}</Button>
      <Button onClick={onLeave}>{t('common.street')}</Button>
    </>
  );
  return (
    <Panel title={t(`${ending}.title`)} width={1100} footer={footer} interrupts>
      <img className="scene-picture" src={pictureUrl(ending === 'victory' ? 'victory' : 'defeat')} alt="" />
      <p className="centred">{t(`cause.${cause.how}`, { name: t(cardOf(game, cause.piece).name) })}</p>
      <dl className="card-score">
        {(['cards', 'trophies', 'escaped', 'total'] as const).map((part) => (
          <div key={part}>
            <dt>{t(`score.${part}`)}</dt>
            <dd>{String(part === 'escaped' ? -score.escaped : score[part]).replace('-', '−')}</dd>
          </div>
        ))}
      </dl>
      <p className="note centred">
        {t('score.facts', {
          difficulty: t(`difficulty.${game.difficulty}`),
          count: game.turn,
          seed: saved.seed,
        })}
      </p>
      {reward(saved.id)}
    </Panel>
  );
}
