import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { useDateTime, useSay } from '../../platform/language';
import { saves } from '../../platform/save';
import { MOST_KEPT, type Kept } from '../../platform/save/database';
import { MAX_SAVE_BYTES, parseSave, readSaveFile, SaveError, type Arrival } from '../../platform/save/format';
import { Button, FileButton } from '../../ui/Button';
import { Panel } from '../../ui/Menu';
import { exportSave, SAVE_FORMAT } from '../saveFormat';
import { useText } from '../useText';
import { Comparison } from './Comparison';
import { describeDamage } from './damage';
import { KeptList } from './KeptList';
import './save.css';

const megabytes = MAX_SAVE_BYTES / 1e6;

interface PreviewProps {
  arrival: Arrival;
  kept: Kept[];
  onReplace: () => void;
  onCancel: () => void;
}

function ImportPreview({ arrival, kept, onReplace, onCancel }: PreviewProps): ReactElement {
  const t = useText();
  const say = useSay();
  const dateTime = useDateTime();
  const present = useStore(saves.store, (state) => state.save);
  const pushedOut = kept.filter(({ kind, text }) => kind === 'earlier' && text !== arrival.text)[
    MOST_KEPT.earlier - 1
  ];
  const footer = (
    <>
      <Button look="primary" onClick={onReplace}>
        {t('save.replace')}
      </Button>
      <Button first onClick={onCancel}>
        {t('common.cancel')}
      </Button>
    </>
  );
  return (
    <Panel title={t('save.preview.title')} width={1400} footer={footer} onBack={onCancel}>
      <div className="import-preview">
        <Comparison present={present} incoming={arrival.save} />
      </div>
      {arrival.damaged.length > 0 && (
        <p className="note problem centred" role="alert">
          {t('save.partlyDamaged', { what: describeDamage(arrival.damaged, say) })}
        </p>
      )}
      <p className="note centred">
        {t('save.preview', { count: MOST_KEPT.earlier })}
        {pushedOut && <b>{t('save.pushesOut', { date: dateTime(pushedOut.at) })}</b>}
      </p>
    </Panel>
  );
}

export function SaveSettings({ mayImport }: { mayImport: boolean }): ReactElement {
  const t = useText();
  const [kept, setKept] = useState<Kept[]>([]);
  const [arrival, setArrival] = useState<Arrival | null>(null);
  const [outcome, setOutcome] = useState<'replaced' | 'noRoom' | { error: unknown } | null>(null);
  useEffect(() => {
    const list = (): void => void saves.kept().then(setKept);
    list();
    return saves.events.subscribe('replaced', list);
  }, []);

  const preview = (read: () => Arrival | Promise<Arrival>): void => {
    setOutcome(null);
    Promise.resolve()
      .then(read)
      .then(setArrival, (error: unknown) => setOutcome({ error }));
  };
  const replace = async (incoming: Arrival): Promise<void> => {
    setArrival(null);
    setOutcome((await saves.replace(incoming)) ? 'replaced' : 'noRoom');
  };
  const explain = (error: unknown): string => {
    const problem = error instanceof SaveError ? error.problem : 'unreadable';
    return `${t(`saveError.${problem}`, { megabytes })} ${t('saveError.untouched')}`;
  };

  return (
    <div className="save-page">
      <p className={kept.length > 0 ? 'note' : undefined}>{t('save.about', { megabytes })}</p>
      <div className="buttons">
        <Button onClick={exportSave}>{t('save.export')}</Button>
        {mayImport && (
          <FileButton
            label={t('save.import')}
            onFile={(file) => preview(() => readSaveFile(file, SAVE_FORMAT))}
          />
        )}
      </div>
      {!mayImport && <p className="note">{t('save.importFromTitle')}</p>}
      {outcome && (
        <p className={outcome === 'replaced' ? 'note' : 'note problem'} role="alert">
          {typeof outcome === 'string' ? t(`save.${outcome}`) : explain(outcome.error)}
        </p>
      )}
      <KeptList
        kept={kept}
        onRestore={mayImport ? (text) => preview(() => parseSave(text, SAVE_FORMAT)) : undefined}
      />
      {arrival &&
        createPortal(
          <ImportPreview
            arrival={arrival}
            kept={kept}
            onReplace={() => void replace(arrival)}
            onCancel={() => setArrival(null)}
          />,
          document.querySelector('.stage')!,
        )}
    </div>
  );
}
