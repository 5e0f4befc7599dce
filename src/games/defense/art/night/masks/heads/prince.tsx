import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Part,
  Place,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { BothSides, Pupil } from '../../../vendor/masks/features';
import { JADE, Lit, Paint, THROAT, TONGUE } from '../../../vendor/materials';
import type { Mask } from './mask';
import { Jewel, PEACH, Pompom, RAVEN, RAVEN_SHEEN, ROUGE } from './trimmings';

/** The flags of the armies he commands, with the tip of each pole and its lean in degrees. */
const FLAGS: readonly { tip: Point; turn: number; tone: Tone }[] = [
  { tip: [54, -124], turn: 16, tone: JADE },
  { tip: [-58, -128], turn: -10, tone: TONES.blue },
  { tip: [-110, -84], turn: -32, tone: TONES.lantern },
  { tip: [-124, -22], turn: -56, tone: JADE },
];

function Trail(): ReactElement {
  return (
    <>
      {FLAGS.map(({ tip, turn, tone }) => (
        <Place key={turn} at={tip} turn={turn} scale={[turn > 0 ? -1 : 1, 1]}>
          <Part d="M0 4C-16 12 -30 4 -54 14C-36 24 -26 44 0 54Z" fill={LIGHTS.warm}>
            <Paint d="M2 9C-12 17 -26 11 -41 16C-28 25 -20 40 2 49Z" fill={tone.fill} />
            <Paint d={ellipse(-13, 26, 5.5)} fill={TONES.paper.fill} />
          </Part>
          <Part d={taper([0, 100], [0, 50], [0, 0], 4, 4)} fill={TONES.gold.fill} ink={2} />
          <Jewel at={[0, 0]} radius={4.5} tone={TONES.gold} />
        </Place>
      ))}
    </>
  );
}

function Face(): ReactElement {
  const plate =
    'M-68 -36C-50 -64 32 -64 52 -36C58 -24 58 -12 59 -2C72 38 38 60 -5 60C-54 60 -90 38 -75 -2C-75 -14 -74 -26 -68 -36Z';
  return (
    <Lit d={plate} {...PEACH} shadeBy={[-7, -7]}>
      <BothSides>
        <Paint d={ellipse(-53, 25, 16, 12)} fill={ROUGE} />
        <Paint d={ellipse(-58, 21, 4, 2.6)} fill="#fff" />
        <Part d="M-50 6C-52 -18 -18 -20 -16 7Q-33 12 -50 6Z" fill="#fff" ink={1.8} />
        <Paint d="M-53 5C-52 -21 -18 -22 -14 4C-22 -16 -46 -15 -50 5Z" />
        <Paint d={taper([-54, -24], [-38, -31], [-20, -21], 2.5, 7)} />
        <Line d="M-36 23Q-33 19 -28 19" width={2.4} />
      </BothSides>
      <Pupil at={[-30, -2]} radius={9} />
      <Pupil at={[27, -2]} radius={8} />
      <Paint d={ellipse(0, -20, 4.6)} fill={TONES.lantern.fill} />
      <Line d="M-6 12Q1 18 7 12" colour="#c8604e" width={3.2} />
      <Part d="M-31 23Q-2 31 25 23C21 42 10 49 -2 49C-16 49 -27 42 -31 23Z" fill={THROAT} ink={2.4}>
        <Paint d={ellipse(-1, 49, 15, 10)} fill={TONGUE} />
        <Paint d="M-32 20H26V29Q-2 38 -32 29Z" fill="#fff" />
      </Part>
    </Lit>
  );
}

function Helmet(): ReactElement {
  return (
    <>
      <Lit d="M-72 -34C-70 -92 52 -92 56 -34Z" {...TONES.gold} shadeBy={[-10, -4]}>
        <Line d={`M-60 -58${'a8 8 0 0 1 16 0'.repeat(7)}`} colour={TONES.gold.shade} width={2.4} />
      </Lit>
      <BothSides>
        <Lit
          d="M0 -36C-20 -44 -52 -42 -64 -24Q-68 -8 -80 -8C-86 -30 -72 -50 -50 -54Q-24 -58 0 -50Z"
          {...TONES.lantern}
        >
          <Line d="M-20 -47h.1M-35 -47h.1M-50 -44h.1M-63 -37h.1M-73 -25h.1" colour="#fff" width={6} />
        </Lit>
      </BothSides>
      <Pompom at={[-2, -98]} radius={11} tone={TONES.lantern} />
      <Lit
        d="M0 -31C-26 -38 -28 -58 -22 -72L-13 -65Q-12 -80 -1 -90Q10 -80 11 -65L19 -72C25 -58 22 -38 0 -31Z"
        {...TONES.gold}
      />
      <Jewel at={[-1, -53]} radius={10} tone={JADE} />
    </>
  );
}

function Head(): ReactElement {
  return (
    <>
      <BothSides>
        <Lit d={ellipse(-64, -72, 22, 21)} {...RAVEN}>
          <Line d="M-77 -72Q-75 -85 -61 -85M-67 -71Q-65 -77 -59 -77" colour={RAVEN_SHEEN} width={3} />
        </Lit>
        <Part d={taper([-78, -52], [-56, -54], [-44, -76], 10, 10)} {...TONES.gold} shadeBy={[-2, -3]} />
      </BothSides>
      <Lit d={ellipse(-79, 10, 11, 15)} {...PEACH} />
      <Line d="M-79 3Q-86 10 -80 16" width={2.4} />
      <Face />
      <Helmet />
    </>
  );
}

/** 三太子, the Third Prince, as the big-headed puppet that dances through processions. */
export const prince: Mask = { Head, Trail, icon: { at: [10, 21], scale: 0.92 } };
