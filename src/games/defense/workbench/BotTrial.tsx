import { dequal } from 'dequal/lite';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/fields';
import { reportOn } from '../bots/report';
import type { ModeId } from '../content/ids';
import { NumberField } from './CheckedField';
import { SurvivalPlot } from './SurvivalPlot';
import { useText } from './text';
import type { TrialPair, TrialRequest } from './trial.worker';
import type { Tweaks } from './tweaked';
import { usePlainRules, useTweaks } from './tweaks';

const BOT_NAMES = ['casual', 'expert'] as const;

/** Words make no difference to a bot. */
function numbersIn(tweaks: Tweaks): Record<string, unknown> {
  const values = Object.entries(tweaks).flatMap(([id, tweak = {}]) =>
    Object.entries(tweak).map(([key, value]) => [`${id}.${key}`, value] as const),
  );
  return Object.fromEntries(values.filter(([, value]) => typeof value === 'number'));
}

/** Plays the same seeds with and without the tweaks, in a worker. */
export function BotTrial(): ReactElement {
  const t = useText();
  const ruleSet = usePlainRules().id;
  const { mode, tweaks } = useTweaks();
  const [bot, setBot] = useState<(typeof BOT_NAMES)[number]>('casual');
  const [runs, setRuns] = useState(100);
  const [request, setRequest] = useState<(TrialRequest & { mode: ModeId }) | null>(null);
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
    setRequest({ mode, ruleSet, tweaks: tweaks[mode], bot, runs });
  };
  const median = (side: keyof TrialPair): number => reportOn(pairs.map((pair) => pair[side])).waves.median;

  // Of the trial that was run, whatever has been chosen since.
  const title = request ? t('plotted', { bot: t(request.bot), mode: t(request.mode) }) : '';
  const stale = request && !dequal(numbersIn(request.tweaks), numbersIn(tweaks[request.mode]));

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
      {pairs.length > 0 ? (
        <SurvivalPlot title={title} pairs={pairs} />
      ) : (
        <p className="plot note">{t('plotEmpty')}</p>
      )}
      <p role="status">
        {pairs.length > 0
          ? t('medians', { count: pairs.length, before: median('before'), after: median('after') })
          : ''}
      </p>
      {stale && <p className="problem">{t('stale')}</p>}
      {halted?.cause && <p className="problem">{t('failed', { cause: halted.cause })}</p>}
    </div>
  );
}
