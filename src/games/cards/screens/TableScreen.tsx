import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { Letterbox } from '../../../ui/Stage';
import { useMenu } from '../../../ui/useMenu';
import { piecesIn } from '../rules/battle';
import { cardOf, type Entry, type Game } from '../rules/game';
import { hitsShield } from '../rules/threats';
import { learn, type Sitting } from '../store';
import { ActionBand } from './ActionBand';
import { CloseUp, InspectContext, type Inspected } from './CloseUp';
import { CommandArea } from './CommandArea';
import { logLine } from './describe';
import { Guide, lessonFor } from './Guide';
import { Hall } from './Hall';
import { Hand } from './Hand';
import { LevelUp } from './LevelUp';
import { Log } from './Log';
import { Magnifier } from './Magnifier';
import { Market } from './Market';
import { Outcome } from './Outcome';
import { Overview } from './Overview';
import { Piles } from './Piles';
import { Rules } from './Rules';
import { soundNews } from './sound';
import { PileButton, StatusBar, type Sheet } from './StatusBar';
import { useText } from './text';
import { useShortcuts, useSteering } from './input';
import { useTable, type Complaint } from './useTable';
import './table.css';

/** The last blow, or the last escape, plays out before the results cover it. */
const LAST_MOMENT_MS = 1100;
const WORTH_TELLING: readonly Entry['what'][] = ['escaped', 'effect', 'carrier', 'slew', 'missed'];

/** What the last action brought, but only once the game has moved on from here: not on opening, nor after an undo. */
function useNews({ game, news }: Sitting): readonly Entry[] {
  const [seen, setSeen] = useState({ game, news: game.log.length === 1 ? game.log : [] });
  if (seen.game !== game) setSeen({ game, news: game.log.length > seen.game.log.length ? news : [] });
  const { handSize } = game.rules;
  useEffect(() => soundNews(seen.news, handSize), [seen.news, handSize]);
  return seen.news;
}

function Remarks({
  sitting,
  news,
  complaint,
}: {
  sitting: Sitting;
  news: readonly Entry[];
  complaint: Complaint | null;
}): ReactElement {
  const t = useText();
  const damaged = sitting.states.length <= sitting.saved.actions.length;
  const lines = damaged
    ? [t('notice.damaged')]
    : news.filter(({ what }) => WORTH_TELLING.includes(what)).map((entry) => logLine(sitting.game, entry, t));
  const name = complaint?.piece ? t(cardOf(sitting.game, complaint.piece).name) : '';
  const text = complaint ? t(`why.${complaint.why}`, { count: complaint.count ?? 0, name }) : lines.join(' ');
  return (
    <div className="remarks" role="status">
      {text && (
        <p key={text + sitting.game.log.length} className={clsx(complaint && 'complaint')}>
          {text}
        </p>
      )}
    </div>
  );
}

export interface TableScreenProps {
  sitting: Sitting;
  /** Stands beside the results. */
  reward: (outcomeId: string) => ReactNode;
  onSettings: () => void;
  onLobby: () => void;
  onLeave: () => void;
}

export function TableScreen({
  sitting,
  reward,
  onSettings,
  onLobby,
  onLeave,
}: TableScreenProps): ReactElement {
  const t = useText();
  const { game, saved } = sitting;
  const table = useTable(sitting);
  const news = useNews(sitting);
  const lesson = lessonFor(table, saved.lessons);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  // The results must open after the table, even on a finished game: the menu that opens last has the input.
  const [ended, setEnded] = useState(false);
  const [resultsAfterMs] = useState(game.phase === 'over' ? 0 : LAST_MOMENT_MS);
  const [inspected, setInspected] = useState<(Inspected & { game: Game }) | null>(null);
  // Its buttons were made for one position, which another tab may change.
  if (inspected && inspected.game !== game) setInspected(null);
  const inspect = (card: Inspected): void => setInspected({ ...card, game });
  const close = (): void => setSheet(null);

  const ref = useRef<HTMLDivElement>(null);
  const covered = useMenu(ref, { onBack: table.selling ? table.cancel : () => setSheet('menu') });
  const steering = useSteering();
  useShortcuts(table, !covered);
  // The control that had the focus may have left with its phase or its card.
  useEffect(() => {
    const { activeElement } = document;
    if (!covered && (!ref.current?.contains(activeElement) || activeElement?.closest('[inert]')))
      ref.current?.querySelector<HTMLElement>('[data-first]')?.focus();
  }, [game, lesson, covered]);
  useEffect(() => {
    if (game.phase !== 'over') return undefined;
    const timer = setTimeout(() => setEnded(true), resultsAfterMs);
    return () => clearTimeout(timer);
  }, [game.phase, resultsAfterMs]);

  const fighting = game.phase === 'dungeon' || game.ending === 'victory';
  const magnifier = <Magnifier onOpen={() => setSheet('overview')} />;
  return (
    <InspectContext value={inspect}>
      <p className="turn-over">{t('notice.turnOver')}</p>
      <Letterbox>
        <div
          ref={ref}
          role="region"
          aria-label={t('cards.title')}
          className={clsx(
            'card-table',
            steering && 'steering',
            lesson && `teaching teaching-${lesson}`,
            news.some(hitsShield) && 'breached',
          )}
          inert={covered}
        >
          <StatusBar
            game={game}
            undoable={sitting.undoable || piecesIn(table.loadout).length > 0}
            onUndo={table.undo}
            onOpen={setSheet}
          />
          {fighting ? <CommandArea table={table} magnifier={magnifier} /> : <Market table={table} />}
          <Hall table={table} news={news} />
          <ActionBand table={table} magnifier={magnifier} />
          {lesson && <Guide game={game} lesson={lesson} magnifier={magnifier} />}
          <Remarks sitting={sitting} news={news} complaint={table.complaint} />
          <PileButton game={game} pile="deck" onOpen={setSheet} />
          <Hand table={table} news={news} />
          <PileButton game={game} pile="discards" onOpen={setSheet} />
        </div>
      </Letterbox>
      {inspected && <CloseUp inspected={inspected} onClose={() => setInspected(null)} />}
      {sheet === 'overview' && <Overview table={table} lesson={lesson} onClose={close} />}
      {table.promoting && <LevelUp table={table} piece={table.promoting} />}
      {(sheet === 'deck' || sheet === 'discards') && <Piles game={game} first={sheet} onClose={close} />}
      {sheet === 'log' && <Log game={game} onClose={close} />}
      {sheet === 'rules' && <Rules rules={game.rules} onClose={close} />}
      {sheet === 'menu' && (
        <Panel title={t('menu.title')} width={760} onBack={close}>
          <Button look="primary" onClick={close}>
            {t('menu.resume')}
          </Button>
          {saved.lessons && <Button onClick={() => (learn(null), close())}>{t('guide.stop')}</Button>}
          <Button onClick={onSettings}>{t('menu.settings')}</Button>
          <Button onClick={onLobby}>{t('menu.lobby')}</Button>
          <Button onClick={onLeave}>{t('common.street')}</Button>
          <p className="note centred">{t('menu.saved')}</p>
        </Panel>
      )}
      {ended && <Outcome sitting={sitting} reward={reward} onLobby={onLobby} onLeave={onLeave} />}
    </InspectContext>
  );
}
