import { useState, type ReactElement } from 'react';
import { rescueRun } from '../games/defense';
import type { Fault } from '../platform/faults';
import { downloadFile } from '../platform/files';
import { reloadIntoNewest } from '../platform/updates';
import { Button } from '../ui/Button';
import { Panel } from '../ui/Menu';
import { exportSave } from './saveFormat';
import { useText } from './useText';

export function Recovery({ kind, detail }: Fault): ReactElement {
  const t = useText();
  const [replay] = useState(rescueRun);
  const footer = (
    <>
      <Button look="primary" first onClick={() => void reloadIntoNewest()}>
        {t('fault.retry')}
      </Button>
      {kind !== 'noWebGl' && <Button onClick={() => void reloadIntoNewest('/')}>{t('fault.toTitle')}</Button>}
    </>
  );
  return (
    <Panel title={t(`fault.${kind}.title`)} width={1100} footer={footer} interrupts>
      <p className="centred" role="alert">
        {t(`fault.${kind}`)}
      </p>
      <p className="note centred fault-detail">{detail.slice(0, 200)}</p>
      <div className="buttons">
        {replay && (
          <Button look="small" onClick={() => downloadFile(replay.name, replay.code)}>
            {t('fault.saveReplay')}
          </Button>
        )}
        <Button look="small" onClick={exportSave}>
          {t('save.export')}
        </Button>
      </div>
    </Panel>
  );
}
