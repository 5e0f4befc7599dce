import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  TONES,
  type Box,
  type Drawing,
  type Tone,
} from '../../../../artkit/ink';
import { CRATE_COUNT, CRATE_SLOTS } from '../../content/streetLayout';
import { sliver } from './brushes';
import { DARK_WOOD, FOODS, LIVERY, PALE_WOOD, WOOD_SEAM, type Food } from './colours';
import { Gingham, SlotMarks } from './StockBed';

const CRATE_BOX: Box = [-84, -124, 168, 252];
const PLANKS = [
  'M-26 -7H20L14 -3L28 0L17 3L22 7H-26Z',
  'M-20 -6L-12 -2L-22 2L-14 6H12L22 1L13 -1L17 -6Z',
  'M-17 1L-6 -5L18 -3L8 1L12 5Z',
] as const;

function Shield({ paint }: { paint: Tone }): ReactElement {
  return (
    <>
      <Part
        d="M0 -37Q19 -27 36 -31C38 10 24 28 0 40C-24 28 -38 10 -36 -31Q-19 -27 0 -37Z"
        {...TONES.gold}
        shadeBy={[-3, -3]}
      />
      <Part
        d="M0 -29Q16 -22 29 -23C29 8 19 22 0 32C-19 22 -29 8 -29 -23Q-16 -22 0 -29Z"
        fill={paint.fill}
        ink={1.6}
      >
        <Patch d="M0 -32H32V34H0Z" fill={paint.shade} />
        <Patch d="M-24 -18L-15 -19Q-22 -8 -21 6Q-25 -5 -24 -18Z" fill="#fff" opacity={0.5} />
      </Part>
    </>
  );
}

function WholeCrate({ food }: { food: Food }): ReactElement {
  const { paint } = LIVERY[food];
  return (
    <Figure ink={4.5}>
      <Part
        d="M-50 -108H50Q54 -108 54 -104L60 30H-60L-54 -104Q-54 -108 -50 -108Z"
        {...PALE_WOOD}
        shadeBy={[-3, 0]}
      />
      <Part d="M-46 -101H46L52 28H-52Z" fill={LIVERY[food].cloth} ink={2}>
        <Gingham box={[-54, -102, 108, 130]} />
        <Patch d="M-54 -102H54V-95H-41L-46 28H-54Z" fill={paint.shade} opacity={0.45} />
        <SlotMarks slots={CRATE_SLOTS} colour={paint.shade} />
      </Part>
      <Part d={roundRect(-58, 27, 116, 75, 4)} {...TONES.wood} shadeBy={[-5, -5]}>
        <Patch d="M-58 27H58V32H-58Z" fill={PALE_WOOD.fill} />
        <Line d="M-60 52H60M-60 77H60" colour={WOOD_SEAM} width={2.5} />
        <Patch
          d={sliver(-26, 90, 36, 3) + sliver(30, 86, 26, 3) + sliver(-34, 64, 20, 3)}
          fill={TONES.wood.shade}
        />
      </Part>
      {[-60, 45].map((x) => (
        <Part key={x} d={roundRect(x, 23, 15, 83, 3)} {...PALE_WOOD} shadeBy={[-4, -4]}>
          <Line d={`M${x + 7} 33h0m0 62h0`} width={4.6} />
        </Part>
      ))}
      <Place at={CRATE_COUNT}>
        <Shield paint={paint} />
      </Place>
    </Figure>
  );
}

function Plank({ d, tone }: { d: string; tone: Tone }): ReactElement {
  return (
    <Part d={d} {...tone} shadeBy={[0, -3]} ink={2}>
      <Patch d={sliver(0, -1, 22, 2)} fill={tone.shade} />
      <Patch d={ellipse(-20, -1, 1.7)} fill={WOOD_SEAM} />
    </Part>
  );
}

function BrokenCrate({ food }: { food: Food }): ReactElement {
  const { paint, cloth } = LIVERY[food];
  return (
    <>
      <Figure ink={3.5}>
        <Part d="M-56 96V62L-52 68L-48 56L-43 67V96Z" {...DARK_WOOD} shadeBy={[-4, 0]} ink={2} />
        <Part d="M-40 84Q-26 62 -4 70Q20 60 42 80L50 100L34 97L26 106L8 100L-44 100Z" fill={cloth} ink={2}>
          <Gingham box={[-54, 60, 108, 50]} />
        </Part>
        <Place at={[26, 78]} turn={196} scale={1.15}>
          <Plank d={PLANKS[0]} tone={DARK_WOOD} />
        </Place>
        <Place at={[-18, 78]} turn={-17} scale={1.2}>
          <Plank d={PLANKS[1]} tone={TONES.wood} />
        </Place>
        <Place at={[-28, 97]} turn={5} scale={1.15}>
          <Plank d={PLANKS[0]} tone={PALE_WOOD} />
        </Place>
        <Place at={[16, 90]} turn={62} scale={[0.48, 0.56]}>
          <Shield paint={paint} />
          <Line d="M4 -34L-7 -14L8 -3L-6 13L2 36" width={6} />
        </Place>
      </Figure>
      <Place at={[48, 106]} turn={-14} scale={0.7}>
        <Plank d={PLANKS[2]} tone={TONES.wood} />
      </Place>
    </>
  );
}

export const drawings: Drawing[] = [
  ...FOODS.flatMap((food): Drawing[] => [
    { name: `crate/${food}/whole`, box: CRATE_BOX, use: 'opening', art: <WholeCrate food={food} /> },
    { name: `crate/${food}/broken`, box: CRATE_BOX, use: 'opening', art: <BrokenCrate food={food} /> },
  ]),
  ...PLANKS.map((d, i): Drawing => ({
    name: `crate/plank/${i}`,
    box: [-36, -16, 72, 32],
    use: 'opening',
    art: (
      <Figure ink={3}>
        <Plank d={d} tone={i === 1 ? TONES.wood : PALE_WOOD} />
      </Figure>
    ),
  })),
];
