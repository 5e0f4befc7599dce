import type { ReactElement } from 'react';
import { Line, Place, type Drawing } from '../../../../artkit/ink';
import { LANTERN_WIRES, LANTERNS, type Spot } from '../../content/streetLayout';
import { Glow, Wash } from './brushes';
import { FOODS } from './colours';
import { GhostGate, TempleGate } from './gates';
import { SIGNS, UnlitSign } from './neon';
import { Paving } from './Paving';
import { Shops } from './Shops';
import { Skyline } from './Skyline';
import { Stall } from './Stall';

/** From a lantern's hanging point down to its flame. */
const FLAME_DROP = 26;

/** A wire that sags a little between each pair of spots. */
function wirePath(wire: readonly Spot[]): string {
  return wire
    .map(([x, y], i) => {
      const previous = wire[i - 1];
      return previous ? `Q${(previous[0] + x) / 2} ${(previous[1] + y) / 2 + 4} ${x} ${y}` : `M${x} ${y}`;
    })
    .join('');
}

function Backdrop(): ReactElement {
  return (
    <>
      <Skyline />
      <Paving />
      <Shops />
      <TempleGate />
      <GhostGate />
      {/* Dusk over the far side of the street keeps it behind the ghosts that cross it. */}
      <Wash
        box={[0, 0, 1920, 340]}
        colours={['#1c164000', '#1c164038', '#1c164038', '#1c164038', '#1c164000']}
      />
      <Line d={LANTERN_WIRES.map(wirePath).join('')} colour="#8a5c68" width={2.2} />
      {SIGNS.map((sign) => (
        <Place key={sign.text} at={sign.at}>
          <Glow at={[0, 0]} reach={[sign.width, 100]} colour={sign.colour} strength={0.3} />
          <UnlitSign sign={sign} />
        </Place>
      ))}
      {FOODS.map((food) => (
        <Stall key={food} food={food} />
      ))}
      {LANTERNS.map(([x, y]) => (
        <Glow key={`${x} ${y}`} at={[x, y + FLAME_DROP]} reach={[62, 62]} colour="#ff5a2a" strength={0.5} />
      ))}
    </>
  );
}

export const drawings: Drawing[] = [
  { name: 'backdrop', box: [0, 0, 1920, 1080], use: 'picture', quality: 60, art: <Backdrop /> },
];
