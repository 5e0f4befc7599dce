import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { STAGE } from '../../../../platform/viewport';
import type { Street } from '../../content/street';
import type { MarketId } from '../../content/night/tour';
import { marketBackdrop, pictureUrl } from '../../pictures';
import type { Spot } from '../../rules/entities';
import type { PlacedCart, ServiceRuleSet } from '../../rules/night/service/run';
import { reachOf } from './carts';
import './plan.css';

/** Places an element on the drawing, at a spot of the street. */
export function placeOn({ top, bottom, right }: Street, { x, y }: Spot): CSSProperties {
  return { left: `${(100 * x) / right}%`, top: `${(100 * (y - top)) / (bottom - top)}%` };
}

export interface Reaching {
  cart: PlacedCart;
  spot: number;
  /** It is the one that he is looking at. */
  lit: boolean;
}

function ReachShape({ rules, cart, spot, lit }: Reaching & { rules: ServiceRuleSet }): ReactElement {
  const reach = reachOf(rules, cart);
  const { x, y } = rules.service.counter.spots[spot]!;
  const className = clsx('reach', lit && 'lit');
  if ('radius' in reach) return <circle className={className} cx={x} cy={y} r={reach.radius} />;
  const height = (2 * reach.rows + 1) * rules.street.rowHeight;
  return <rect className={className} x={x} y={y - height / 2} width={reach.length} height={height} rx={24} />;
}

interface StreetDrawingProps {
  rules: ServiceRuleSet;
  market: MarketId;
  /** The x at which each band begins. */
  edges: readonly number[];
  reaches: readonly Reaching[];
}

/** The street with its bands and its mist. It fills its parent. */
export function StreetDrawing({ rules, market, edges, reaches }: StreetDrawingProps): ReactElement {
  const { top, bottom, right, boxFront } = rules.street;
  const { mist } = rules.service;
  const bands = edges.map((to, index) => ({ from: edges[index + 1] ?? boxFront, to }));
  const height = bottom - top;
  return (
    <div className="street-drawing" aria-hidden>
      <svg viewBox={`0 ${top} ${right} ${height}`} preserveAspectRatio="none">
        <image href={pictureUrl(marketBackdrop(market))} {...STAGE} />
        {bands.map(({ from, to }, index) => (
          <g key={to} className={`band pays-${index + 1}`}>
            <rect x={from} y={top} width={to - from} height={height} />
            <path d={`M${to} ${top}v${height}`} />
          </g>
        ))}
        {reaches.map((reaching) => (
          <ReachShape key={`${reaching.spot} ${reaching.lit}`} rules={rules} {...reaching} />
        ))}
      </svg>
      <i className="gate-mist" style={{ left: `${(100 * mist.x) / right}%` }} />
      {bands.map(({ from, to }, index) => (
        <b key={to} className={`band pays-${index + 1}`} style={{ left: `${(50 * (from + to)) / right}%` }}>
          {`×${index + 1}`}
        </b>
      ))}
      <img className="gate-guest" src={pictureUrl('portrait-diner')} alt="" />
    </div>
  );
}
