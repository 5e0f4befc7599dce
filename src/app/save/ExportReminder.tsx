import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { saves } from '../../platform/save';
import { isReminderDue, noteReminder, useAtRisk } from '../../platform/save/persistence';
import { Button } from '../../ui/Button';
import { exportSave } from '../saveFormat';
import { useText } from '../useText';
import './save.css';

/** Offers an export now and then, where the browser will not promise to keep the save. */
export function ExportReminder(): ReactElement | null {
  const t = useText();
  const [due, setDue] = useState(isReminderDue);
  // A warning has its own export, and lies in the same place.
  const isQuiet = useStore(saves.store, ({ trouble, damaged }) => !trouble && damaged.length === 0);
  const shown = useAtRisk() && due && isQuiet;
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
