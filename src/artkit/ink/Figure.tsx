import { createContext, useContext, useId, type ReactElement, type ReactNode } from 'react';
import { INK } from './palette';
import type { Point } from './paths';

const PART_INK = 3;
const FIGURE_INK = 5.5;

/** True while a figure's children are being drawn as its flat outline. */
const InOutline = createContext(false);

/** Inks once round all the parts inside it, heavier underneath. */
export function Figure({ ink = FIGURE_INK, children }: { ink?: number; children: ReactNode }): ReactElement {
  return (
    <>
      <InOutline value={true}>
        <g fill={INK} stroke={INK} strokeWidth={ink * 2}>
          {children}
          <g transform={`translate(0.5 ${ink * 0.36})`}>{children}</g>
        </g>
      </InOutline>
      {children}
    </>
  );
}

interface PartProps {
  d: string;
  fill: string;
  /** Colour of the hard crescent left uncovered when the lit face moves by `shadeBy`. */
  shade?: string;
  shadeBy?: Point;
  /** Colour of the thin rim light left uncovered when the shape moves by `rimBy`. */
  rim?: string;
  rimBy?: Point;
  ink?: number;
  /** Markings, clipped to the part. */
  children?: ReactNode;
}

/** One inked, shaded shape. */
export function Part(props: PartProps): ReactElement {
  const { d, fill, shade, shadeBy = [-10, -8], rim, rimBy = [-4, 1], ink = PART_INK, children } = props;
  const clip = useId();
  if (useContext(InOutline)) return <path d={d} />;
  return (
    <>
      <path d={d} fill={shade ?? fill} stroke={INK} strokeWidth={ink * 2} paintOrder="stroke" />
      {(shade ?? rim ?? children) !== undefined && (
        <>
          <clipPath id={clip}>
            <path d={d} />
          </clipPath>
          <g clipPath={`url(#${clip})`}>
            {shade && <path d={d} fill={fill} transform={`translate(${shadeBy.join(' ')})`} />}
            {children}
            {rim && <Rim d={d} colour={rim} by={rimBy} />}
          </g>
        </>
      )}
    </>
  );
}

function Rim({ d, colour, by }: { d: string; colour: string; by: Point }): ReactElement {
  const mask = useId();
  return (
    <>
      <mask id={mask}>
        <path d={d} fill="#fff" />
        <path d={d} fill="#000" transform={`translate(${by.join(' ')})`} />
      </mask>
      <path d={d} fill={colour} mask={`url(#${mask})`} />
    </>
  );
}

/** Plain SVG inside a figure that takes no share in its outline: pupils, creases, sweat. */
export function Detail({ children }: { children: ReactNode }): ReactNode {
  return useContext(InOutline) ? null : children;
}

interface PlaceProps {
  at?: Point;
  /** Degrees, clockwise. */
  turn?: number;
  scale?: number | Point;
  /** The point that turning and scaling leave where it is. */
  pivot?: Point;
  children: ReactNode;
}

export function Place({
  at = [0, 0],
  turn = 0,
  scale = 1,
  pivot = [0, 0],
  children,
}: PlaceProps): ReactElement {
  const move = `translate(${at[0] + pivot[0]} ${at[1] + pivot[1]})`;
  const transform = `${move} rotate(${turn}) scale(${String(scale)}) translate(${-pivot[0]} ${-pivot[1]})`;
  return <g transform={transform}>{children}</g>;
}

export function Blur({
  by,
  opacity,
  children,
}: {
  by: number;
  opacity?: number;
  children: ReactNode;
}): ReactElement {
  const filter = useId();
  return (
    <Detail>
      <filter id={filter} x="-60%" y="-60%" width="220%" height="220%" colorInterpolationFilters="sRGB">
        <feGaussianBlur stdDeviation={by} />
      </filter>
      <g filter={`url(#${filter})`} opacity={opacity}>
        {children}
      </g>
    </Detail>
  );
}
