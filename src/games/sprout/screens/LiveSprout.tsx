import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { reportFault } from '../../../platform/faults';
import { useSection } from '../../../platform/save';
import { FLOWER, STAGE_WATER, STAGES } from '../content/growth';
import { growthAt } from '../rules/growth';
import { SPROUT } from '../saveSection';
import { runSprout } from '../scene/runSprout';
import { useShowing, type Showing } from '../store';
import { useText } from './text';
import './sprout.css';

/** What the picture shows, which trails the save while waterings play. */
export function useSprout(): Showing {
  const water = useSection(SPROUT, (garden) => garden.shown);
  return useShowing((state) => state.showing) ?? { stage: growthAt(water).stage, water, poured: 0 };
}

/** Beside a game's results, `label` says what that game earned, whichever watering is being shown. */
export function LiveSprout({ label }: { label?: string }): ReactElement {
  const t = useText();
  const host = useRef<HTMLDivElement>(null);
  const { stage, poured } = useSprout();
  const said = label ?? (poured > 0 && t('water.poured', { count: poured }));
  useEffect(() => {
    const stop = new AbortController();
    runSprout(host.current!, stop.signal).catch((error: unknown) => reportFault('noWebGl', error));
    return () => stop.abort();
  }, []);
  return (
    <div className="live-sprout">
      <div
        ref={host}
        role="img"
        aria-label={t('garden.picture', { stage: t(`stage.${STAGES[stage]}.name`) })}
      />
      <span role="status">{said && <b className="poured">{said}</b>}</span>
    </div>
  );
}

export function GrowthBar(): ReactElement {
  const t = useText();
  const { stage, water } = useSprout();
  const share = stage === FLOWER || water >= STAGE_WATER[stage + 1]! ? 1 : growthAt(water).progress;
  return (
    <div
      key={stage}
      className="growth-bar"
      role="progressbar"
      aria-label={t('water.progress')}
      aria-valuenow={Math.round(100 * share)}
    >
      <i style={{ '--share': share } as CSSProperties} />
    </div>
  );
}
