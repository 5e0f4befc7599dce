import { useMemo, type ReactElement } from 'react';
import { GOODS_IDS, PLACE_IDS, SUPPLY_IDS, type GoodsId } from '../../content/ids';
import { GOODS, ITEMS } from '../../content/items';
import { PLACES } from '../../content/places';
import { FRIENDSHIP } from '../../content/text/friends';
import { PANEL_NAMES } from '../../content/text/house';
import { SEASON_NAMES } from '../../content/text/names';
import { TRADE } from '../../content/text/road';
import { YEAR_DAYS } from '../../content/time';
import { dayOf, seasonOn } from '../../rules/calendar';
import { buyingPrice, goingRate, lotsHeld, lotSpace, priceAbroad, sellingPrice } from '../../rules/market';
import { cartSpace } from '../../rules/missions';
import type { Inn } from '../../state';
import { useInn } from '../../store';
import { Act, Entry, Pixels } from '../parts';
import { figure, useSay } from '../text';
import './ventures.css';

const CHART = { left: 54, width: 500, height: 150, margin: 14, everyDays: 4 };

/** The last year of prices, over a band of colour for each season. */
function PriceChart({ seed, goods, today }: { seed: number; goods: GoodsId; today: number }): ReactElement {
  const say = useSay();
  const points = useMemo(
    () =>
      Array.from({ length: YEAR_DAYS / CHART.everyDays + 1 }, (_, step) => {
        const day = today - YEAR_DAYS + step * CHART.everyDays;
        const x = CHART.left + (CHART.width * step * CHART.everyDays) / YEAR_DAYS;
        return { x, season: seasonOn(day + YEAR_DAYS), price: goingRate({ seed }, goods, day) };
      }),
    [seed, goods, today],
  );
  const prices = points.map(({ price }) => price);
  const [low, high] = [Math.floor(Math.min(...prices)), Math.ceil(Math.max(...prices))];
  const yOf = (price: number): number =>
    CHART.margin + ((high - price) / (high - low)) * (CHART.height - 2 * CHART.margin);
  const starts = points.filter(({ season }, step) => season !== points[step - 1]?.season);
  const right = CHART.left + CHART.width;
  return (
    <svg
      className="inn-prices"
      width={right + 10}
      height={CHART.height}
      role="img"
      aria-label={say(TRADE.history, { goods: GOODS[goods].name, low, high })}
    >
      {starts.map(({ x, season }) => (
        <rect key={x} className={season} x={x} width={right - x} height={CHART.height} />
      ))}
      {[low, high].map((price) => (
        <text key={price} x={CHART.left - 8} y={yOf(price) + 7} textAnchor="end">
          {figure(price)}
        </text>
      ))}
      <polyline points={points.map(({ x, price }) => `${x},${yOf(price)}`).join(' ')} />
      <circle cx={right} cy={yOf(prices.at(-1)!)} r={7} />
    </svg>
  );
}

function Stall({ inn, goods }: { inn: Inn; goods: GoodsId }): ReactElement {
  const say = useSay();
  const { name, dear } = GOODS[goods];
  const { held, paid } = inn.goods[goods];
  const buyer = PLACE_IDS.find((place) => PLACES[place].wants?.includes(goods))!;
  return (
    <li className="inn-card" aria-label={say(name)}>
      <p className="inn-line">
        <Pixels name={`goods/${goods}`} zoom={3} />
        <b>{say(name)}</b>
        <span className="inn-note">
          {say(TRADE.wanted, { place: PLACES[buyer].name, price: priceAbroad(inn, goods) })}
        </span>
      </p>
      <PriceChart seed={inn.seed} goods={goods} today={dayOf(inn)} />
      <p className="inn-line">
        <small>
          {held > 0
            ? say(TRADE.held, { count: held, each: Math.round(paid / held) })
            : say(TRADE.dear, { season: SEASON_NAMES[dear] })}
        </small>
        <Act command={{ type: 'buyGoods', goods }} price={buyingPrice(inn, goods)}>
          {say(TRADE.buy)}
        </Act>
        <Act command={{ type: 'sellGoods', goods }} price={sellingPrice(inn, goods)}>
          {say(TRADE.sell)}
        </Act>
      </p>
    </li>
  );
}

export function MarketPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  return (
    <>
      <h2>
        {say(PANEL_NAMES.market)}
        <small>{say(TRADE.about, { most: cartSpace(inn) })}</small>
        <small>{say(TRADE.space, { held: lotsHeld(inn), most: lotSpace(inn) })}</small>
      </h2>
      <ul className="inn-stalls">
        {GOODS_IDS.toSorted((a, b) => GOODS[a].price - GOODS[b].price).map((goods) => (
          <Stall key={goods} inn={inn} goods={goods} />
        ))}
      </ul>
      <h3>{say(TRADE.supplies)}</h3>
      <ul className="inn-stalls">
        {SUPPLY_IDS.map((item) => (
          <Entry
            key={item}
            picture={<Pixels name={`item/${item}`} zoom={3} />}
            name={say(ITEMS[item].name)}
            aside={say(FRIENDSHIP.inBag, { count: inn.items[item] ?? 0 })}
            actions={
              <Act command={{ type: 'buySupply', item }} price={ITEMS[item].price}>
                {say(TRADE.buy)}
              </Act>
            }
          >
            <small>{say(ITEMS[item].about!)}</small>
          </Entry>
        ))}
      </ul>
    </>
  );
}
