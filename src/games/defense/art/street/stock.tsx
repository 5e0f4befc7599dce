import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Part, Patch, Place, taper, type Drawing } from '../../../../artkit/ink';
import { FOODS, type Food } from './colours';

export function Pearl(): ReactElement {
  return (
    <Part d={ellipse(0, 0, 18.5)} fill="#47202a" shade="#b4602c" shadeBy={[-2, -5]} ink={2}>
      <Patch d={ellipse(-3, -6, 12, 10)} fill="#663034" />
      <Patch d={taper([12, 7], [9, 14], [1, 15.5], 1, 3)} fill="#f0a050" />
      <Place at={[-7, -8]} turn={-35}>
        <Patch d={ellipse(0, 0, 5.6, 3.8)} fill="#fff" />
      </Place>
      <Patch d={ellipse(2, -12, 1.7)} fill="#fff" />
    </Part>
  );
}

interface CubeProps {
  top: string;
  left: string;
  right: string;
}

export function Cube({ top, left, right }: CubeProps): ReactElement {
  return (
    <Part
      d="M-19 -9Q-19 -11 -17 -12L-2 -18Q0 -19 2 -18L17 -12Q19 -11 19 -9V10Q19 12 17 13L2 19Q0 20 -2 19L-17 13Q-19 12 -19 10Z"
      fill={left}
      ink={2}
    >
      <Patch d="M0 -3L22 -12V16L0 22Z" fill={right} />
      <Patch d="M-22 -11L0 -22L22 -11L2 -3Q0 -2 -2 -3Z" fill={top} />
      <Line d="M-13 2h0M-7 10h0M-14 9h0M7 6h0M13 1h0M12 10h0" colour="#8a4a2a" width={2.2} opacity={0.4} />
    </Part>
  );
}

function Tofu(): ReactElement {
  return (
    <>
      <Cube top="#fffdf0" left="#ffeab8" right="#e3b784" />
      <Part d={ellipse(-3, -12, 4, 2.2)} fill="#6fd04a" ink={1} />
      <Part d={ellipse(5, -10, 2.8, 1.7)} fill="#6fd04a" ink={1} />
    </>
  );
}

export function RiceGrains(): ReactElement {
  return (
    <>
      <Line
        d="M-15 0l2 -1M-6 5l2 1M3 0l2 1M-14 11l2 1M2 11l2 -1M14 1l1 -2M-8 -11h2"
        colour="#d89ab0"
        width={2}
      />
      <Line
        d="M-7 -1h2M-15 6l2 -1M-6 12h2M3 6l2 -1M14 8l1 -2M2 -12l2 1M10 -13h2"
        colour="#a8647e"
        width={2}
      />
    </>
  );
}

function BloodCake(): ReactElement {
  return (
    <Place turn={-6}>
      <Part d="M-19 -6L-10 -16H16Q19 -16 19 -13V6L10 17H-16Q-19 17 -19 14Z" fill="#5a2040" ink={2}>
        <Patch d="M-21 -6L-10 -18H21L10 -6Z" fill="#923c60" />
        <Patch d="M10 -6L21 -18V8L10 19Z" fill="#38142e" />
        <RiceGrains />
        <Patch d={taper([-17, -6], [-4, -6.5], [10, -6], 1, 2.2)} fill="#ff9fb2" />
      </Part>
    </Place>
  );
}

const ITEMS: Record<Food, ReactElement> = { pearl: <Pearl />, tofu: <Tofu />, bloodCake: <BloodCake /> };

export const drawings: Drawing[] = FOODS.map((food) => ({
  name: `stock/${food}`,
  box: [-28, -28, 56, 56],
  use: 'opening',
  art: <Figure ink={3}>{ITEMS[food]}</Figure>,
}));
