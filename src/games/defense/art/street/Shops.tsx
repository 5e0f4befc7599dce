import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  scatter,
  times,
  type Point,
  type Tone,
} from '../../../../artkit/ink';
import { Awning } from './Awning';
import { Glow, Wash } from './brushes';
import { STONE } from './colours';
import { Onlooker } from './Onlooker';

interface ShopProps {
  at: Point;
  width: number;
  light: string;
  paint: Tone;
  wall: string;
  slogan: string;
  /** What stands behind and on the counter, whose left end is the origin. */
  children: ReactNode;
}

const DIM_CANVAS: Tone = { fill: '#b89ca0', shade: '#866c88' };

function Shop({ at, width, light, paint, wall, slogan, children }: ShopProps): ReactElement {
  return (
    <Place at={at}>
      <Part d={roundRect(0, -72, width, 72, 0)} fill={wall} ink={2.5}>
        <Wash box={[0, -72, width, 72]} colours={[wall, light, light]} />
      </Part>
      {children}
      <Part d={roundRect(0, 2, width, 32, 0)} fill={wall} ink={2.5}>
        <Line d={times(width / 20, (i) => `M${10 + i * 20} 2v32`).join('')} width={1.5} opacity={0.35} />
      </Part>
      <Part d={roundRect(width / 2 - 52, 4, 104, 25, 2)} fill={paint.shade} ink={1.6} />
      <Lettering text={slogan} at={[width / 2, 18]} size={17} spacing={4} fill="#e8c8b0" bold={0.4} />
      <Part d={roundRect(-5, -1, width + 10, 6, 2)} fill={light} ink={2} />
      <Awning box={[-10, -92, width + 20, 24]} stripes={[paint, DIM_CANVAS]} count={11} ink={1.8} />
      <Glow at={[width / 2, -26]} reach={[width * 0.75, 80]} colour={light} strength={0.3} />
    </Place>
  );
}

export function ChickenShop(): ReactElement {
  return (
    <Shop
      at={[474, 255]}
      width={206}
      light="#d9803c"
      paint={{ fill: '#a83048', shade: '#761f40' }}
      wall="#5c2a44"
      slogan="比臉還大"
    >
      {times(4, (i) => (
        <Place key={i} at={[16 + i * 22, -54]} turn={scatter(i, -6, 6)}>
          <Line d="M0 0v12" width={2} />
          <Part
            d="M0 10C12 16 12 38 0 40C-12 38 -11 16 0 10Z"
            fill="#b85c30"
            shade="#7a3430"
            shadeBy={[-3, -3]}
            ink={1.5}
          />
        </Place>
      ))}
      <Onlooker at={[118, 0]} colour="#3c1c38" staring />
      <Onlooker at={[192, 4]} scale={0.72} colour="#3c1c38" staring />
      <Part d={roundRect(144, -18, 36, 18, 3)} {...STONE} shadeBy={[-6, 0]} ink={1.8} />
    </Shop>
  );
}

function JellyShop(): ReactElement {
  return (
    <Shop
      at={[1172, 255]}
      width={250}
      light="#34989c"
      paint={{ fill: '#1f8890', shade: '#175874' }}
      wall="#1e3c60"
      slogan="清涼退火"
    >
      {['#c8c060', '#c86c98', '#70c088', '#d09050'].map((syrup, i) => (
        <g key={syrup}>
          <Part d={roundRect(14 + i * 27, -30, 19, 29, 5)} fill="#88c0c8" ink={1.6}>
            <Patch d={roundRect(14 + i * 27, -22 + (i % 2) * 5, 19, 22, 0)} fill={syrup} />
          </Part>
          <Part d={roundRect(16 + i * 27, -34, 15, 4, 1)} fill={DIM_CANVAS.fill} ink={1.4} />
        </g>
      ))}
      <Onlooker at={[210, 0]} colour="#162848" staring />
      <Part
        d="M132 -16C132 -42 174 -42 174 -16Z"
        fill="#dcc058"
        shade="#b08c40"
        shadeBy={[-5, 0]}
        ink={1.6}
      />
      <Part
        d="M126 -18h54q-3 17 -18 17h-18q-15 0 -18 -17Z"
        fill="#a8c8d8"
        shade="#6890b0"
        shadeBy={[-5, -3]}
        ink={1.6}
      />
      <Part d={ellipse(166, -31, 7)} fill="#a8d070" ink={1.4} />
    </Shop>
  );
}

/** The drum in which joss paper is burnt for the ghosts. */
export function PaperBurner(): ReactElement {
  return (
    <Place at={[1122, 291]}>
      <Part
        d="M-15 -36Q-20 -50 -9 -58Q-8 -50 -3 -50Q-4 -62 6 -70Q5 -56 12 -52Q20 -46 15 -36Z"
        fill="#ffc850"
        shade="#f0682c"
        shadeBy={[0, 8]}
        ink={0}
      />
      <Part d="M-19 -38H19L16 0H-16Z" fill="#9c3040" shade="#661a3c" shadeBy={[-8, 0]} ink={2}>
        <Line d="M-20 -31h40M-20 -7h40" width={1.5} />
        <Line d="M-9 -23v8M0 -23v8M9 -23v8" colour="#ffb040" width={3.5} />
      </Part>
      <Glow at={[0, -44]} reach={[70, 70]} colour="#ff7a2c" strength={0.45} />
    </Place>
  );
}

function ClosedShop(): ReactElement {
  return (
    <Place at={[1824, 176]}>
      <Part d={roundRect(0, 0, 104, 114, 0)} fill="#34386c" ink={2.5}>
        <Line d={times(12, (i) => `M0 ${7 + i * 9}h104`).join('')} width={2} opacity={0.45} />
      </Part>
      <Part d="M46 68l20 20l-20 20l-20 -20Z" fill="#8c2c4c" ink={1.5} />
      <Lettering text="休" at={[46, 88]} size={19} face="serif" fill="#e0b098" />
    </Place>
  );
}

export function Shops(): ReactElement {
  return (
    <>
      <ChickenShop />
      <JellyShop />
      <PaperBurner />
      <ClosedShop />
    </>
  );
}
