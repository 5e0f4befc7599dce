import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { scoreOf, type Game } from '../rules/game';
import type { Stat } from './describe';
import { Magnifier } from './Magnifier';
import { Icon, pictureUrl } from './pictures';
import { useText } from './text';

export type Sheet = 'deck' | 'discards' | 'log' | 'rules' | 'menu' | 'overview';

function Figure({ icon, label, value }: { icon: Stat; label: string; value: number | string }): ReactElement {
  return (
    <p className={`figure of-${icon}`}>
      <Icon of={icon} named={false} />
      {label} <b key={value}>{value}</b>
    </p>
  );
}

export function Figures({ game, children }: { game: Game; children?: ReactNode }): ReactElement {
  const t = useText();
  const whole = game.rules.shields[game.difficulty];
  return (
    <div className="status-figures" style={{ '--shield': game.shield / whole } as CSSProperties}>
      <Figure icon="shield" label={t('stat.shield')} value={`${game.shield}/${whole}`} />
      <Figure icon="xp" label={t('stat.xp')} value={game.xp} />
      <Figure icon="gold" label={t('bar.bank')} value={game.bank} />
      <Figure icon="vp" label={t('stat.vp')} value={scoreOf(game).total} />
      <p className="figure to-come">
        <img src={pictureUrl('back-monster')} alt="" />
        {t('bar.monsters', { count: game.monsterDeck.length })}
      </p>
      {children}
    </div>
  );
}

interface StatusBarProps {
  game: Game;
  undoable: boolean;
  onUndo: () => void;
  onOpen: (sheet: Sheet) => void;
}

export function StatusBar({ game, undoable, onUndo, onOpen }: StatusBarProps): ReactElement {
  const t = useText();
  return (
    <div className="status-bar">
      <h1>{t('bar.turn', { count: game.turn })}</h1>
      <Figures game={game}>
        <Magnifier onOpen={() => onOpen('overview')} />
      </Figures>
      <Button look="small" repeats aria-disabled={!undoable} onClick={onUndo}>
        {t('bar.undo')}
      </Button>
      {(
        [
          ['deck', 'piles.title'],
          ['log', 'log.title'],
          ['rules', 'rules.title'],
          ['menu', 'bar.menu'],
        ] as const
      ).map(([sheet, label]) => (
        <Button key={sheet} look="small" onClick={() => onOpen(sheet)}>
          {t(label)}
        </Button>
      ))}
    </div>
  );
}

export function PileButton({
  game,
  pile,
  onOpen,
}: Pick<StatusBarProps, 'game' | 'onOpen'> & { pile: 'deck' | 'discards' }): ReactElement {
  const t = useText();
  return (
    <button type="button" className={`pile focusable ${pile}`} onClick={() => onOpen(pile)}>
      {pile === 'deck' && game.deck.length > 0 && <img src={pictureUrl('back')} alt="" />}
      <span>{`${t(`pile.${pile}`)} ${game[pile].length}`}</span>
    </button>
  );
}
