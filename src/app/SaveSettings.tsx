import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { CARD_TABLE } from '../games/cards';
import { DEFENSE } from '../games/defense';
import { INN } from '../games/inn';
import { SPROUT } from '../games/sprout';
import { saves } from '../platform/save';
import { MAX_SAVE_BYTES, readSaveFile, SaveError, sectionOf, type Save } from '../platform/save/format';
import { SETTINGS } from '../platform/settings';
import { Button, FileButton } from '../ui/Button';
import { exportSave, exportUnreadable, SAVE_FORMAT } from './saveFormat';
import { useText } from './useText';

const megabytes = MAX_SAVE_BYTES / 1e6;

function Comparison({ present, incoming }: { present: Save; incoming: Save }): ReactElement {
  const t = useText();
  const factsOf = (save: Save): (string | number)[] => {
    const { records, history, unfinished, night } = sectionOf(save, DEFENSE);
    const waves = [records.best, records.bestAssisted].map((run) => run?.score.waves ?? 0);
    const inProgress = unfinished[0] ? t('save.wave', { wave: unfinished[0].wave }) : t('save.none');
    return [
      sectionOf(save, SETTINGS).stallName || t('save.none'),
      Math.max(...waves),
      history.length,
      night.feats.length,
      sectionOf(save, SPROUT).harvests,
      Object.values(sectionOf(save, CARD_TABLE).records).reduce((sum, { played }) => sum + played, 0),
      sectionOf(save, INN)?.inn.tally.days ?? 0,
      inProgress,
    ];
  };
  const [before, after] = [factsOf(present), factsOf(incoming)];
  return (
    <table className="facts">
      <thead>
        <tr>
          <th>{t('save.what')}</th>
          <th>{t('save.present')}</th>
          <th>{t('save.incoming')}</th>
        </tr>
      </thead>
      <tbody>
        {(
          [
            'settings.stallName',
            'save.best',
            'save.runs',
            'save.feats',
            'save.harvests',
            'save.cardGames',
            'save.innDays',
            'save.unfinished',
          ] as const
        ).map((label, row) => (
          <tr key={label}>
            <th scope="row">{t(label)}</th>
            <td>{before[row]}</td>
            <td>{after[row]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SaveSettings({ mayImport }: { mayImport: boolean }): ReactElement {
  const t = useText();
  const { save, previous, unreadable } = useStore(saves.store);
  const [incoming, setIncoming] = useState<Save | null>(null);
  const [outcome, setOutcome] = useState<'replaced' | 'noRoom' | { error: unknown } | null>(null);

  const preview = (file: Blob): void => {
    setOutcome(null);
    readSaveFile(file, SAVE_FORMAT).then(setIncoming, (error: unknown) => setOutcome({ error }));
  };
  const explain = (error: unknown): string => {
    const { problem, where } =
      error instanceof SaveError ? error : ({ problem: 'unreadable', where: '' } as const);
    return `${t(`saveError.${problem}`, { megabytes, where })} ${t('saveError.untouched')}`;
  };

  if (incoming) {
    const replace = (): void => {
      setOutcome(saves.replace(incoming) ? 'replaced' : 'noRoom');
      setIncoming(null);
    };
    return (
      <div className="stack">
        <p className="centred">{t('save.preview')}</p>
        <Comparison present={save} incoming={incoming} />
        <p className="note centred">{t('save.settingsToo')}</p>
        <div className="buttons">
          <Button look="primary" onClick={replace}>
            {t('save.replace')}
          </Button>
          <Button autoFocus onClick={() => setIncoming(null)}>
            {t('common.cancel')}
          </Button>
        </div>
      </div>
    );
  }
  return (
    <div className="stack save-page">
      <p>{t('save.about', { megabytes })}</p>
      <div className="buttons">
        <Button onClick={exportSave}>{t('save.export')}</Button>
        {mayImport && <FileButton label={t('save.import')} onFile={preview} />}
        {mayImport && previous && (
          <Button onClick={() => preview(new Blob([previous]))}>{t('save.undo')}</Button>
        )}
        {unreadable && <Button onClick={exportUnreadable}>{t('save.exportUnreadable')}</Button>}
      </div>
      {!mayImport && <p className="note">{t('save.importFromTitle')}</p>}
      {outcome && (
        <p className={outcome === 'replaced' ? undefined : 'problem'} role="alert">
          {typeof outcome === 'string' ? t(`save.${outcome}`) : explain(outcome.error)}
        </p>
      )}
    </div>
  );
}
