import type { ReactElement } from 'react';
import { INK, Part, Patch, times, type Box, type Tone } from '../../../../artkit/ink';

interface AwningProps {
  /** The sloping canvas, as wide as its front edge. The scallops hang below it. */
  box: Box;
  stripes: readonly [Tone, Tone];
  count: number;
  ink: number;
}

export function Awning({ box: [left, top, width, height], stripes, count, ink }: AwningProps): ReactElement {
  const inset = height * 0.45;
  const [back, front] = [(width - 2 * inset) / count, width / count];
  return (
    <>
      {times(count, (i) => {
        const { fill, shade } = stripes[i % 2 === 0 ? 0 : 1];
        const [x, y] = [left + i * front, top + height];
        return (
          <g key={i}>
            <Part
              d={`M${left + inset + i * back} ${top}h${back}L${x + front} ${y}H${x}Z`}
              fill={fill}
              ink={ink / 2}
            />
            <Part
              d={`M${x} ${y}h${front}v4c0 ${front * 0.48} ${-front} ${front * 0.48} ${-front} 0Z`}
              fill={shade}
              ink={ink}
            />
          </g>
        );
      })}
      <Patch
        d={`M${left + inset} ${top}H${left + width - inset}l${inset / 3} ${height / 3}H${left + (inset * 2) / 3}Z`}
        fill={INK}
        opacity={0.22}
      />
    </>
  );
}
