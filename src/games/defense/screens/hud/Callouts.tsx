import type { ReactElement } from 'react';
import type { HintId } from '../../content/controls';
import { DISHES, type DishId } from '../../content/ids';
import type { Hud } from '../../rules/hud';
import type { Need } from '../../rules/synthesis';
import { useDefense } from '../../store';
import { Keys, MoveKeys } from '../ControlsLegend';
import { aboutEnemy } from '../night/describe';
import { NightBanner } from '../night/Forecast';
import { bossPicture, Picture } from '../Picture';
import { useText } from '../text';
import './callouts.css';

/** The middle of each dish's card in the bottom HUD. */
function cardCentre(dish: DishId): number {
  return dish === 'platter' ? 420 : 440 + DISHES.indexOf(dish) * 220;
}

export function Refusal({ dish, needs }: { dish: DishId; needs: Need[] }): ReactElement {
  const t = useText();
  const missing = needs
    .filter(({ have, need }) => have < need)
    .map(({ currency, have, need }) => `${t(`food.${currency}`)} ×${need - have}`);
  return (
    <p className="bubble above-card refusal timed" role="alert" style={{ left: cardCentre(dish) }}>
      {t('refusal.missing', { list: missing.join(t('list.separator')) })}
    </p>
  );
}

function Hint({ hint }: { hint: HintId }): ReactElement | null {
  const t = useText();
  const dish = useDefense(({ dishes }) => dishes.find(({ state }) => state === 'ready')?.dish);
  if (hint !== 'dish') {
    return (
      <p className={`bubble hint ${hint}`} role="status">
        {hint === 'move' && <MoveKeys />}
        {hint !== 'move' && hint !== 'shield' && <Keys actions={[hint]} />}
        <span>{t(`hint.${hint}`)}</span>
      </p>
    );
  }
  if (!dish) return null;
  return (
    <p className="bubble hint above-card" role="status" style={{ left: cardCentre(dish) }}>
      <Keys actions={[dish]} />
      <span>{t('hint.dish', { dish: t(`dish.${dish}.name`) })}</span>
    </p>
  );
}

function WaveBanner({ wave, boss }: Hud['wave']): ReactElement {
  const t = useText();
  return (
    <div className="banner timed" aria-hidden>
      <strong>{t('hud.wave.title', { wave })}</strong>
      {boss && <span>{t('hud.bossComing', { name: t(`enemy.${boss}.name`) })}</span>}
    </div>
  );
}

function BossEntrance({ kind }: Pick<NonNullable<Hud['boss']>, 'kind'>): ReactElement {
  const t = useText();
  const rules = useDefense((state) => state.rules);
  return (
    <div className={rules.night ? 'banner boss long timed' : 'banner boss timed'} aria-hidden>
      <Picture name={bossPicture(kind, rules.night !== undefined)} />
      <strong>{t(`enemy.${kind}.name`)}</strong>
      <span>{aboutEnemy(kind, rules, t)}</span>
    </div>
  );
}

/** What appears over the playfield for a moment. A new `key` starts its animation again. */
export function Callouts(): ReactElement {
  const runNumber = useDefense((state) => state.runNumber);
  const phase = useDefense((state) => state.phase);
  const wave = useDefense((state) => state.wave);
  const boss = useDefense((state) => state.boss?.kind);
  const refusal = useDefense((state) => state.refusal);
  const hint = useDefense((state) => state.hint);
  const rules = useDefense((state) => state.rules);
  const twist = useDefense((state) => state.night?.twist ?? null);
  return (
    <div key={runNumber} className={`callouts ${phase}`}>
      {rules.night ? (
        <NightBanner key={`wave ${wave.wave}`} wave={wave.wave} rules={rules} twist={twist} />
      ) : (
        <WaveBanner key={`wave ${wave.wave}`} {...wave} />
      )}
      {boss && <BossEntrance key={boss} kind={boss} />}
      {hint && <Hint key={hint} hint={hint} />}
      {refusal && <Refusal key={refusal.tick} {...refusal} />}
    </div>
  );
}
