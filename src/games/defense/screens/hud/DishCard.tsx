import { clsx } from 'clsx';
import { dequal } from 'dequal/lite';
import { Fragment, memo, type ReactElement } from 'react';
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

/** What to do about an order. It takes the place of the dish's effect. */
function Call({ state, needs, ordered, keyName }: DishCardProps): ReactElement {
  const t = useText();
  if (state !== 'short') {
    // By touch he fires by himself.
    const serving = ordered === 'atAltar' ? 'carry' : keyName ? 'active' : 'lineUp';
    const call = ordered === 'coming' ? 'coming' : state === 'active' ? serving : state;
    return <span className="dish-call">{t(`dish.call.${call}`)}</span>;
  }
  const lacking = needs.filter(({ have, need }) => have < need);
  return (
    <span className="dish-call">
      {t('dish.lacks')}
      {lacking.map(({ currency, have, need }) => (
        <Fragment key={currency}>
          <Picture name={currencyPicture(currency)} />
          {lacking.length === 1 ? `×${need - have}` : need - have > 1 && need - have}
        </Fragment>
      ))}
    </span>
  );
}

function DishCardFace(props: DishCardProps): ReactElement {
  const { dish, state, needs, ordered, keyName, chosen, onCook } = props;
  const t = useText();
  const name = t(`dish.${dish}.name`);
  const amounts = needs.map(({ currency, have, need }) => `${t(`food.${currency}`)} ${have}/${need}`);
  const label = [name, ...amounts, t(`dishState.${state}`), ...(ordered ? [t('dish.ordered')] : [])];
  return (
    <button
      {...pressable(() => onCook?.(dish))}
      className={clsx(
        'dish',
        dish,
        state,
        chosen && state === 'ready' && 'chosen',
        ordered && `ordered for-${dish}`,
        ordered === 'coming' && 'not-yet',
      )}
      aria-label={label.join(t('list.separator'))}
    >
      {keyName && <span className="dish-key">{keyName}</span>}
      <Picture name={`dish-${dish}`} className="dish-picture" />
      <b className="dish-name">{name}</b>
      {ordered ? <Call {...props} /> : <span className="dish-effect">{t(`dish.${dish}.effect`)}</span>}
      <span className="needs">
        {needs.map(({ currency, have, need }) => (
          <span key={currency} className={have >= need ? 'need met' : 'need'}>
            <Picture name={currencyPicture(currency)} />
            <b>{`${Math.min(have, MOST_SHOWN)}/${need}`}</b>
            <i style={{ scale: `${Math.min(1, have / need)} 1` }} />
          </span>
        ))}
      </span>
      {ordered && <Picture name="portrait-diner" className="dish-guest" />}
      <i className="dish-mark" />
    </button>
  );
}

export const DishCard = memo(DishCardFace, dequal);
DishCard.displayName = 'DishCard';
