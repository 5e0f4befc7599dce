import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { CartId } from '../../content/night/service';
import type { MarketId } from '../../content/night/tour';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import type { CounterView } from '../../rules/night/service/view';
import { Picture } from '../Picture';
import { useText } from '../text';
import { aboutCart, cartPicture, placingOf } from './carts';
import { CounterButton, Price } from './parts';
import { placeOn, StreetDrawing, type Reaching } from './StreetDrawing';

/** The cart in his hand, and the spot at which it is offered first. */
export interface Choice {
  id: CartId;
  spot: number;
}

interface StreetPlanProps {
  counter: CounterView;
  rules: ServiceRuleSet;
  market: MarketId;
  choice: Choice | null;
  onSpot: (spot: number) => void;
}

/** `aim` is the spot that has the focus. */
type Aimed = StreetPlanProps & { aim: number | null };

function useCaption({ counter, rules, choice, aim }: Aimed): string {
  const [t, say] = [useText(), useSay()];
  if (!choice) {
    const cart = aim === null ? null : counter.carts[aim];
    if (cart) return aboutCart(rules, cart, say);
    if (counter.carts.some(Boolean)) return t('counter.howToMore');
    const canBuy = Object.keys(counter.picks).some((id) => id.startsWith('cart:'));
    return t(canBuy ? 'counter.howTo' : 'counter.saveUp');
  }
  const { id } = choice;
  const { deed, level, price = 0 } = placingOf(counter, id, aim ?? choice.spot);
  const name = t(`cart.${id}.name`);
  if (deed === 'improve') return t('counter.onceImproved', { about: aboutCart(rules, { id, level }, say) });
  if (deed === 'stay') return aboutCart(rules, { id, level }, say);
  const count = price - counter.tips;
  return count > 0 ? t('counter.tooDear', { name, count }) : t('counter.where', { name });
}

function reachesOf({ counter, choice, aim }: Aimed): Reaching[] {
  const standing = counter.carts.flatMap((cart, spot) =>
    cart ? [{ cart, spot, lit: !choice && spot === aim }] : [],
  );
  if (!choice) return standing;
  const spot = aim ?? choice.spot;
  const { level } = placingOf(counter, choice.id, spot);
  return [...standing, { cart: { id: choice.id, level }, spot, lit: true }];
}

function SpotFace({ counter, choice, aim, spot }: Aimed & { spot: number }): ReactElement {
  const t = useText();
  const there = counter.carts[spot];
  // With no cart in his hand, one that stands here shows the price of its next level.
  const id = choice?.id ?? there?.id;
  const placing = id === undefined ? null : placingOf(counter, id, spot);
  const tried = choice && spot === (aim ?? choice.spot) && { id: choice.id, level: placing!.level };
  const shown = tried || there;
  return (
    <>
      {shown && (
        <Picture
          key={`${cartPicture(shown)} ${Boolean(tried)}`}
          name={cartPicture(shown)}
          className={clsx(
            'standing',
            tried && 'tried',
            tried && placing?.pick === undefined && placing?.deed !== 'stay' && 'dear',
          )}
        />
      )}
      {choice && there && <b className="spot-deed">{t(`counter.${placing!.deed}`)}</b>}
      {choice && placing?.deed === 'move' && <span className="price-tag none">{t('counter.move')}</span>}
      {placing?.price !== undefined && (
        <span className={clsx('spot-price', placing.deed === 'improve' && 'better')}>
          <Price price={placing.price} dear={placing.pick === undefined} />
        </span>
      )}
    </>
  );
}

/** Where carts stand, and how far they reach. */
export function StreetPlan(props: StreetPlanProps): ReactElement {
  const { counter, rules, choice, onSpot } = props;
  const t = useText();
  const [aim, setAim] = useState<number | null>(null);
  const aimed = { ...props, aim };
  const caption = useCaption(aimed);
  const plan = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (choice) plan.current!.querySelectorAll('button')[choice.spot]!.focus();
  }, [choice]);

  const labelOf = (spot: number): string => {
    const there = counter.carts[spot];
    const placing = choice && placingOf(counter, choice.id, spot);
    const price = placing?.price;
    return [
      t('counter.spot', { spot: spot + 1 }),
      there ? t(`cart.${there.id}.name`) : t('counter.empty'),
      there?.level === 2 && t('counter.improved'),
      placing && t(`counter.${placing.deed}`),
      price !== undefined && t(price < 0 ? 'counter.refund' : 'counter.price', { count: Math.abs(price) }),
    ]
      .filter(Boolean)
      .join(t('list.separator'));
  };

  return (
    <div
      ref={plan}
      className={clsx('street-plan', choice && 'placing')}
      role="group"
      aria-label={t('counter.plan')}
    >
      <StreetDrawing rules={rules} market={props.market} edges={counter.bands} reaches={reachesOf(aimed)} />
      <p className="plan-caption" role="status">
        {caption}
      </p>
      {rules.service.counter.spots.map((at, spot) => (
        <CounterButton
          key={spot}
          className={clsx('cart-spot', !counter.carts[spot] && 'vacant')}
          style={placeOn(rules.street, at)}
          aria-label={labelOf(spot)}
          onFocus={() => setAim(spot)}
          onBlur={() => setAim(null)}
          onClick={() => onSpot(spot)}
        >
          <SpotFace {...aimed} spot={spot} />
        </CounterButton>
      ))}
    </div>
  );
}
