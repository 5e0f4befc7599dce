import { useEffect, useState, type ReactElement } from 'react';
import { useHashLocation } from 'wouter/use-hash-location';
import { reloadIntoNewest } from '../../../platform/updates';
import { AboveDialogs } from '../../../ui/AboveDialogs';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { useDefense } from '../store';
import { useText } from './text';

/** A context that is coming back does so within a moment. Once put off, the offer leaves time to export a save. */
const OFFER_AFTER_MS = { first: 4000, again: 20_000 };

function ReloadOffer(): ReactElement | null {
  const t = useText();
  const [turn, setTurn] = useState<'first' | 'open' | 'again'>('first');
  useEffect(() => {
    if (turn === 'open') return undefined;
    const timer = setTimeout(() => setTurn('open'), OFFER_AFTER_MS[turn]);
    return () => clearTimeout(timer);
  }, [turn]);
  if (turn !== 'open') return null;

  const putOff = (): void => setTurn('again');
  const footer = (
    <>
      <Button look="primary" first onClick={() => void reloadIntoNewest()}>
        {t('lost.reload')}
      </Button>
      <Button onClick={putOff}>{t('lost.wait')}</Button>
    </>
  );
  return (
    <Panel title={t('lost.title')} width={1100} footer={footer} onBack={putOff} interrupts>
      <p className="centred">{t('lost.advice')}</p>
    </Panel>
  );
}

/** Says that a WebGL context is lost and, if it stays so, offers a reload over whatever menu is open. */
export function LostGraphics(): ReactElement {
  const t = useText();
  const [route] = useHashLocation();
  const phase = useDefense((state) => (state.driver === 'demo' ? null : state.phase));
  return (
    <>
      <AboveDialogs>
        <p className="bubble notice" role="alert">
          {t('notice.contextLost')}
        </p>
      </AboveDialogs>
      {/* Only the menu opened last takes input, so the offer starts over whenever another may have opened. */}
      <ReloadOffer key={`${route} ${phase}`} />
    </>
  );
}
