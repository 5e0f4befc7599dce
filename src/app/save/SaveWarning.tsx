import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useSay } from '../../platform/language';
import { saves } from '../../platform/save';
import { WHOLE_SAVE } from '../../platform/save/SaveKeeper';
import { Button } from '../../ui/Button';
import { exportKept, exportSave } from '../saveFormat';
import { useText } from '../useText';
import { describeDamage } from './damage';
import './save.css';

async function exportLatestDamage(): Promise<void> {
  const latest = (await saves.kept()).find(({ kind }) => kind === 'damaged');
  if (latest) exportKept(latest);
}

/** It never takes the focus, so play goes on under it. The same exports are in the settings. */
export function SaveWarning(): ReactElement | null {
  const t = useText();
  const say = useSay();
  const trouble = useStore(saves.store, (state) => state.trouble);
  const damaged = useStore(saves.store, (state) => state.damaged);
  const [dismissed, setDismissed] = useState<unknown[]>([]);
  const news = [trouble, damaged.length > 0 && damaged].find((each) => each && !dismissed.includes(each));
  if (!news) return null;
  const ofStorage = typeof news === 'string';
  const aboutDamage = damaged.includes(WHOLE_SAVE) ? 'trouble.garbled' : 'trouble.damaged';
  return (
    <div className="save-warning" role="alert">
      <p>{ofStorage ? t(`trouble.${news}`) : t(aboutDamage, { what: describeDamage(damaged, say) })}</p>
      <Button look="small" onClick={ofStorage ? exportSave : () => void exportLatestDamage()}>
        {t(ofStorage ? 'save.export' : 'save.exportUnreadable')}
      </Button>
      <Button look="small" onClick={() => setDismissed([...dismissed, news])}>
        {t('common.dismiss')}
      </Button>
    </div>
  );
}
