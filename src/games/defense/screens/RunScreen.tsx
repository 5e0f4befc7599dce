import { useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { MAX_SEED } from '../../../kernel/Random';
import { queryOption, seedInAddress } from '../../../platform/query';
import { enterRoute, leaveRoute, markEntry, setThreshold, useThreshold } from '../play/reopening';
import { liveRun, restartRun, resumePlay, retune } from '../play/runs';
import { loop, useDefense, usePlayfield, useRules } from '../store';
import { PauseMenu } from './menus/PauseMenu';
import { PlayView } from './PlayView';
import { useText } from './text';
import { ThresholdView } from './ThresholdView';

const quit = (): void => navigate('/');

/** A night in progress stays saved. */
function toLobby(): void {
  loop.release('live');
  setThreshold(null);
  markEntry(undefined);
}

interface RunScreenProps {
  onSettings: () => void;
  /** Given for Mask Night, which shows it when there is no run. Classic starts one at once. */
  lobby?: ReactNode;
  /** Stands beside the results of a ranked run. */
  reward?: (outcomeId: string) => ReactNode;
}

export function RunScreen({ onSettings, lobby, reward }: RunScreenProps): ReactElement | null {
  const t = useText();
  const atNight = lobby !== undefined;
  const ready = usePlayfield((state) => state.ready);
  const live = useDefense((state) => state.mode === 'live');
  const runNumber = useDefense((state) => state.runNumber);
  const paused = useDefense((state) => state.phase === 'paused');
  const upgrades = useDefense((state) => state.upgrades);
  const threshold = useThreshold();
  const [entered, setEntered] = useState(false);
  const onLobby = atNight ? toLobby : undefined;
  const badSeed = queryOption('seed') !== null && seedInAddress() === null;

  useLayoutEffect(() => {
    void enterRoute(atNight);
    // oxlint-disable-next-line react/set-state-in-effect -- nothing shows until it is known whether there is a run
    setEntered(true);
    return () => leaveRoute(atNight);
  }, [atNight]);
  useEffect(() => {
    const run = liveRun();
    if (runNumber > 0 && run) markEntry(run.ranked ? run.id : undefined);
  }, [runNumber]);
  useEffect(() => useRules.subscribe((rules) => retune(rules[atNight ? 'night' : 'classic'])), [atNight]);

  if (!ready || !entered) return null;
  if (threshold) return <ThresholdView threshold={threshold} onQuit={quit} onLobby={onLobby} />;
  return (
    <>
      {live ? <PlayView onRestart={restartRun} onQuit={quit} onLobby={onLobby} reward={reward} /> : lobby}
      {paused && (
        <PauseMenu
          seed={loop.run.seed}
          counts={loop.run.tick > 0 || loop.run.wave > 1}
          mask={loop.run.night?.setup.mask}
          upgrades={upgrades}
          onResume={resumePlay}
          onRestart={restartRun}
          onLobby={onLobby}
          onSettings={onSettings}
          onQuit={quit}
        />
      )}
      {badSeed && (
        <p className="bubble notice timed" role="alert">
          {t('notice.badSeed', { most: MAX_SEED })}
        </p>
      )}
    </>
  );
}
