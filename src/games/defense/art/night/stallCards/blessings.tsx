import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { Omelette } from '../../pictures/props/dishes';
import { Expression } from '../../pictures/props/Expression';
import { Cloud, Flame, Twinkle, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Cube, Dumpling, Pearl, RiceBlock } from '../../pictures/props/ingredients';
import { Lantern } from '../../pictures/props/Lantern';
import { Bowl, Plate } from '../../pictures/props/tableware';
import { STEEL, Tremble } from './props';

const ENVELOPE =
  'M-40 66C-48 30 -74 -10 -72 -48C-70 -76 -30 -92 0 -94C30 -92 70 -76 72 -48C74 -10 48 30 40 66Z';
const DUSK: Tone = { fill: '#e4d4ff', shade: '#a488e4' };
const FUR: Tone = { fill: '#fffdf6', shade: '#dcc8d8' };
const CALICO = '#ff9a38';

function PaperBalloon({ wish, ...pose }: Pose & { wish?: string }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ENVELOPE} fill="#f8503c" shade="#c42440" shadeBy={[-12, 0]} ink={4}>
        <path d={ellipse(-2, 26, 58, 92)} fill="#ff9038" />
        <path d={ellipse(-1, 44, 42, 76)} fill="#ffcc50" />
        <path d={ellipse(0, 62, 28, 50)} fill="#fff2b0" />
        <Mirrored>
          <Line d="M0 -94C60 -70 52 -20 28 66" colour="#c4402c" width={2.2} />
        </Mirrored>
        {wish && <Lettering text={wish} face="serif" size={54} vertical at={[0, -10]} bold={1} />}
      </Part>
      <Part d={ellipse(0, 68, 41, 11)} fill={TONES.wood.fill}>
        <path d={ellipse(0, 68, 35, 7)} fill={LIGHTS.warm} />
      </Part>
      <Flame at={[0, 82]} scale={0.38} />
    </Place>
  );
}

/** A wish for safety rises through the clouds with a dumpling in tow. */
export function SkyLantern(): ReactElement {
  return (
    <Figure>
      <PaperBalloon at={[-121, -34]} turn={-10} scale={0.32} />
      <PaperBalloon at={[120, -14]} turn={8} scale={0.26} />
      <Cloud tone={DUSK} at={[-92, 72]} scale={1.15} />

      <PaperBalloon wish="平安" at={[-6, -10]} turn={-7} scale={1.04} />
      <Part d={taper([42, 56], [66, 44], [82, 54], 4, 4)} fill={TONES.paper.fill} ink={2} />
      <Dumpling at={[98, 76]} turn={-36} scale={0.8}>
        <Expression eyes="happy" mouth="yell" at={[0, 3]} />
      </Dumpling>
      <Twinkle at={[118, -84]} scale={1.2} />
      <Twinkle at={[-112, -88]} scale={0.8} />
    </Figure>
  );
}

function CatHead(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Mirrored>
        <Part d="M16 -38Q32 -62 52 -64Q62 -42 56 -16Z" {...FUR} shadeBy={[-3, 0]}>
          <path d="M28 -38Q38 -52 47 -53Q52 -42 50 -28Z" fill={TONES.red.fill} />
        </Part>
      </Mirrored>
      <Part d="M-64 6C-64 -60 64 -60 64 6C64 58 -64 58 -64 6Z" {...FUR} shadeBy={[-7, -6]}>
        <path d={ellipse(-42, -36, 28, 22)} fill={CALICO} />
        <Mirrored>
          <Line d="M15 -2Q26 -18 38 -2" width={5} />
          <path d={ellipse(38, 14, 10, 6)} fill="#ffb0b0" />
          <Line d="M46 6L64 2M47 16L64 19" width={2.4} />
        </Mirrored>
        <Part d="M-11 18L0 13L11 18C10 38 -10 38 -11 18Z" fill="#ff6a80" ink={2} />
        <Line d="M-19 13Q-10 24 0 11Q10 24 19 13" width={3.4} />
        <Part d="M-6 3H6L0 10Z" fill={TONES.red.fill} ink={1.6} />
      </Part>
    </Place>
  );
}

