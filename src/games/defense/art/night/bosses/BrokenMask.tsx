import { useId, type ReactElement, type ReactNode } from 'react';
import { Figure, Mirrored, Part, Place, sway, TONES } from '../../../../../artkit/ink';
import { Mark } from '../../bosses/anatomy';
import { brush } from '../../pictures/props/shapes';

const CRACK = 'M14 -130L10 -62L-8 -40L12 -20L-6 2L10 22L-8 44L4 64L0 130';
const CORD = brush((along) => [30 + along * 88, 6 + along * 30 + 12 * sway(along * 1.6)], 9);
const HINGE = [0, 70] as const;

function Half({ side, children }: { side: number; children: ReactNode }): ReactElement {
  const clip = useId();
  return (
    <Place turn={side * 3.5} pivot={HINGE}>
      <clipPath id={clip}>
        <path d={`${CRACK}H${side * 130}V-130Z`} />
      </clipPath>
      <g clipPath={`url(#${clip})`}>{children}</g>
    </Place>
  );
}

/** A mask that has split from the brow down and snapped its cord. */
export function BrokenMask({ children }: { children: ReactNode }): ReactElement {
  return (
    <Place scale={0.92}>
      <Figure>
        <Mirrored>
          <Part d={CORD} {...TONES.lantern} shadeBy={[-2, -2]} ink={2} />
        </Mirrored>
        <Half side={-1}>{children}</Half>
        <Half side={1}>{children}</Half>
        <Mark d="M-10 -40L-26 -44L-32 -34M12 22L28 28L32 40M28 28L40 22" width={2.6} />
      </Figure>
    </Place>
  );
}
