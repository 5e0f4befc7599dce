import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { Menu } from '../../../../ui/Menu';
import { MAP_SPOTS } from '../../content/markets/mapSpots';
import type { MarketId } from '../../content/night/tour';
import { pictureUrl } from '../../pictures';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import { idsOf } from '../../rules/ruleSet';
import { CounterButton } from '../counter/parts';
import { useText } from '../text';
import { useMoveKeys } from '../useMoveKeys';
import { MarketCard } from './MarketCard';

const MAP = { width: 900, height: 1000 };
const PIN = { radius: 62, postcard: [220, 124] } as const;

interface RouteMapProps {
  rules: ServiceRuleSet;
  route: readonly MarketId[];
  fork: readonly MarketId[];
  onPick: (pick: number) => void;
  onPause?: () => void;
}

function wayThrough(markets: readonly MarketId[]): string {
  return `M${markets.map((id) => MAP_SPOTS[id]!.join(' ')).join('L')}`;
}

function Taiwan({ rules, route, fork, lit, onPick }: RouteMapProps & { lit: MarketId }): ReactElement {
  const t = useText();
  const names = route.map((id) => t(`market.${id}.name`)).join(t('list.separator'));
  const [width, height] = PIN.postcard;
  return (
    <svg
      className="route-island"
      viewBox={`0 0 ${MAP.width} ${MAP.height}`}
      role="img"
      aria-label={t('route.map', { route: names })}
    >
      <clipPath id="route-pin">
        <circle r={PIN.radius} />
      </clipPath>
      <image href={pictureUrl('tour-map')} {...MAP} />
      <rect className="route-frame" {...MAP} />
      <path className="route-way" d={wayThrough(route)} />
      {fork.map((id) => (
        <path
          key={id}
          className={clsx('route-way route-ahead', id === lit && 'route-lit')}
          d={wayThrough([route.at(-1)!, id])}
        />
      ))}
      {idsOf(rules.markets).map((id) => (
        <g
          key={id}
          className={clsx(
            'route-pin',
            route.includes(id) && 'route-been',
            fork.includes(id) && 'route-ahead',
            id === lit && 'route-lit',
          )}
          // A short cut for a pointer: the cards do the same.
          onClick={() => fork.includes(id) && onPick(fork.indexOf(id))}
          transform={`translate(${MAP_SPOTS[id]!.join(' ')}) scale(${id === lit ? 1.25 : 1})`}
        >
          <image
            href={pictureUrl(`market-${id}`)}
            x={-width / 2}
            y={-height / 2}
            {...{ width, height }}
            clipPath="url(#route-pin)"
          />
          <circle r={PIN.radius} />
        </g>
      ))}
    </svg>
  );
}

/** The choice of the next market. */
export function RouteMap({ onPick, onPause, ...props }: RouteMapProps): ReactElement {
  const t = useText();
  const { rules, fork } = props;
  const [lit, setLit] = useState(fork[0]!);
  return (
    <Menu
      label={t('route.title')}
      className="veil route-map"
      interrupts
      directions={useMoveKeys()}
      onBack={onPause}
    >
      <h2 className="signboard">{t('route.title')}</h2>
      <Taiwan {...props} lit={lit} onPick={onPick} />
      {fork.map((id, pick) => (
        <CounterButton
          key={id}
          className="market-card"
          onFocus={() => setLit(id)}
          onClick={() => onPick(pick)}
        >
          <MarketCard id={id} rules={rules} />
        </CounterButton>
      ))}
    </Menu>
  );
}
