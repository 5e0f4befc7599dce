import { dequal } from 'dequal/lite';
import { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { downloadFile } from '../../../platform/files';
import { Button, FileButton } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { useText } from './text';
import { countOf, MAX_TWEAK_BYTES, readTweakFile, writeTweaks, type AllTweaks, type Flaw } from './tweakFile';
import { replaceTweaks, useTweaks } from './tweaks';

const MEGABYTES = { megabytes: MAX_TWEAK_BYTES / 1e6 };

function exportTweaks(): void {
  downloadFile('night-market-tweaks.json', writeTweaks(useTweaks.getState().tweaks));
}

function describe([first, ...more]: Flaw[], t: ReturnType<typeof useText>): string {
  const flaw = first!;
  const cause =
    'problem' in flaw
      ? t(`file.${flaw.problem}`, MEGABYTES)
      : t('file.at', { path: flaw.path, why: t(flaw.why, flaw.values) });
  return more.length > 0 ? t('file.more', { cause, count: more.length }) : cause;
}

function ReplaceQuestion({
  incoming,
  onAnswer,
}: {
  incoming: AllTweaks;
  onAnswer: (yes: boolean) => void;
}): ReactElement {
  const t = useText();
  const present = useTweaks(({ tweaks }) => countOf(tweaks));
  const footer = (
    <>
      <Button look="primary" onClick={() => onAnswer(true)}>
        {t('replace')}
      </Button>
      <Button onClick={exportTweaks}>{t('exportFirst')}</Button>
      <Button first onClick={() => onAnswer(false)}>
        {t('cancel')}
      </Button>
    </>
  );
  return (
    <Panel title={t('replaceAsk')} width={1200} footer={footer} onBack={() => onAnswer(false)}>
      <p className="centred">{t('replaceCounts', { present, incoming: countOf(incoming) })}</p>
    </Panel>
  );
}

function StorageWarnings(): ReactElement {
  const t = useText();
  const unstored = useTweaks((state) => state.unstored.length > 0);
  const damage = useTweaks((state) => state.damage);
  const [dismissed, setDismissed] = useState('');
  return (
    <>
      {unstored && (
        <p className="workbench-notice problem" role="alert">
          {t('unstored')}
        </p>
      )}
      {damage && damage.text !== dismissed && (
        <div className="workbench-notice">
          <p className="problem" role="alert">
            {t('damaged', { cause: describe(damage.flaws, t) })}
          </p>
          <Button look="small" onClick={() => downloadFile('night-market-tweaks-damaged.json', damage.text)}>
            {t('exportDamaged')}
          </Button>
          <Button look="small" onClick={() => setDismissed(damage.text)}>
            {t('dismiss')}
          </Button>
        </div>
      )}
    </>
  );
}

/** The header's export and import, and under it whatever has gone wrong with the tweaks. */
export function TweakFiles(): ReactElement {
  const t = useText();
  const tweaks = useTweaks((state) => state.tweaks);
  const [incoming, setIncoming] = useState<AllTweaks | null>(null);
  // An outcome is shown until the tweaks next change.
  const [outcome, setOutcome] = useState<{ flaws: Flaw[]; of: AllTweaks } | null>(null);
  const report = (flaws: Flaw[]): void => setOutcome({ flaws, of: useTweaks.getState().tweaks });
  const flaws = outcome?.of === tweaks ? outcome.flaws : null;

  const take = (taken: AllTweaks): void => {
    replaceTweaks(taken);
    report([]);
  };
  const open = async (file: File): Promise<void> => {
    setOutcome(null);
    const reading = await readTweakFile(file);
    const present = useTweaks.getState().tweaks;
    if (reading.flaws.length > 0) report(reading.flaws);
    else if (countOf(present) === 0 || dequal(present, reading.tweaks)) take(reading.tweaks);
    else setIncoming(reading.tweaks);
  };
  const answer = (yes: boolean): void => {
    if (yes) take(incoming!);
    setIncoming(null);
  };

  return (
    <>
      <div className="buttons" title={t('sizeLimit', MEGABYTES)}>
        <Button look="small" onClick={exportTweaks}>
          {t('export')}
        </Button>
        <FileButton look="small" label={t('import')} onFile={(file) => void open(file)} />
      </div>
      <StorageWarnings />
      {flaws && (
        <div className="workbench-notice">
          <p className={flaws.length > 0 ? 'problem' : undefined} role="alert">
            {flaws.length > 0
              ? t('notImported', { cause: describe(flaws, t) })
              : t('imported', { count: countOf(tweaks) })}
          </p>
          <Button look="small" onClick={() => setOutcome(null)}>
            {t('dismiss')}
          </Button>
        </div>
      )}
      {incoming &&
        createPortal(
          <ReplaceQuestion incoming={incoming} onAnswer={answer} />,
          document.querySelector('.stage') ?? document.body,
        )}
    </>
  );
}
