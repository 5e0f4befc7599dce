import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { useFault } from '../../../platform/faults';
import { isDebug } from '../../../platform/query';
import { installForOfflineSoon, loadChunk } from '../../../platform/updates';
import { ProgressBar } from '../../../ui/fields';
import { exposeAutomation } from '../play/automation';
import { usePlayfield } from '../store';
import { useText } from './text';

const Playfield = lazy(() => loadChunk(() => import('../scene/Playfield')));

function Status(): ReactElement | null {
  const t = useText();
  const { progress, ready, stalled, lost } = usePlayfield();
  const fault = useFault((state) => state.fault);
  if (fault) return null;
  if (lost) {
    return (
      <p className="bubble notice" role="alert">
        {t('notice.contextLost')}
      </p>
    );
  }
  return ready && !stalled ? null : (
    <ProgressBar label={t('notice.loading')} value={stalled ? 0.9 : progress} />
  );
}

/** Whatever waits for the playfield. */
function OnceReady(): null {
  const ready = usePlayfield((state) => state.ready);
  useEffect(() => {
    if (!ready) return;
    if (isDebug()) exposeAutomation();
    installForOfflineSoon();
  }, [ready]);
  return null;
}

/** The canvas behind every screen, with its loading state. */
export function Street(): ReactElement {
  return (
    <>
      <Suspense>
        <Playfield />
      </Suspense>
      <Status />
      <OnceReady />
    </>
  );
}
