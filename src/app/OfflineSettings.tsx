import { useEffect, type ReactElement } from 'react';
import { countKept, keepEverything, useKeeping } from '../platform/offline/keeping';
import { Button } from '../ui/Button';
import { useText } from './useText';

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export function OfflineSettings(): ReactElement {
  const t = useText();
  const { keptBytes, allBytes, busy, problem } = useKeeping();
  useEffect(() => {
    const count = (): void => void countKept();
    count();
    // Another tab may have kept more meanwhile.
    addEventListener('focus', count);
    return () => removeEventListener('focus', count);
  }, []);
  const whole = allBytes > 0 && keptBytes === allBytes;
  const share = t('offline.share', { kept: megabytes(keptBytes), all: megabytes(allBytes) });
  return (
    <div className="save-page">
      <p>{t('offline.about')}</p>
      {allBytes > 0 && (
        <div className="working">
          <progress aria-label={t('offline.progress')} value={keptBytes / allBytes} />
          <p>{share}</p>
        </div>
      )}
      <div className="buttons">
        {/* It stays, and is not `disabled`, so that it keeps the focus. */}
        <Button aria-disabled={busy || whole} onClick={() => void (whole || keepEverything())}>
          {t(whole ? 'offline.whole' : busy ? 'offline.busy' : problem ? 'fault.retry' : 'offline.keep')}
        </Button>
      </div>
      {problem && !whole && (
        <p className="note problem" role="alert">
          {t(`offline.${problem}`)}
        </p>
      )}
    </div>
  );
}
