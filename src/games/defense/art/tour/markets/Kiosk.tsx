import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Part,
  Place,
  roundRect,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Wash } from '../../street/brushes';
import { STEEL } from '../../street/colours';
import { Onlooker } from '../../street/Onlooker';
import { joined, rect } from './shapes';

const HEADWEAR = [
  { d: 'M-12 -38Q0 -54 12 -39Q0 -43 -12 -38l-6 5l1 -8Z', fill: '#e8483c' },
  { d: 'M-11 -40l-1 -10q12 -5 24 0l-1 10Z', fill: '#f4e4d0' },
  { d: 'M-12 -38C-12 -52 10 -52 11 -41l9 3Z', fill: '#4890d8' },
  { d: `M-13 -32C-16 -52 14 -52 12 -37Q2 -44 -13 -32Z${ellipse(-10, -47, 5)}`, fill: '#c8c0d0' },
  { d: 'M-19 -37L0 -52L19 -37Z', fill: '#e8c070' },
] as const;

/** Head and shoulders behind a counter, startled by the ghosts. */
function Cook({ x, look }: { x: number; look: number }): ReactElement {
  return (
    <Place at={[x, 0]} scale={0.88}>
      <Onlooker at={[0, 0]} colour="#38182c" staring />
      <Part {...(HEADWEAR[look % HEADWEAR.length] ?? HEADWEAR[0])} ink={1.2} />
    </Place>
  );
}

interface KioskProps {
  /** The left end of the counter, which is the children's origin. */
  at: Point;
  width: number;
  light: string;
  front: Tone;
  cookAt: number;
  slogan?: string;
  children: ReactNode;
}

/** A lit counter on the far side of the street. Each market gives it a roof of its own. */
export function Kiosk({ at, width, light, front, cookAt, slogan, children }: KioskProps): ReactElement {
  return (
    <Place at={at}>
      <Part d={rect(0, -58, width, 58)} fill={light} ink={2}>
        <Wash box={[0, -58, width, 50]} colours={[front.shade, light, light]} />
        <Line d={joined(width / 18, (i) => `M${9 + i * 18} -58V0`)} width={1.2} opacity={0.14} />
      </Part>
      <Cook x={cookAt} look={Math.floor(at[0] / 87)} />
      {children}
      <Part d={rect(0, 2, width, 21)} {...front} shadeBy={[0, -5]} ink={2} />
      {slogan && (
        <Lettering text={slogan} at={[width / 2, 13]} size={14} spacing={4} fill="#f8e0c0" bold={0.5} />
      )}
      <Part d={roundRect(-3, -1, width + 6, 4, 1)} fill="#e8c8a0" ink={1.6} />
    </Place>
  );
}

export function Pot({ x, broth }: { x: number; broth: string }): ReactElement {
  return (
    <Place at={[x, 0]}>
      <Line d="M-24 -14h48" width={4} />
      <Part d="M-20 -20h40v15q0 5 -6 5h-28q-6 0 -6 -5Z" {...STEEL} shadeBy={[-9, 0]} ink={1.6} />
      <Part d={ellipse(0, -20, 20, 4.5)} fill={broth} ink={1.6} />
      <Line d="M6 -21l12 -16" width={2.6} />
    </Place>
  );
}

export function Bowl({ x, food }: { x: number; food: string }): ReactElement {
  return (
    <Place at={[x, -1]}>
      <Part d="M-9 -10C-9 -23 9 -23 9 -10Z" fill={food} ink={1.3} />
      <Part d="M-11 -11h22q-2 11 -11 11t-11 -11Z" fill="#f4f0e8" ink={1.4} />
      <Line d="M-7 -7h14" colour="#3868c0" width={1.6} />
    </Place>
  );
}
