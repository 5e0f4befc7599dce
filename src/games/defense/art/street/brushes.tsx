import { useId, type ReactElement } from 'react';
import { Detail, type Box, type Point } from '../../../../artkit/ink';

interface GlowProps {
  at: Point;
  reach: Point;
  colour: string;
  strength: number;
}

/** A pool of light, added to whatever lies under it. */
export function Glow({ at, reach, colour, strength }: GlowProps): ReactElement {
  const id = useId();
  return (
    <Detail>
      <radialGradient id={id}>
        {[1, 0.7, 0.32, 0.09, 0].map((share, i) => (
          <stop key={share} offset={i / 4} stopColor={colour} stopOpacity={strength * share} />
        ))}
      </radialGradient>
      <ellipse
        cx={at[0]}
        cy={at[1]}
        rx={reach[0]}
        ry={reach[1]}
        fill={`url(#${id})`}
        style={{ mixBlendMode: 'screen' }}
      />
    </Detail>
  );
}

interface WashProps {
  box: Box;
  /** Evenly spaced, from top to bottom unless `across`. */
  colours: readonly string[];
  across?: boolean;
}

export function Wash({ box: [x, y, width, height], colours, across = false }: WashProps): ReactElement {
  const id = useId();
  return (
    <Detail>
      <linearGradient id={id} x2={across ? 1 : 0} y2={across ? 0 : 1}>
        {colours.map((colour, i) => (
          <stop key={i} offset={i / (colours.length - 1)} stopColor={colour} />
        ))}
      </linearGradient>
      <rect x={x} y={y} width={width} height={height} fill={`url(#${id})`} />
    </Detail>
  );
}

/** A level streak, pointed at both ends: a glint on water or a line of wood grain. */
export function sliver(x: number, y: number, length: number, thickness: number): string {
  return `M${x - length / 2} ${y}q${length / 2} ${-thickness} ${length} 0q${-length / 2} ${thickness} ${-length} 0Z`;
}
