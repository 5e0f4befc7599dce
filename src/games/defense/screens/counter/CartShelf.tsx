import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { CartId } from '../../content/night/service';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import type { CounterView } from '../../rules/night/service/view';
import { Picture } from '../Picture';
import { useText } from '../text';
import { aboutCart, cartPicture } from './carts';
import { CounterButton, Price } from './parts';

interface CartShelfProps {
  counter: CounterView;
  rules: ServiceRuleSet;
  chosen: CartId | null;
  onChoose: (id: CartId | null) => void;
}

/** One that he has just bought stays in its place, and offers its next level. */
function CartCard({ id, counter, rules, chosen, onChoose }: CartShelfProps & { id: CartId }): ReactElement {
  const [t, say] = [useText(), useSay()];
  const owned = counter.carts.find((placed) => placed?.id === id);
  const offered = { id, level: owned ? 2 : 1 } as const;
  const price = counter.asked[id]![offered.level - 1]!;
  return (
    <CounterButton
      className="counter-ware cart-card"
      aria-pressed={id === chosen}
      onClick={() => onChoose(id === chosen ? null : id)}
    >
      <span className="cart-stand">
        <Picture key={offered.level} name={cartPicture(offered)} />
      </span>
      <b className="ware-name">{t(`cart.${id}.name`)}</b>
      <span className="ware-about">{aboutCart(rules, offered, say)}</span>
      {owned?.level === 1 && <span className="ware-flag better">{t('counter.improve')}</span>}
      {owned?.level === 2 ? (
        <span className="price-tag none">{t('counter.improved')}</span>
      ) : (
        <Price price={price} dear={price > counter.tips} />
      )}
    </CounterButton>
  );
}

/** The carts that are new tonight. Those that he came with follow them in `onSale`, and are chosen on the plan. */
export function CartShelf(props: CartShelfProps): ReactElement {
  const t = useText();
  return (
    <div className="cart-shelf" role="group" aria-label={t('service.carts')}>
      {props.counter.onSale.slice(0, props.rules.service.counter.cartsOnSale).map((id) => (
        <CartCard key={id} id={id} {...props} />
      ))}
    </div>
  );
}
