import { useEffect, useState, type ReactElement } from 'react';
import { isReminderDue, noteReminder, useAtRisk } from '../../platform/save/persistence';
import { Button } from '../../ui/Button';
import { exportSave } from '../saveFormat';
import { useText } from '../useText';
import './save.css';

/** Offers an export now and then, where the browser will not promise to keep the save. */
export function ExportReminder(): ReactElement | null {
  const t = useText();
  const [due, setDue] = useState(isReminderDue);
  const shown = useAtRisk() && due;
  useEffect(() => {
    if (shown) noteReminder();
  }, [shown]);
  if (!shown) return null;
  const accept = (): void => {
    exportSave();
    setDue(false);
  };
  return (
    <div className="export-reminder" role="status">
      <p>{t('reminder.text')}</p>
      <div className="buttons">
        <Button look="small" onClick={accept}>
          {t('reminder.export')}
        </Button>
        <Button look="small" onClick={() => setDue(false)}>
          {t('reminder.later')}
        </Button>
      </div>
    </div>
  );
}
