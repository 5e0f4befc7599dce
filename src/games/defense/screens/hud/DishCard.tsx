import { dequal } from 'dequal/lite';
import { memo, type ReactElement } from 'react';
import type { DishId } from '../../content/ids';
import type { DishView } from '../../rules/hud';
import { currencyPicture, Picture } from '../Picture';
import { useText } from '../text';

interface DishCardProps extends DishView {
  keyName: string;
  onCook?: (dish: DishId) => void;
}

function DishCardFace({ dish, state, needs, keyName, onCook }: DishCardProps): ReactElement {
  const t = useText();
  const name = t(`dish.${dish}.name`);
  const amounts = needs.map(({ currency, have, need }) => `${t(`food.${currency}`)} ${have}/${need}`);
  return (
    <button
      type="button"
      className={`dish ${dish} ${state}`}
      aria-label={[name, ...amounts, t(`dishState.${state}`)].join(t('list.separator'))}
      data-repeats
      // It must never hold the focus, or Space would cook it.
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onCook?.(dish)}
    >
      <span className="dish-key">{keyName}</span>
      <Picture name={`dish-${dish}`} className="dish-picture" />
      <b className="dish-name">{name}</b>
      <span className="needs">
        {needs.map(({ currency, have, need }) => (
          <span key={currency} className={have >= need ? 'need met' : 'need'}>
            <Picture name={currencyPicture(currency)} />
            <b>{`${have}/${need}`}</b>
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
