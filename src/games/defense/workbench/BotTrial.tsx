import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/fields';
import { reportOn } from '../bots/report';

import { NumberField } from './NumberField';
import { SurvivalPlot } from './SurvivalPlot';
import { useText } from './text';
import type { TrialPair, TrialRequest } from './trial.worker';
import { usePlainRules, useTweaks } from './tweaks';

const BOT_NAMES = ['casual', 'expert'] as const;

/** Plays the same seeds with and without the tweaks, in a worker. */
export function BotTrial(): ReactElement {
  const t = useText();
  const ruleSet = usePlainRules().id;
  const tweaks = useTweaks(({ upgrades, mode }) => upgrades[mode]);
  const [bot, setBot] = useState<(typeof BOT_NAMES)[number]>('casual');
  const [runs, setRuns] = useState(100);
  const [request, setRequest] = useState<TrialRequest | null>(null);
  const [pairs, setPairs] = useState<TrialPair[]>([]);
  const [halted, setHalted] = useState<{ cause?: string } | null>(null);
  const running = request !== null && !halted && pairs.length < request.runs;

  useEffect(() => {
    if (!running) return undefined;
    const worker = new Worker(new URL('./trial.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<TrialPair>) =>
      setPairs((done) => [...done, data]),
    );
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      setHalted({ cause: event.message || event.type });
    });
    worker.postMessage(request);
    return () => worker.terminate();
  }, [request, running]);

  const start = (): void => {
    setPairs([]);
    setHalted(null);
    setRequest({ ruleSet, tweaks, bot, runs });
  };
  const median = (side: keyof TrialPair): number => reportOn(pairs.map((pair) => pair[side])).waves.median;

  return (
    <div className="trial">
      <Choice label={t('bot')} options={BOT_NAMES} value={bot} onChange={setBot} nameOf={t} />
      <NumberField label={t('runs')} least={1} most={1000} whole value={runs} onChange={setRuns} />
      <div className="row">
        <Button look="small" onClick={running ? () => setHalted({}) : start}>
          {t(running ? 'stop' : 'run')}
        </Button>
        <progress aria-label={t('progress')} value={pairs.length} max={request?.runs ?? runs} />
      </div>
      {pairs.length > 0 ? <SurvivalPlot pairs={pairs} /> : <p className="plot note">{t('plotEmpty')}</p>}
      <p role="status">
        {pairs.length > 0
          ? t('medians', { runs: pairs.length, before: median('before'), after: median('after') })
          : ''}
      </p>
      {request && request.tweaks !== tweaks && <p className="problem">{t('stale')}</p>}
      {halted?.cause && <p className="problem">{t('failed', { cause: halted.cause })}</p>}
    </div>
  );
}
