import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { ellipse, LIGHTS, Line, Patch, Place, polygon, times, type Point } from '../../../../artkit/ink';
import { Piece } from '../strokes';

export type Pose = Omit<ComponentProps<typeof Place>, 'children'>;

export const WHITE = '#fffdf6';
export const STEEL = { fill: '#eef6ff', shade: '#9db4dc' };
export const STRAW = { fill: '#f4cc78', shade: '#c8904c' };
export const JADE = { fill: '#2fc4a0', shade: '#17807c' };
export const CHARM = { fill: '#ffe45c', shade: '#f4b434' };

/** Backdrop colours for each kind of card. */
export const HUES = {
  weapon: { dark: '#28446c', mid: '#3c6494', light: '#6c9cc8' },
  spell: { dark: '#3c2078', mid: '#5c34a4', light: '#9060d8' },
  food: { dark: '#d05c20', mid: '#f08430', light: '#ffb858' },
  tool: { dark: '#0c4454', mid: '#146c74', light: '#30a49c' },
  villager: { dark: '#245c38', mid: '#3c8844', light: '#7cbc58' },
};

interface BackdropProps {
  kind: keyof typeof HUES;
  /** Paths filled with the middle and the light colour of the kind. */
  mid: string;
  light: string;
}

export function Backdrop({ kind, mid, light }: BackdropProps): ReactElement {
  return (
    <>
      <Patch d="M-150 -100H150V100H-150Z" fill={HUES[kind].dark} />
      <Patch d={mid} fill={HUES[kind].mid} />
      <Patch d={light} fill={HUES[kind].light} />
    </>
  );
}

/** One path made of `count` pieces. */
export function repeat(count: number, piece: (index: number) => string): string {
  return times(count, piece).join('');
}

export function rays(x: number, y: number, count: number): string {
  const tip = (step: number): Point => [
    x + 300 * Math.sin((step * Math.PI) / count),
    y + 300 * Math.cos((step * Math.PI) / count),
  ];
  return repeat(count, (i) => polygon([[x, y], tip(2 * i), tip(2 * i + 1)]));
}

export function Fire({ children, ...pose }: Pose & { children?: ReactNode }): ReactElement {
  return (
    <Place {...pose}>
      <Piece
        d="M0 44C-48 44 -52 4 -36 -24Q-32 -10 -24 -8C-30 -36 -8 -52 16 -62C6 -42 16 -34 22 -22Q34 -26 36 -40C58 -4 52 44 0 44Z"
        fill="#ff8a2a"
        shade="#ee3b34"
      >
        <Patch
          d="M0 40C-34 40 -36 18 -31 4L-18 8C-20 -14 -12 -28 0 -36C0 -18 12 -14 16 -4L31 -10C40 16 28 40 0 40Z"
          fill={LIGHTS.lightning}
        />
        {children}
      </Piece>
    </Place>
  );
}

export function Puff(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Piece
        d="M-18 12C-34 12 -34 -8 -19 -7C-18 -24 6 -26 10 -11C30 -18 36 12 16 12Q0 20 -18 12Z"
        fill={WHITE}
        shade="#d0c8e8"
      >
        <Line d="M-8 2q-2 -10 7 -9q6 3 1 8" colour="#b0a4d0" width={2} />
      </Piece>
    </Place>
  );
}

export function Coin(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Piece d={ellipse(0, 0, 12)} fill="#ffc23c" shade="#dd7f24" shadeBy={[-2, -2]}>
        <Patch d="M-3.5 -3.5h7v7h-7Z" />
      </Piece>
    </Place>
  );
}
