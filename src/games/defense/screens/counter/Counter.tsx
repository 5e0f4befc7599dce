import { useRef, useState, type ReactElement } from 'react';
import { playEffect } from '../../../../platform/audio';
import { Button } from '../../../../ui/Button';
import { Menu } from '../../../../ui/Menu';
import type { TwistId } from '../../content/night/ids';
import type { CartId } from '../../content/night/service';
import type { DishView } from '../../rules/hud';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import type { CounterView } from '../../rules/night/service/view';
import { moneyText } from '../money';
import { Picture } from '../Picture';
import { useText } from '../text';
import { useMoveKeys } from '../useMoveKeys';
import { firstSpotFor, placingOf } from './carts';
import { CartShelf } from './CartShelf';
import { OrderRail } from './OrderRail';
import { Pantry } from './Pantry';
import { shortfallOf } from './shortfall';
import { StreetPlan, type Choice } from './StreetPlan';
import '../orders.css';
import './counter.css';
import './orderRail.css';
import './wares.css';
import './touch.css';

export interface CounterProps {
  counter: CounterView;
  rules: ServiceRuleSet;
  /** The wave that is coming, and its twist. */
  wave: number;
  twist: TwistId | null;
  /** For what each order takes. */
  dishes: readonly DishView[];
  onPick: (pick: number) => void;
  onPause?: () => void;
}

/** Where tips are spent between waves. */
export function Counter({
  counter,
  rules,
  wave,
  twist,
  dishes,
  onPick,
  onPause,
}: CounterProps): ReactElement {
  const t = useText();
  const [choice, setChoice] = useState<Choice | null>(null);
  const board = useRef<HTMLDivElement>(null);
  const { tickets, wanted } = shortfallOf(counter, dishes);

  const give = (pick: number | undefined): void => {
    setChoice(null);
    if (pick !== undefined) onPick(pick);
  };
  const answer = (id: string): void => give(counter.picks[id]);
  const choose = (id: CartId | null): void => {
    playEffect('ui-confirm');
    setChoice(id === null ? null : { id, spot: firstSpotFor(counter, id) });
  };
  const pressSpot = (spot: number): void => {
    const there = counter.carts[spot];
    if (choice) give(placingOf(counter, choice.id, spot).pick);
    else if (there) choose(there.id);
    // An empty spot points to what could stand on it.
    else board.current!.querySelector<HTMLElement>('.cart-card')?.focus();
  };

  return (
    <Menu
      label={t('counter.title')}
      className="veil counter"
      interrupts
      directions={useMoveKeys()}
      onBack={choice ? () => choose(null) : onPause}
    >
      <div className="counter-stall">
        <div className="counter-keeper">
          <Picture key={counter.tips} name="counter" className="auntie" />
          <p className="purse" role="status">
            <span>{t('service.tips')}</span> <Picture name="tips" />
            <b key={counter.tips}>{moneyText(counter.tips, 10_000)}</b>
          </p>
        </div>
        <OrderRail wave={wave} rules={rules} twist={twist} tickets={tickets} />
        <div ref={board} className="counter-board">
          <Pantry counter={counter} wanted={wanted} slots={rules.street.boothSlots} onAnswer={answer} />
          <CartShelf counter={counter} rules={rules} chosen={choice?.id ?? null} onChoose={choose} />
          <StreetPlan counter={counter} rules={rules} choice={choice} onSpot={pressSpot} />
          <div className="counter-actions">
            <Button
              repeats={!choice}
              aria-disabled={!choice && counter.picks.undo === undefined}
              onClick={() => (choice ? setChoice(null) : answer('undo'))}
            >
              {t(choice ? 'counter.cancel' : 'counter.undo')}
            </Button>
            <Button look="primary" first onClick={() => answer('leave')}>
              {t('counter.leave')}
            </Button>
          </div>
        </div>
      </div>
    </Menu>
  );
}
