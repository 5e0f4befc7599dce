import type { ReactElement, ReactNode } from 'react';
import { Detail, ellipse, INK, Line, Part, Place, polygon, taper, type Point } from '../../../../artkit/ink';

export const TOOTH = '#fffbea';
const TONGUE = { fill: '#ff6486', shade: '#cf3568' };
const SPIRAL_POINTS = 48;

/** A flat marking with no ink of its own. */
export function Mark({ d, fill = INK }: { d: string; fill?: string }): ReactElement {
  return (
    <Detail>
      <path d={d} fill={fill} />
    </Detail>
  );
}

interface EyeProps {
  at: Point;
  size: Point;
  white: string;
  pupil: number;
  look?: Point;
  /** `height` is where its edge crosses the eye, from the centre down. */
  lid?: { fill: string; height: number; turn: number };
}

export function Eye({ at, size, white, pupil, look = [0, 0], lid }: EyeProps): ReactElement {
  const [x, y] = look;
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, ...size)} fill={white} ink={2.6}>
        <Mark d={ellipse(x, y, pupil, pupil * 1.2)} />
        {pupil > 4 && <Mark d={ellipse(x - pupil * 0.35, y - pupil * 0.3, pupil * 0.32)} fill="#fff" />}
        {lid && (
          <Place at={[0, lid.height]} turn={lid.turn}>
            <Part d="M-40 -40H40V0H-40Z" fill={lid.fill} ink={3.5} />
          </Place>
        )}
      </Part>
    </Place>
  );
}

/** Two eyes screwed shut, pointing at each other across the origin. */
export function Wince(): ReactElement {
  return (
    <>
      {[-0.85, 1].map((side) => (
        <Place key={side} scale={[side, Math.abs(side)]}>
          <Mark d={taper([13, 0], [26, -9], [41, -14], 9, 4) + taper([13, 0], [26, 3], [40, 11], 9, 4)} />
        </Place>
      ))}
    </>
  );
}

export function CrossEye({ at, reach }: { at: Point; reach: number }): ReactElement {
  return (
    <Place at={at}>
      {[-1, 1].map((side) => (
        <Mark key={side} d={taper([-side * reach, -reach], [side * 2, -2], [side * reach, reach], 9, 5)} />
      ))}
    </Place>
  );
}

export function SpiralEye({ at, radius, white }: { at: Point; radius: number; white: string }): ReactElement {
  const coil = Array.from({ length: SPIRAL_POINTS }, (_, i): Point => {
    const reach = (radius * i) / SPIRAL_POINTS;
    return [reach * Math.cos(i * 0.31), reach * Math.sin(i * 0.31)];
  });
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, radius)} fill={white}>
        <Line d={polygon(coil).replace('Z', '')} width={3} />
      </Part>
    </Place>
  );
}

/** `tongue` is the centre of the tongue that lies inside it; the children are its teeth. */
export function Mouth(props: { d: string; tongue?: Point; children?: ReactNode }): ReactElement {
  return (
    <Part d={props.d} fill="#38102e">
      {props.tongue && <Mark d={ellipse(...props.tongue, 24, 17)} fill={TONGUE.fill} />}
      {props.children}
    </Part>
  );
}

export function Tooth({ at, width }: { at: Point; width: number }): ReactElement {
  return (
    <Place at={at} scale={[width / 12, 1]}>
      <Part d="M-6 -8H6V14Q6 17 3 17H-3Q-6 17 -6 14Z" fill={TOOTH} ink={1.8} />
    </Place>
  );
}

/** Points down from the origin. */
export function Fang({ width, length }: { width: number; length: number }): ReactElement {
  const [x, y] = [width / 2, length * 0.6];
  return <Part d={`M${-x} 0Q${-x} ${y} 0 ${length}Q${x} ${y} ${x} 0Z`} fill={TOOTH} ink={2.2} />;
}

/** Hangs from the origin, with its tip swung sideways by `swing`. */
export function LollingTongue({ length, swing }: { length: number; swing: number }): ReactElement {
  const d = `M-14 0Q0 -8 14 0C16 ${length / 2} ${swing + 15} ${length} ${swing} ${length}C${swing - 17} ${length} -15 ${length / 2} -14 0Z`;
  return (
    <Part d={d} {...TONGUE} shadeBy={[-5, -4]} ink={2.5}>
      <Mark d={taper([0, 0], [0, length * 0.35], [swing * 0.6, length * 0.65], 4, 1)} fill={TONGUE.shade} />
    </Part>
  );
}
