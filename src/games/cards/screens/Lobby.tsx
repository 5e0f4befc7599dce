import { useState, type ReactElement } from 'react';
import { useSection } from '../../../platform/save';
import { Button, CarefulButton } from '../../../ui/Button';
import { Tabs } from '../../../ui/fields';
import { Panel } from '../../../ui/Menu';
import { DIFFICULTIES, type Difficulty } from '../content/difficulties';
import { NEWEST_RULES } from '../content/ruleSets';
import type { Game } from '../rules/game';
import { CARD_TABLE } from '../saveSection';
import { deal, useIsFromNewerVersion } from '../store';
import { CardFace } from './CardFace';
import { Rules } from './Rules';
import { useText } from './text';

interface LobbyProps {
  /** The last game, finished or not. */
  game?: Game;
  onSit: () => void;
  onLeave: () => void;
}

export function Lobby({ game, onSit, onLeave }: LobbyProps): ReactElement {
  const t = useText();
  const [difficulty, setDifficulty] = useState<Difficulty>(game?.difficulty ?? 'normal');
  const [reading, setReading] = useState(false);
  const record = useSection(CARD_TABLE, ({ records }) => records[difficulty]);
  const newer = useIsFromNewerVersion();
  const inPlay = game !== undefined && game.phase !== 'over';
  const starter = (guided: boolean, first: boolean): ReactElement => (
    <CarefulButton
      look={first ? 'primary' : 'plain'}
      first={first}
      question={inPlay || newer ? t('lobby.replace') : undefined}
      onClick={() => {
        deal(guided ? 'easy' : difficulty, guided);
        onSit();
      }}
    >
      {t(guided ? 'lobby.guided' : 'lobby.deal')}
    </CarefulButton>
  );
  const footer = (
    <>
      {inPlay && (
        <Button look="primary" first onClick={onSit}>
          {t('lobby.continue', { count: game.turn })}
        </Button>
      )}
      {starter(true, !game && !newer)}
      {starter(false, game?.phase === 'over')}
      {game?.phase === 'over' && <Button onClick={onSit}>{t('lobby.results')}</Button>}
      <Button onClick={() => setReading(true)}>{t('rules.title')}</Button>
      <Button first={newer} onClick={onLeave}>
        {t('common.street')}
      </Button>
    </>
  );
  const facts = [
    t('lobby.shield', { count: NEWEST_RULES.shields[difficulty] }),
    record && t('lobby.record', { won: record.won, played: record.played }),
    record && record.best !== null && t('lobby.best', { best: record.best }),
  ];
  return (
    <>
      <Panel title={t('cards.title')} width={1640} footer={footer} onBack={onLeave}>
        <div className="showcase" inert>
          {(['lion3', 'taoist2', 'glaive', 'jiangshi', 'tigerAunt'] as const).map((id) => (
            <CardFace key={id} card={NEWEST_RULES.cards[id]!} />
          ))}
        </div>
        {newer ? (
          <p className="centred lobby-story problem" role="alert">
            {t('lobby.newer')}
          </p>
        ) : (
          <p className="centred lobby-story">{t('lobby.story')}</p>
        )}
        <Tabs
          label={t('lobby.difficulty')}
          value={difficulty}
          onChange={setDifficulty}
          options={DIFFICULTIES}
          nameOf={(name) => t(`difficulty.${name}`)}
        />
        <p className="note centred">{facts.filter(Boolean).join(' ')}</p>
      </Panel>
      {reading && <Rules rules={inPlay ? game.rules : NEWEST_RULES} onClose={() => setReading(false)} />}
    </>
  );
}
