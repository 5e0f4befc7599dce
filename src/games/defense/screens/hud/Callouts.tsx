import type { ReactElement } from 'react';
import { useDevice } from '../../../../platform/input/device';
import type { HintId } from '../../content/controls';
import type { Hud } from '../../rules/hud';
import type { Need } from '../../rules/synthesis';
import { usePlayfield } from '../../playfieldStore';
import { useDefense } from '../../store';
import { HowTo, type Lesson } from '../ControlsLegend';
import { useAboutEnemy } from '../aboutEnemy';
import { SCREENS } from '../modes';
import { bossPicture, Picture } from '../Picture';
import { useText } from '../text';
import './callouts.css';

export function Refusal({ needs }: { needs: Need[] }): ReactElement {
  const t = useText();
  const missing = needs
    .filter(({ have, need }) => have < need)
    .map(({ currency, have, need }) => `${t(`food.${currency}`)} ×${need - have}`);
  return (
    <p className="bubble refusal timed" role="alert">
      {t('refusal.missing', { list: missing.join(t('list.separator')) })}
    </p>
  );
}

/** The control that each hint names, if any. */
const LESSONS: Partial<Record<HintId, Lesson>> = {
  move: 'move',
  fire: 'fire',
  dish: 'dish',
  serve: 'dish',
  special: 'special',
  reload: 'reload',
};

function Hint({ hint }: { hint: HintId }): ReactElement | null {
  const t = useText();
  const dish = useDefense(
    ({ dishes }) =>
      dishes.find(({ state, ordered }) => (hint === 'serve' ? ordered : state === 'ready'))?.dish,
  );
  const byTouch = useDevice(({ device }) => device === 'touch');
  const lesson = LESSONS[hint];
  if (lesson === 'dish' && !dish) return null;
  const key = hint === 'fire' && byTouch ? 'hint.fire.touch' : (`hint.${hint}` as const);
  return (
    <p className="bubble hint" role="status">
      {lesson && <HowTo lesson={lesson} dish={dish} />}
      <span>{t(key, { dish: dish ? t(`dish.${dish}.name`) : '' })}</span>
    </p>
  );
}

function BossEntrance({ kind }: Pick<NonNullable<Hud['boss']>, 'kind'>): ReactElement {
  const t = useText();
  const aboutEnemy = useAboutEnemy(useDefense((state) => state.rules));
  const { disguisesBosses } = SCREENS[useDefense((state) => state.mode)];
  return (
    <div className={disguisesBosses ? 'banner boss long timed' : 'banner boss timed'} aria-hidden>
      <Picture name={bossPicture(kind, disguisesBosses)} />
      <strong>{t(`enemy.${kind}.name`)}</strong>
      <span>{aboutEnemy(kind)}</span>
    </div>
  );
}

/** What appears for a moment. It lies on the top HUD, so that no row is ever covered. A new `key` starts its animation again. */
export function Callouts(): ReactElement {
  const runNumber = useDefense((state) => state.runNumber);
  const phase = useDefense((state) => state.phase);
  const wave = useDefense((state) => state.wave.wave);
  const boss = useDefense((state) => state.boss?.kind);
  const refusal = useDefense((state) => state.refusal);
  const hint = useDefense((state) => state.hint);
  // While the wave waits for its art, the banner's moment would pass, and a hint could not be followed.
  const stalled = usePlayfield((state) => state.stalled);
  const { Banner } = SCREENS[useDefense((state) => state.mode)];
  return (
    <div key={runNumber} className={`callouts ${phase}`}>
      {!stalled && <Banner key={`wave ${wave}`} />}
      {boss && <BossEntrance key={boss} kind={boss} />}
      {hint && !stalled && <Hint key={hint} hint={hint} />}
      {refusal && <Refusal key={refusal.tick} {...refusal} />}
    </div>
  );
}
