import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { BloodCake, Platter, StinkyTofu, TeaCup } from '../../pictures/props/dishes';

export interface Order {
  rim: Tone;
  paper: string;
  /** Behind the dish on a badge, which is too small for its rim alone to carry the colour. */
  wash: string;
  /** About 110 across, centred on the origin. */
  dish: ReactElement;
}

const BUBBLE =
  'M-30 -63H30Q71 -63 71 -22V10Q71 50 30 50H17L0 66L-17 50H-30Q-71 50 -71 10V-22Q-71 -63 -30 -63Z';
const BUBBLE_PAPER = 'M-29 -52H29Q60 -52 60 -21V9Q60 39 29 39H-29Q-60 39 -60 9V-21Q-60 -52 -29 -52Z';

function Covered(): ReactElement {
  return (
    <>
      <Place at={[-19, 6]} turn={-12}>
        <Part
          d="M0 -36C22 -36 32 -26 32 -6C32 20 16 38 0 38C-16 38 -32 20 -32 -6C-32 -26 -22 -36 0 -36Z"
          fill="#fff"
          shade="#cdbfe0"
          shadeBy={[-5, -4]}
        >
          <Mirrored>
            <Patch d="M5 -4Q12 -20 25 -10Q18 2 5 -4Z" />
            <Patch d={ellipse(19, 10, 6, 4.5)} fill={TONES.lantern.fill} />
          </Mirrored>
          <Line d="M-9 19Q0 27 9 19" width={4} />
        </Part>
      </Place>
      <Place at={[30, -2]} turn={10}>
        <Lettering text="?" size={92} bold={7} ink={3.5} fill="#8a5cf0" />
      </Place>
    </>
  );
}

export const ORDERS: Record<string, Order> = {
  platter: {
    rim: TONES.gold,
    paper: '#fff6dc',
    wash: '#ffe46a',
    dish: (
      <Place at={[0, 1]}>
        <Platter />
      </Place>
    ),
  },
  stinkyTofu: {
    rim: { fill: '#ff4a40', shade: TONES.red.shade },
    paper: '#fff0e6',
    wash: '#ff8478',
    dish: <StinkyTofu />,
  },
  bubbleTea: {
    rim: { fill: '#54d45c', shade: TONES.green.shade },
    paper: '#f0ffdf',
    wash: '#b0f590',
    dish: <TeaCup at={[0, 5]} turn={12} scale={1.04} />,
  },
  bloodCake: {
    rim: { fill: '#4a98ff', shade: TONES.blue.shade },
    paper: '#e8f6ff',
    wash: '#a8d6ff',
    dish: <BloodCake at={[-2, 4]} turn={28} scale={1.04} />,
  },
  covered: {
    rim: { fill: '#9a8cbc', shade: '#665a90' },
    paper: '#e4dcf4',
    wash: '#c8bce4',
    dish: <Covered />,
  },
};

export function OrderBubble({ rim, paper, dish }: Order): ReactElement {
  return (
    <>
      <Figure ink={4}>
        <Part d={BUBBLE} {...rim} shadeBy={[-3, -4]} />
      </Figure>
      <Part d={BUBBLE_PAPER} fill={paper} ink={1.5} />
      <Place at={[1, -7]} scale={0.92}>
        {dish}
      </Place>
    </>
  );
}

export function OrderBadge({ rim, wash, dish }: Order): ReactElement {
  return (
    <>
      <Part d={ellipse(0, 0, 33.5)} {...rim} shadeBy={[-1.5, -2.5]} ink={2.5} />
      <Patch d={ellipse(0, 0, 26)} fill={wash} />
      <Place at={[0, -1]} scale={0.48}>
        {dish}
      </Place>
    </>
  );
}
