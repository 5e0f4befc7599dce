import { clsx } from 'clsx';
import { useRef, useState, type ReactElement } from 'react';
import { playEffect } from '../../../../platform/audio';
import { useDevice } from '../../../../platform/input/device';
import { Button } from '../../../../ui/Button';
import { Menu } from '../../../../ui/Menu';
import type { TwistId } from '../../content/night/ids';
import type { CartId } from '../../content/night/service';
import type { MarketId } from '../../content/night/tour';
import type { DishView } from '../../rules/hud';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import type { CounterView } from '../../rules/night/service/view';
import { moneyText } from '../money';
import { Picture } from '../Picture';
import { useText } from '../text';
import { CharmRack, CharmShelf } from '../tour/Charms';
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
import './watched.css';

export interface CounterProps {
  counter: CounterView;
  rules: ServiceRuleSet;
  /** The wave that is coming, its twist and its market. */
  wave: number;
  twist: TwistId | null;
  market: MarketId;
  /** For what each order takes. */
  dishes: readonly DishView[];
}

interface StallProps extends CounterProps {
  /** The cart in his hand. */
  choice: Choice | null;
  onChoice: (choice: Choice | null) => void;
  /** Left out where the counter is only watched. */
  onPick?: (pick: number) => void;
}

function Stall({
  counter,
  rules,
  wave,
  twist,
  market,
  dishes,
  choice,
  onChoice,
  onPick,
}: StallProps): ReactElement {
  const t = useText();
  const onPad = useDevice(({ device }) => device === 'pad');
  const [atCharms, setAtCharms] = useState(false);
  const board = useRef<HTMLDivElement>(null);
  const { tickets, wanted } = shortfallOf(counter, dishes);

  const canBuyCharm = counter.charmsOnSale.some((id) => `charm:${id}` in counter.picks);

  const give = (pick: number | undefined): void => {
    onChoice(null);
    if (pick !== undefined) onPick?.(pick);
  };
  const answer = (id: string): void => give(counter.picks[id]);
  const choose = (id: CartId | null): void => {
    playEffect('ui-confirm');
    onChoice(id === null ? null : { id, spot: firstSpotFor(counter, id) });
  };
  const turnShelf = (): void => {
    onChoice(null);
    setAtCharms(!atCharms);
  };
  const pressSpot = (spot: number): void => {
    const there = counter.carts[spot];
    if (choice) give(placingOf(counter, choice.id, spot).pick);
    else if (there) choose(there.id);
    // An empty spot points to what could stand on it.
    else board.current!.querySelector<HTMLElement>('.cart-card')?.focus();
  };

  return (
    <div className="counter-stall" inert={!onPick}>
      <div className="counter-keeper">
        <Picture key={counter.tips} name="counter" className="auntie" />
        <p className="counter-purse" role="status">
          <span>{t('service.tips')}</span> <Picture name="tips" />
          <b key={counter.tips}>{moneyText(counter.tips, 10_000)}</b>
        </p>
      </div>
      <OrderRail wave={wave} rules={rules} twist={twist} market={market} tickets={tickets} />
      <div ref={board} className="counter-board">
        <Pantry counter={counter} wanted={wanted} slots={rules.street.boothSlots} onAnswer={answer} />
        {atCharms ? (
          <>
            <CharmShelf counter={counter} rules={rules} onAnswer={answer} />
            <CharmRack counter={counter} rules={rules} onAnswer={answer} />
          </>
        ) : (
          <>
            <CartShelf counter={counter} rules={rules} chosen={choice?.id ?? null} onChoose={choose} />
            <StreetPlan counter={counter} rules={rules} market={market} choice={choice} onSpot={pressSpot} />
          </>
        )}
        {onPick && (
          <div className="counter-actions">
            {counter.charmsOnSale.length + counter.charms.length > 0 && (
              <Button
                className={clsx('charm-tab', canBuyCharm && !atCharms && 'charm-beckons')}
                onClick={turnShelf}
              >
                {atCharms
                  ? t('service.carts')
                  : t('charms.tab', { count: counter.charms.length, slots: rules.service.charms.slots })}
              </Button>
            )}
            <Button
              repeats={!choice}
              aria-disabled={!choice && counter.picks.undo === undefined}
              onClick={() => (choice ? onChoice(null) : answer('undo'))}
            >
              {t(choice ? 'counter.cancel' : 'counter.undo')}
            </Button>
            <Button look="primary" first onClick={() => answer('leave')}>
              {t('counter.leave')}
              <kbd aria-hidden>{onPad ? 'A' : 'Enter'}</kbd>
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}

/** Where tips are spent between waves. */
export function Counter({
  onPause,
  ...props
}: CounterProps & { onPick: (pick: number) => void; onPause?: () => void }): ReactElement {
  const t = useText();
  const [choice, setChoice] = useState<Choice | null>(null);
  return (
    <Menu
      label={t('counter.title')}
      className="veil counter"
      interrupts
      directions={useMoveKeys()}
      onBack={choice ? () => setChoice(null) : onPause}
    >
      <Stall {...props} choice={choice} onChoice={setChoice} />
    </Menu>
  );
}

/** The counter as a replay shows it: it takes no input, and leaves the replay's bar in reach. */
export function WatchedCounter(props: CounterProps): ReactElement {
  const t = useText();
  return (
    <section className="veil counter watched" aria-label={t('counter.title')}>
      <Stall {...props} choice={null} onChoice={() => undefined} />
    </section>
  );
}
