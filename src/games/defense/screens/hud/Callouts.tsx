import type { ReactElement } from 'react';
import type { HintId } from '../../content/controls';
import { DISHES, type DishId } from '../../content/ids';
import type { Hud } from '../../rules/hud';
import type { Need } from '../../rules/synthesis';
import { useDefense } from '../../store';
import { Keys, MoveKeys } from '../ControlsLegend';
import { useAboutEnemy } from '../aboutEnemy';
import { SCREENS } from '../modes';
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

/** What appears over the playfield for a moment. A new `key` starts its animation again. */
export function Callouts(): ReactElement {
  const runNumber = useDefense((state) => state.runNumber);
  const phase = useDefense((state) => state.phase);
  const wave = useDefense((state) => state.wave.wave);
  const boss = useDefense((state) => state.boss?.kind);
  const refusal = useDefense((state) => state.refusal);
  const hint = useDefense((state) => state.hint);
  const { Banner } = SCREENS[useDefense((state) => state.mode)];
  return (
    <div key={runNumber} className={`callouts ${phase}`}>
      <Banner key={`wave ${wave}`} />
      {boss && <BossEntrance key={boss} kind={boss} />}
      {hint && <Hint key={hint} hint={hint} />}
      {refusal && <Refusal key={refusal.tick} {...refusal} />}
    </div>
  );
}
