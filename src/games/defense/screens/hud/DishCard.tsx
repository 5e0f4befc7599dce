import { clsx } from 'clsx';
import { dequal } from 'dequal/lite';
import { memo, type ReactElement } from 'react';
import type { DishId } from '../../content/ids';
import type { DishView } from '../../rules/hud';
import { currencyPicture, Picture } from '../Picture';
import { useText } from '../text';
import { pressable } from './pressable';

const MOST_SHOWN = 999;

interface DishCardProps extends DishView {
  /** Empty where there are no keys. */
  keyName: string;
  /** The next shot will cook it. */
  chosen?: boolean;
  onCook?: (dish: DishId) => void;
}

function DishCardFace({ dish, state, needs, keyName, chosen, onCook }: DishCardProps): ReactElement {
  const t = useText();
  const name = t(`dish.${dish}.name`);
  const amounts = needs.map(({ currency, have, need }) => `${t(`food.${currency}`)} ${have}/${need}`);
  return (
    <button
      {...pressable(() => onCook?.(dish))}
      className={clsx('dish', dish, state, chosen && state === 'ready' && 'chosen')}
      aria-label={[name, ...amounts, t(`dishState.${state}`)].join(t('list.separator'))}
    >
      {keyName && <span className="dish-key">{keyName}</span>}
      <Picture name={`dish-${dish}`} className="dish-picture" />
      <b className="dish-name">{name}</b>
      <span className="dish-effect">{t(`dish.${dish}.effect`)}</span>
      <span className="needs">
        {needs.map(({ currency, have, need }) => (
          <span key={currency} className={have >= need ? 'need met' : 'need'}>
            <Picture name={currencyPicture(currency)} />
            <b>{`${Math.min(have, MOST_SHOWN)}/${need}`}</b>
            <i style={{ scale: `${Math.min(1, have / need)} 1` }} />
          </span>
        ))}
      </span>
      <i className="dish-mark" />
    </button>
  );
}

export const DishCard = memo(DishCardFace, dequal);
DishCard.displayName = 'DishCard';
