import type { ReactElement } from 'react';
import { Figure, Place, TONES, type Drawing, type Point } from '../../../../artkit/ink';
import { Lantern } from './props/Lantern';
import { BloodCake, Omelette, Platter, StinkyTofu, TeaCup } from './props/dishes';
import { LightEdge } from './props/flourishes';
import { Cube, Pearl, RiceBlock } from './props/ingredients';
import { Plate } from './props/tableware';

const FOOD_DENSITY = 0.6;
const DISH_DENSITY = 0.7;
const PEARL_HEAP: Point[] = [
  [1, -19],
  [-20, 6],
  [21, 5],
  [1, 19],
];

function icon(name: string, density: number, art: ReactElement): Drawing {
  return { name, box: [-80, -80, 160, 160], use: 'picture', density, art };
}

function food(name: string, art: ReactElement): Drawing {
  return icon(
    `food-${name}`,
    FOOD_DENSITY,
    <LightEdge colour={TONES.paper.fill} width={4}>
      <Place scale={1.56} at={[0, -1]}>
        <Figure ink={4.4}>{art}</Figure>
      </Place>
    </LightEdge>,
  );
}

function dish(name: string, art: ReactElement): Drawing {
  return icon(
    `dish-${name}`,
    DISH_DENSITY,
    <LightEdge colour={TONES.paper.fill} width={3.5}>
      <Place scale={1.17}>
        <Figure ink={4.4}>{art}</Figure>
      </Place>
    </LightEdge>,
  );
}

export const drawings: Drawing[] = [
  food(
    'pearl',
    <>
      {PEARL_HEAP.map((at, i) => (
        <Pearl key={i} at={at} r={18} />
      ))}
    </>,
  ),
  food('tofu', <Cube kind="tofu" scale={1.05} />),
  food('bloodCake', <RiceBlock turn={-10} scale={0.96} />),
  dish('platter', <Platter />),
  dish('stinkyTofu', <StinkyTofu />),
  dish('bubbleTea', <TeaCup at={[0, 5]} turn={9} scale={1.04} />),
  dish('bloodCake', <BloodCake at={[-4, 4]} turn={30} scale={0.92} />),
  dish(
    'omelette',
    <>
      <Plate at={[0, 8]} depth={43} />
      <Omelette at={[0, -1]} scale={[1.04, 0.9]} />
    </>,
  ),
  icon('lantern', DISH_DENSITY, <Lantern at={[0, -8]} scale={1.88} />),
  icon(
    'lantern-out',
    DISH_DENSITY,
    <LightEdge colour="#7a68a0">
      <Lantern out at={[0, -8]} scale={1.88} />
    </LightEdge>,
  ),
];
