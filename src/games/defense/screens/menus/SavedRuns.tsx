import { useState, type ReactElement } from 'react';
import { useSection } from '../../../../platform/save';
import { Button, CarefulButton } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { Pager } from '../../../../ui/Pager';
import { modeOf } from '../../play/modes';
import { continueRun } from '../../play/reopening';
import { giveUp } from '../../play/runs';
import { DEFENSE, type SavedRun } from '../../saveSection';
import { Picture } from '../Picture';
import { clockTime, summaryOf } from '../results/summary';
import { useText } from '../text';
import { useDateTime } from '../../../../platform/language';
import './savedRuns.css';

const A_PAGE = 6;

function Row({ run, first }: { run: SavedRun; first: boolean }): ReactElement {
  const t = useText();
  const dateTime = useDateTime();
  const { score, wave, seed, at, replay } = run;
  const { setup, face, portrait } = summaryOf(score, t);
  const name = setup || t(`mode.${modeOf(run)}`);
  const facts = [dateTime(at), clockTime(score.ticks), t('pause.seed', { seed })];
  return (
    <li aria-label={name}>
      <Picture name={face?.name ?? portrait} />
      <p>
        <b>{name}</b>
        <small>{facts.join(' · ')}</small>
      </p>
      {replay === null ? (
        <small className="problem">{t('saved.noReplay')}</small>
      ) : (
        <Button look="small" first={first} onClick={() => continueRun(run)}>
          {t('saved.continue', { wave })}
        </Button>
      )}
      <CarefulButton look="small" question={t('pause.sure')} onClick={() => giveUp(run)}>
        {t('saved.end')}
      </CarefulButton>
    </li>
  );
}

/** Every unfinished run of both modes. */
export function SavedRuns({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const runs = useSection(DEFENSE, (save) => save.unfinished);
  const [wanted, setPage] = useState(0);
  const pages = Math.ceil(runs.length / A_PAGE);
  const page = Math.min(wanted, pages - 1);
  return (
    <Panel
      title={t('saved.title')}
      width={1400}
      onBack={onClose}
      footer={<Button onClick={onClose}>{t('common.back')}</Button>}
    >
      <p className="note centred">{t(runs.length > 0 ? 'saved.about' : 'saved.none')}</p>
      <ul className="saved-runs">
        {runs.slice(page * A_PAGE, (page + 1) * A_PAGE).map((run, index) => (
          <Row key={run.id} run={run} first={index === 0} />
        ))}
      </ul>
      <Pager
        page={page}
        pages={pages}
        onChange={setPage}
        earlier={t('saved.newer')}
        later={t('saved.older')}
      />
    </Panel>
  );
}

/** Opens the list. It is there only while there is a run to list. */
export function SavedRunsButton({ onClick }: { onClick: () => void }): ReactElement | null {
  const t = useText();
  const count = useSection(DEFENSE, (save) => save.unfinished.length);
  return count > 0 ? <Button onClick={onClick}>{t('saved.button', { count })}</Button> : null;
}
