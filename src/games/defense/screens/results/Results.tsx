import { useState, type ReactElement, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useSettings } from '../../../../platform/settings';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { modeOf, playOf } from '../../play/modes';
import { outcomeIdOf } from '../../play/outcomes';
import type { Result } from '../../store';
import { Gains } from '../career/Gains';
import { useToday } from '../career/useToday';
import { Picture } from '../Picture';
import { Verdict } from '../race/Verdict';
import { useText } from '../text';
import { ScoreSheet } from './ScoreSheet';
import { ShareButtons } from './ShareButtons';

export const RESULTS_WIDTH = 1380;

interface ResultsProps extends Result {
  onRestart: () => void;
  onQuit: () => void;
  onLobby?: () => void;
  reward?: (outcomeId: string) => ReactNode;
}

export function Results({ onRestart, onQuit, onLobby, reward, ...result }: ResultsProps): ReactElement {
  const t = useText();
  const stallName = useSettings((settings) => settings.stallName);
  const [today, day] = [useToday(), playOf(result.run).dayOf(result.run)];
  const [shareIn, setShareIn] = useState<HTMLElement | null>(null);
  const footer = (
    <>
      <Button look="primary" first onClick={onRestart}>
        {t(day === null || day === today ? 'results.restart' : 'daily.playNew')}
      </Button>
      <span ref={setShareIn} className="share-place" />
      {onLobby && <Button onClick={onLobby}>{t('results.changeMask')}</Button>}
      <Button onClick={onQuit}>{t('results.quit')}</Button>
      {modeOf(result.run) === 'classic' && (
        <Button className="invitation" onClick={() => navigate('/masks')}>
          <Picture name="face-prince" />
          {t('results.tryNight')}
        </Button>
      )}
    </>
  );
  return (
    <Panel
      title={t(playOf(result.run).hasWon(result.run) ? 'results.dawn.title' : 'results.title')}
      width={RESULTS_WIDTH}
      footer={footer}
      interrupts
    >
      <Verdict run={result.run} />
      <ScoreSheet {...result} stallName={stallName} />
      <Gains run={result.run} ranked={result.ranked} />
      {result.ranked && <ShareButtons run={result.run} stallName={stallName} shareIn={shareIn} />}
      {result.ranked && reward?.(outcomeIdOf(result.run))}
    </Panel>
  );
}
