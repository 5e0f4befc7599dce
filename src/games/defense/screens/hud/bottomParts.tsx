import type { CSSProperties, ReactElement } from 'react';
import { FOODS } from '../../content/ids';
import type { Hud } from '../../rules/hud';
import { Picture } from '../Picture';
import { useText } from '../text';
import { pressable } from './pressable';

/** A larger magazine than this is shown by its number alone. */
const MOST_PIPS = 24;

/** Every food is a shield for any row, so the total stands beside the three. */
export function Stock({ slots, ...stock }: Hud['stock'] & { slots: number }): ReactElement {
  const t = useText();
  const total = FOODS.reduce((sum, food) => sum + stock[food], 0);
  return (
    <ul className="well stock" aria-label={t('hud.stock')}>
      {FOODS.map((food) => (
        <li key={food} className={food}>
          <Picture name={`food-${food}`} alt={t(`food.${food}`)} />
          <b>{`${stock[food]}/${slots}`}</b>
        </li>
      ))}
      <li className={total > 0 ? 'shield' : 'shield down'}>
        <i role="img" aria-label={t('hud.shield')} />
        <b>{`${total}/${FOODS.length * slots}`}</b>
      </li>
    </ul>
  );
}

export function NoBuff(): ReactElement {
  const t = useText();
  return <div className="well buff idle">{t('hud.noBuff')}</div>;
}

export function Buff({ dish, secondsLeft, seconds }: NonNullable<Hud['buff']>): ReactElement {
  const t = useText();
  return (
    <div className="well buff" role="timer" aria-label={t(`dish.${dish}.name`)}>
      <div className="buff-ring" style={{ '--left': `${(secondsLeft / seconds) * 100}%` } as CSSProperties}>
        <Picture name={`dish-${dish}`} />
      </div>
      <b>{t('unit.seconds', { value: secondsLeft.toFixed(1) })}</b>
    </div>
  );
}

type AmmoProps = Hud['ammo'] & {
  keyName?: string;
  /** Given where he can reload by hand. */
  onReload?: () => void;
};

export function Ammo({ ammo, magazine, reload, keyName, onReload }: AmmoProps): ReactElement {
  const t = useText();
  return (
    <div className="ammo-slot">
      {keyName && <span className="dish-key">{keyName}</span>}
      <div className="well ammo" role="group" aria-label={t('hud.ammo')}>
        <span>{t(reload === null ? 'hud.ammo' : 'hud.reloading')}</span>
        <b>{`${ammo}/${magazine}`}</b>
        {reload === null ? (
          <div className={magazine > 6 ? 'pips many' : 'pips'}>
            {Array.from({ length: Math.min(magazine, MOST_PIPS) }, (_, index) => (
              <i key={index} className={index < ammo ? 'full' : undefined} />
            ))}
          </div>
        ) : (
          <div
            className="bar"
            role="progressbar"
            aria-label={t('hud.reloading')}
            aria-valuenow={Math.round(reload * 100)}
          >
            <i style={{ scale: `${reload} 1` }} />
          </div>
        )}
      </div>
      {onReload && <button {...pressable(onReload)} className="reload" aria-label={t('controls.reload')} />}
    </div>
  );
}