/** It beckons, and it rains supper. */
export function LuckyCat(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[-14, 0]}>
          <Part d={roundRect(-84, 84, 168, 22, 11)} {...TONES.boss} shadeBy={[-5, -7]} />
          <Part d={taper([36, 34], [92, 14], [84, -46], 36, 34)} {...FUR} shadeBy={[-7, -3]}>
            <path d={ellipse(92, 2, 18, 14)} fill={CALICO} />
          </Part>
          <Part d={ellipse(84, -52, 22, 20)} {...FUR} shadeBy={[-4, -4]}>
            <path
              d={ellipse(84, -46, 9, 7) + ellipse(73, -56, 4) + ellipse(84, -61, 4) + ellipse(95, -56, 4)}
              fill="#ff8098"
            />
          </Part>
          <Part d="M-44 0C-76 40 -70 92 -40 92H40C70 92 76 40 44 0Z" {...FUR} shadeBy={[-12, -4]} />
          <Mirrored>
            <Part d={ellipse(42, 86, 21, 12)} {...FUR} shadeBy={[0, -4]}>
              <Line d="M36 88V98M47 88V98" width={2.2} />
            </Part>
          </Mirrored>
          <Part d={taper([-46, 4], [0, 30], [46, 2], 14, 14)} {...TONES.lantern} shadeBy={[0, -4]} />
          <CatHead at={[-4, -38]} turn={-6} />
          <Place at={[-4, 58]} turn={12}>
            <Part d={roundRect(-27, -34, 54, 70, 24)} {...TONES.gold} shadeBy={[-5, -5]}>
              <Lettering text="食" face="serif" size={40} fill={TONES.lantern.shade} bold={1} />
            </Part>
          </Place>
          <Part d={taper([-54, 32], [-54, 56], [-32, 54], 24, 22)} {...FUR} shadeBy={[-2, -5]} />
        </Place>
        <Cube kind="tofu" at={[-122, -56]} turn={-18} scale={0.62} />
        <Pearl at={[-122, 8]} r={15} />
        <RiceBlock at={[116, 66]} turn={18} scale={0.66} />
        <Twinkle at={[126, 10]} />
        <Twinkle at={[-124, 62]} scale={0.9} />
      </Figure>
      <Tremble at={[102, -70]} turn={-30} />
    </>
  );
}

const TENT_STRIPES = 9;
const TENT_COLOURS = [
  TONES.blue,
  { fill: WHITE, shade: '#c5c2e6' },
  TONES.lantern,
  { fill: WHITE, shade: '#c5c2e6' },
];

function Tent(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d={roundRect(124, -62, 8, 164, 3)} {...STEEL} shadeBy={[-3, 0]} />
      </Mirrored>
      {times(TENT_STRIPES, (i) => {
        const left = (i - TENT_STRIPES / 2) * 32;
        const ridge = (x: number): string => `${x * 0.7} ${-108 + (x / 42) ** 2}`;
        const { fill, shade } = TENT_COLOURS[i % TENT_COLOURS.length] ?? TONES.blue;
        return (
          <Part
            key={i}
            d={`M${ridge(left)}L${ridge(left + 32)}L${left + 32} -68c0 20 -32 20 -32 0Z`}
            fill={fill}
            ink={2}
          >
            <path d={`M${left} -68h32v20h-32Z`} fill={shade} />
          </Part>
        );
      })}
    </>
  );
}

/** A roadside feast: one course after another on a round red table. */
export function Banquet(): ReactElement {
  return (
    <Figure>
      <Tent />
      <Mirrored>
        <Lantern at={[104, -28]} turn={-6} scale={0.66} />
      </Mirrored>
      <Part
        d="M-102 42L-108 88Q-90 102 -72 96Q-54 108 -36 102Q0 112 36 102Q54 108 72 96Q90 102 108 88L102 42Z"
        fill="#c82440"
        shade="#8c1838"
        shadeBy={[-12, -4]}
      >
        <Line d="M-70 66L-72 96M-35 72L-36 102M35 72L36 102M70 66L72 96" colour="#8c1838" width={3} />
      </Part>
      <Part d={ellipse(0, 42, 104, 36)} fill="#ff4c40" shade={TONES.gold.fill} shadeBy={[0, -5]} />
      <Bowl glaze="blue" at={[0, 4]} scale={0.86}>
        <Dumpling at={[0, -20]} scale={1.1}>
          <Expression eyes="happy" mouth="grin" at={[0, 3]} />
        </Dumpling>
      </Bowl>
      <Plate at={[-62, 42]} scale={0.6} />
      <Cube kind="fried" at={[-72, 28]} turn={-8} scale={0.42} />
      <Cube kind="fried" at={[-50, 32]} turn={8} scale={0.42} />
      <Plate at={[62, 42]} scale={0.6} />
      <Omelette at={[62, 36]} scale={[0.58, 0.36]} />
      <Plate at={[0, 60]} scale={0.52} />
      {[-14, 14, 0].map((x) => (
        <Pearl key={x} at={[x, 54]} r={8} ink={2} />
      ))}
    </Figure>
  );
}
