import { useId, type ReactElement } from 'react';
import { times, type Drawing } from '../../../../artkit/ink';
import { WHITE } from '../pictures/props/flourishes';
import { square } from './sprite';

const STOPS = 12;

function Glow(): ReactElement {
  const gradient = useId();
  return (
    <>
      <radialGradient id={gradient}>
        {/* A cosine falloff has no visible edge and no hot point, however far it is stretched. */}
        {times(STOPS + 1, (i) => (
          <stop
            key={i}
            offset={i / STOPS}
            stopColor={WHITE}
            stopOpacity={(1 + Math.cos((Math.PI * i) / STOPS)) / 2}
          />
        ))}
      </radialGradient>
      <circle r={64} fill={`url(#${gradient})`} />
    </>
  );
}

export const drawings: Drawing[] = [
  { name: 'glow', box: square(64), use: 'picture', quality: 90, art: <Glow /> },
];
