import type { ReactElement, ReactNode } from 'react';
import { Redirect } from 'wouter';
import { downloadFile } from '../../../platform/files';
import { useSection } from '../../../platform/save';
import { Button, CarefulButton } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { reopen, setThreshold, type Threshold } from '../play/reopening';
import { giveUp, startAgain } from '../play/runs';
import { replayFileName } from '../replay/link';
import { DEFENSE } from '../saveSection';
import { Results } from './results/Results';
import { useText } from './text';

interface ThresholdViewProps {
  threshold: Threshold;
  onQuit: () => void;
  onLobby?: () => void;
}

/** Shown in a run's place while it opens, and when it cannot be played here. */
export function ThresholdView({ threshold, onQuit, onLobby }: ThresholdViewProps): ReactElement | null {
  const t = useText();
  const { id } = threshold;
  const saved = useSection(DEFENSE, (save) => save.unfinished.find((run) => run.id === id));
  const filed = useSection(DEFENSE, (save) => save.history.find((run) => run.id === id));
  const panel = (body: ReactNode, buttons?: ReactNode): ReactElement => (
    <Panel
      title={t('saved.one.title')}
      width={1100}
      onBack={onQuit}
      interrupts
      footer={
        <>
          {buttons}
          <Button onClick={onQuit}>{t('common.back')}</Button>
        </>
      }
    >
      {body}
    </Panel>
  );
  const says = (text: string): ReactElement => (
    <p className="centred" role="alert">
      {text}
    </p>
  );

  if (threshold.is === 'opening') {
    if (threshold.progress === null) return null;
    const label = t('saved.opening', { wave: saved?.wave ?? 1 });
    return panel(
      <p className="working" role="status">
        {label}
        <progress aria-label={label} value={threshold.progress} />
      </p>,
    );
  }
  if (threshold.is === 'over') {
    if (!filed) return <Redirect to="/" replace />;
    const again = (): void => startAgain(filed);
    return (
      <Results run={filed} ranked newRecord={false} onRestart={again} onQuit={onQuit} onLobby={onLobby} />
    );
  }
  if (!saved) {
    return panel(
      says(t(filed ? 'saved.endedElsewhere' : 'saved.replaced')),
      filed && <Button onClick={() => setThreshold({ id, is: 'over' })}>{t('replay.result')}</Button>,
    );
  }
  if (threshold.is === 'elsewhere') {
    return panel(
      says(t('saved.elsewhere')),
      <Button look="primary" onClick={() => void reopen(saved)}>
        {t('saved.continue', { wave: saved.wave })}
      </Button>,
    );
  }
  if (threshold.problem === 'newer') return panel(says(t('replay.newer')));
  const end = (): void => {
    giveUp(saved);
    setThreshold({ id, is: 'over' });
  };
  return panel(
    says(t('saved.unplayable')),
    <>
      <Button onClick={() => downloadFile(replayFileName(saved.seed), `${saved.replay}\n`)}>
        {t('share.saveFile')}
      </Button>
      <CarefulButton question={t('pause.sure')} onClick={end}>
        {t('saved.end')}
      </CarefulButton>
    </>,
  );
}
