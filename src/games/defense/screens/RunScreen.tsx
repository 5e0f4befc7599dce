import { useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { MAX_SEED } from '../../../kernel/Random';
import { queryOption, seedInAddress } from '../../../platform/query';
import { liveRun, reopenRun, restartRun, resumePlay, retune, startClassic } from '../play/runs';
import { loop, useDefense, usePlayfield, useRules } from '../store';
import { PauseMenu } from './menus/PauseMenu';
import { PlayView } from './PlayView';
import { useText } from './text';

const quit = (): void => navigate('/');

function toLobby(): void {
  liveRun()?.close();
  loop.release('live');
}

interface RunScreenProps {
  onSettings: () => void;
  /** Given for Mask Night, which shows it when there is no run. Classic starts one at once. */
  lobby?: ReactNode;
  /** Stands beside the results of a ranked run. */
  reward?: ReactNode;
}

export function RunScreen({ onSettings, lobby, reward }: RunScreenProps): ReactElement | null {
  const t = useText();
  const atNight = lobby !== undefined;
  const ready = usePlayfield((state) => state.ready);
  const live = useDefense((state) => state.mode === 'live');
  const paused = useDefense((state) => state.phase === 'paused');
  const upgrades = useDefense((state) => state.upgrades);
  const [entry, setEntry] = useState<{ notice: 'badRun' | 'badNight' | 'badSeed' | null } | null>(null);
  const onLobby = atNight ? toLobby : undefined;

  useLayoutEffect(() => {
    const badSeed = queryOption('seed') !== null && seedInAddress() === null;
    const reopened = reopenRun(atNight);
    if (!atNight && !liveRun()) startClassic();
    // oxlint-disable-next-line react/set-state-in-effect -- the notice is the outcome of starting the run
    setEntry({ notice: reopened ? (badSeed ? 'badSeed' : null) : atNight ? 'badNight' : 'badRun' });
    // A run of the other mode has been started for the screen that comes next.
    return () => {
      if (Boolean(loop.run.night) === atNight) loop.release('live');
    };
  }, [atNight]);
  useEffect(() => useRules.subscribe((rules) => retune(rules[atNight ? 'night' : 'classic'])), [atNight]);

  if (!ready || !entry) return null;
  return (
    <>
      {live ? <PlayView onRestart={restartRun} onQuit={quit} onLobby={onLobby} reward={reward} /> : lobby}
      {paused && (
        <PauseMenu
          seed={loop.run.seed}
          wave={loop.run.wave}
          mask={loop.run.night?.setup.mask}
          upgrades={upgrades}
          onResume={resumePlay}
          onRestart={restartRun}
          onLobby={onLobby}
          onSettings={onSettings}
          onQuit={quit}
        />
      )}
      {entry.notice && (
        <p className="bubble notice timed" role="alert">
          {t(`notice.${entry.notice}`, { most: MAX_SEED })}
        </p>
      )}
    </>
  );
}
