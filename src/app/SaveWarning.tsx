import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { saves } from '../platform/save';
import { Button } from '../ui/Button';
import { exportSave, exportUnreadable } from './saveFormat';
import { useText } from './useText';

/** It never takes the focus, so play goes on under it. The same exports are in the settings. */
export function SaveWarning(): ReactElement | null {
  const t = useText();
  const trouble = useStore(saves.store, (state) => state.trouble);
  const [dismissed, setDismissed] = useState<typeof trouble>(null);
  if (!trouble || trouble === dismissed) return null;
  const ofUnreadable = trouble === 'recovered' || trouble === 'damaged';
  return (
    <div className="save-warning" role="alert">
      <p>{t(`trouble.${trouble}`)}</p>
      <Button look="small" onClick={ofUnreadable ? exportUnreadable : exportSave}>
        {t(ofUnreadable ? 'save.exportUnreadable' : 'save.export')}
      </Button>
      <Button look="small" onClick={() => setDismissed(trouble)}>
        {t('common.dismiss')}
      </Button>
    </div>
  );
}
