import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Mirrored, Part, Place, times, TONES } from '../../../../../artkit/ink';
import { Expression } from '../props/Expression';
import { BloodCake, MILK_TEA, Pickles, TeaCup } from '../props/dishes';
import { Drop, Flame, Twinkle, WHITE, type Pose } from '../props/flourishes';
import { Chilli, Cube, Leaf } from '../props/ingredients';
import { polar, swoosh } from '../props/shapes';
import { Plate } from '../props/tableware';

/** Stinky tofu that has had one chilli too many. */
export function ExtraChilli(): ReactElement {
  return (
    <Figure>
      <Flame at={[-82, 38]} turn={-22} scale={1.35} />
      <Flame at={[82, 38]} turn={22} scale={[-1.35, 1.35]} />
      <Flame at={[0, 24]} scale={[2.1, 1.62]} />
      <Plate at={[0, 72]} scale={[1.75, 1.25]} />
      <Cube kind="fried" at={[-62, 60]} turn={-8} scale={0.6} />
      <Cube kind="fried" at={[64, 61]} turn={10} scale={0.6} />
      <Part d="M-50 -8L-34 -28H44Q52 -28 52 -20V62L38 82H-42Q-50 82 -50 74Z" fill="#f7ac3a" ink={4}>
        <path d="M-52 -7L-34 -30H56L38 -7Z" fill="#ffd768" />
        <path d="M-52 -7H38V22Q-6 34 -52 22Z" fill="#f5703a" />
        <path d="M38 -7L56 -30V62L38 84Z" fill="#c4682a" />
        <Expression eyes="squeezed" mouth="yell" at={[-6, 31]} scale={1.55} />
      </Part>
      <Pickles at={[2, -27]} scale={1.3} />
      <Chilli at={[-92, 6]} turn={-30} scale={1.1} />
      <Chilli at={[94, 6]} turn={30} scale={[-1.1, 1.1]} />
    </Figure>
  );
}

const TUMBLING_JELLY: Pose[] = [
  { at: [50, -64], turn: 30, scale: 0.44 },
  { at: [20, -82], turn: -20, scale: 0.4 },
  { at: [0, -46], turn: 14, scale: 0.52 },
  { at: [92, 40], turn: 24, scale: 0.44 },
  { at: [62, 84], turn: -14, scale: 0.48 },
];

/** A coconut tips jelly into a delighted cup. */
export function ExtraCoconut(): ReactElement {
  return (
    <Figure>
      <Drop tone={MILK_TEA} at={[-112, -26]} turn={215} scale={1.3} />
      <Drop tone={MILK_TEA} at={[-96, -58]} turn={240} />
      <TeaCup at={[-32, 24]} turn={-9} scale={1.62}>
        <Expression eyes="happy" mouth="grin" at={[0, -1]} scale={0.74} />
      </TeaCup>
      <Place at={[88, -50]} turn={-62}>
        <Part d="M-50 0C-52 70 52 70 50 0Z" fill="#96552e" shade="#5e3024">
          <Line d="M-34 22L-28 32M-14 28L-11 40M8 28L7 40M28 24L24 33" colour={TONES.wood.fill} width={3} />
        </Part>
        <Part d={ellipse(0, 0, 50, 20)} fill={WHITE}>
          <path d={ellipse(0, 0, 38, 12)} fill="#a8dce6" />
        </Part>
      </Place>
      {TUMBLING_JELLY.map((pose, i) => (
        <Cube key={i} kind="jelly" ink={6} {...pose} />
      ))}
      <Twinkle at={[122, 76]} />
      <Twinkle at={[-120, 50]} scale={0.8} />
    </Figure>
  );
}

/** The bouquet's rows from back to front: how many leaves, and how far out they stand. */
const BOUQUET_ROWS = [
  [6, 76],
  [5, 52],
  [3, 27],
] as const;

/** A blood cake wears a whole bouquet, and has locked on. */
export function ExtraCilantro(): ReactElement {
  return (
    <Figure>
      <Place at={[0, 8]}>
        {[-24, 156].map((from) => (
          <Part key={from} d={swoosh(122, from - 14, from + 62, 13)} fill={TONES.lantern.fill} />
        ))}
        <Mirrored>
          <Part d="M140 -2V22L98 10Z" {...TONES.lantern} shadeBy={[0, -6]} />
        </Mirrored>
      </Place>
      <Place turn={8} at={[2, -6]}>
        <BloodCake at={[0, 46]} scale={[1.5, 1.04]}>
          <Expression eyes="fierce" mouth="grin" at={[0, 2]} scale={[0.82, 1.15]} />
        </BloodCake>
        {BOUQUET_ROWS.map(([count, reach]) =>
          times(count, (i) => {
            const turn = (i / (count - 1) - 0.5) * 144;
            return <Leaf key={i} at={polar(turn - 90, reach)} turn={turn} scale={1.75} />;
          }),
        )}
        <Mirrored>
          <Part d="M0 2C14 -16 36 -16 34 2C34 20 14 16 0 2Z" {...TONES.lantern} shadeBy={[-2, -5]} />
        </Mirrored>
        <Part d={ellipse(0, 2, 8)} {...TONES.gold} shadeBy={[-2, -2]} />
      </Place>
    </Figure>
  );
}
