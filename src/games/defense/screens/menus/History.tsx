import { useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useDateTime } from '../../../../platform/language';
import { useSection } from '../../../../platform/save';
import { useSettings } from '../../../../platform/settings';
import { Button, FileButton } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import type { ModeId } from '../../content/ids';
import { PLAY } from '../../play/modes';
import { isUnfinished } from '../../play/outcomes';
import { bestRuns } from '../../play/records';
import { decodeReplay, MAX_REPLAY_BYTES } from '../../replay/codec';
import { codeInText, replayRoute } from '../../replay/link';
import { isAssisted, ReplayError, type ReplayProblem } from '../../replay/replay';
import { useRules } from '../../rulesStore';
import { DEFENSE, HISTORY_LENGTH, type SavedRun } from '../../saveSection';
import { Picture } from '../Picture';
import { RESULTS_WIDTH } from '../results/Results';
import { ScoreSheet } from '../results/ScoreSheet';
import { ShareButtons } from '../results/ShareButtons';
import { scoreLine, summaryOf } from '../results/summary';
import { useText } from '../text';
import { describeProblem } from './replayProblem';
import './menus.css';

async function openReplayFile(file: File): Promise<ReplayProblem | null> {
  if (file.size > MAX_REPLAY_BYTES) return 'tooLarge';
  try {
    const code = codeInText(await file.text());
    decodeReplay(code);
    navigate(replayRoute(code));
    return null;
  } catch (error) {
    return error instanceof ReplayError ? error.problem : 'damaged';
  }
}

function RunButton({
  run,
  label,
  onOpen,
}: {
  run: SavedRun;
  label?: string;
  onOpen: (run: SavedRun) => void;
}): ReactElement {
  const t = useText();
  const when = useDateTime()(run.at);
  const { face, notes: ofMode } = summaryOf(run.score, t);
  const notes = [
    when,
    ...ofMode,
    isAssisted(run.assists) && t('history.assisted'),
    isUnfinished(run) && t('results.unfinished'),
  ];
  return (
    <Button look={label ? 'primary' : 'small'} className="run" onClick={() => onOpen(run)}>
      {face && <Picture {...face} />}
      <span>{scoreLine(run.score, t)}</span>
      <small>{label ?? notes.filter(Boolean).join(' · ')}</small>
    </Button>
  );
}

export function RunDetails({ run, onClose }: { run: SavedRun; onClose: () => void }): ReactElement {
  const t = useText();
  const stallName = useSettings((settings) => settings.stallName);
  return (
    <Panel
      title={t('history.run.title')}
      width={RESULTS_WIDTH}
      onBack={onClose}
      footer={<Button onClick={onClose}>{t('common.back')}</Button>}
    >
      <ScoreSheet run={run} ranked newRecord={false} stallName={stallName} />
      <ShareButtons run={run} stallName={stallName} first />
    </Panel>
  );
}

export function History({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const save = useSection(DEFENSE, (all) => all);
  const rules = useRules();
  const { history } = save;
  const bests = (['best', 'bestAssisted'] as const).flatMap((kind) =>
    (Object.keys(PLAY) as ModeId[]).flatMap((mode) => {
      const label = t(`history.${kind}`, { mode: t(`mode.${mode}`) });
      return bestRuns(save, mode, kind).map((run) => ({
        run,
        label: run.rules < rules[mode].id ? t('history.earlier', { label }) : label,
      }));
    }),
  );
  const [opened, setOpened] = useState<SavedRun | null>(null);
  const [problem, setProblem] = useState<ReplayProblem | null>(null);
  const footer = (
    <>
      <FileButton
        label={t('history.openFile')}
        onFile={(file) => void openReplayFile(file).then(setProblem)}
      />
      <Button onClick={onClose}>{t('common.back')}</Button>
    </>
  );
  return (
    <>
      <Panel
        title={t('history.title')}
        width={history.length > 3 ? 1800 : 1400}
        onBack={onClose}
        footer={footer}
      >
        <div className="buttons bests">
          {bests.map(({ run, label }) => (
            <RunButton key={`${run.rules} ${label}`} run={run} label={label} onOpen={setOpened} />
          ))}
        </div>
        <p className="note centred">
          {history.length > 0 ? t('history.recent', { count: HISTORY_LENGTH }) : t('history.empty')}
        </p>
        <ol className="runs scrolls">
          {history.map((run) => (
            <li key={run.id}>
              <RunButton run={run} onOpen={setOpened} />
            </li>
          ))}
        </ol>
        {problem && (
          <p className="problem centred" role="alert">
            {describeProblem(problem, t)}
          </p>
        )}
      </Panel>
      {opened && <RunDetails run={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
