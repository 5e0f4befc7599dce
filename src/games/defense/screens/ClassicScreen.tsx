import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { MAX_SEED } from '../../../kernel/Random';
import { queryOption } from '../../../platform/query';
import { enterClassic, restartClassic, resumePlay, retune, seedInAddress } from '../play/classic';
import { loop, useDefense, usePlayfield, useRules } from '../store';
import { PauseMenu } from './menus/PauseMenu';
import { PlayView } from './PlayView';
import { useText } from './text';

const restart = (): void => restartClassic();
const quit = (): void => navigate('/');

export function ClassicScreen({ onSettings }: { onSettings: () => void }): ReactElement | null {
  const t = useText();
  const ready = usePlayfield((state) => state.ready);
  const paused = useDefense((state) => state.phase === 'paused');
  const upgrades = useDefense((state) => state.upgrades);
  const [notice, setNotice] = useState<'badRun' | 'badSeed' | null>(null);

  useLayoutEffect(() => {
    const badSeed = queryOption('seed') !== null && seedInAddress() === null;
    // oxlint-disable-next-line react/set-state-in-effect -- the notice is the outcome of starting the run
    setNotice(enterClassic() ? (badSeed ? 'badSeed' : null) : 'badRun');
    return () => loop.release('live');
  }, []);
  useEffect(() => useRules.subscribe(({ classic }) => retune(classic)), []);

  if (!ready) return null;
  return (
    <>
      <PlayView onRestart={restart} onQuit={quit} />
      {paused && (
        <PauseMenu
          seed={loop.run.seed}
          upgrades={upgrades}
          onResume={resumePlay}
          onRestart={restart}
          onSettings={onSettings}
          onQuit={quit}
        />
      )}
      {notice && (
        <p className="bubble notice timed" role="alert">
          {t(`notice.${notice}`, { most: MAX_SEED })}
        </p>
      )}
    </>
  );
}
