import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  INK,
  LIGHTS,
  Part,
  Place,
  taper,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { OpenHand, RIM } from '../../ghosts/body';
import { HurtFace } from '../../ghosts/ghostFace';
import { Cloud, Drop, LightEdge, WHITE, type Pose } from '../../pictures/props/flourishes';
import { PINK } from '../../vendor/materials';

const COAT: Tone = { fill: '#4a4266', shade: '#2c2446' };
const COAT_SHEEN = '#9a90c8';

function Fur({ d, children }: { d: string; children?: ReactNode }): ReactElement {
  return (
    <Part d={d} {...COAT} shadeBy={[-5, -7]} rim={COAT_SHEEN} rimBy={[2, 3.5]}>
      {children}
    </Part>
  );
}

function DogHead(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Fur d="M0 -30Q4 -58 18 -72Q34 -50 30 -20Z" />
      <Fur d="M-40 -12Q-52 -46 -40 -74Q-14 -60 -4 -32Z">
        <path d="M-34 -26Q-40 -44 -36 -60Q-22 -50 -17 -34Z" fill={PINK.fill} />
      </Fur>
      <Fur d="M-42 -10C-36 -46 26 -48 36 -12Q48 -4 66 -2C76 4 72 18 62 22Q62 40 40 42C10 48 -20 44 -34 30L-50 26L-42 16L-52 8Z">
        <path d={ellipse(-14, -27, 7, 4) + ellipse(22, -27, 5, 3.5)} fill={TONES.wood.fill} />
        <Part d="M-8 12Q26 24 66 16L60 36Q0 46 -8 12Z" fill="#4a1230" ink={2.4} />
      </Fur>
      <Part d="M-24 -20L6 -11C4 10 -28 8 -24 -20Z" fill={WHITE} ink={2}>
        <path d={ellipse(-4, -7, 6.5, 7.5)} fill={INK} />
      </Part>
      <Part d="M17 -11L33 -20C38 0 20 4 17 -11Z" fill={WHITE} ink={2}>
        <path d={ellipse(28, -9, 4.5, 6)} fill={INK} />
      </Part>
      <Part d={ellipse(66, 2, 10, 8)} fill={INK} ink={1}>
        <path d={ellipse(64, -1, 4.5, 2.4)} fill={COAT_SHEEN} />
      </Part>
    </Place>
  );
}

const STRETCHED_GHOST =
  'M-80 -140C-82 -190 -48 -216 -10 -218C8 -220 18 -232 14 -250C38 -240 46 -222 42 -204C64 -186 70 -156 68 -128C68 -70 80 -24 170 -22L250 -20C290 -10 270 34 304 46C256 62 250 20 220 16C60 24 -74 -10 -80 -140Z';

/** Market Dog digs his heels in, and a ghost finds out how far its tail stretches. */
export function MarketDog(): ReactElement {
  return (
    <>
      {/* A black dog would be lost on a dark card without his edge of lamplight. */}
      <LightEdge colour={LIGHTS.warm} width={3.6}>
        <Figure ink={4}>
          <Fur d={taper([-108, 48], [-158, 16], [-122, -24], 19, 6)} />
          <Fur d={taper([-40, 46], [-6, 76], [26, 94], 24, 15) + ellipse(31, 96, 15, 9)} />
          <Fur d="M-70 0C-84 28 -120 24 -122 60C-122 86 -90 88 -66 80C-30 80 -14 54 -20 10Z" />
          <Fur d="M-92 48C-124 40 -134 84 -108 94Q-112 104 -98 104H-72C-62 100 -68 88 -84 88C-70 76 -74 54 -92 48Z" />
          <Fur d="M-62 56Q-50 82 -24 96Q-22 105 -10 105H2C12 100 6 88 -6 86Q-26 72 -34 52" />
          <Part
            d="M-76 8Q-92 -26 -114 -28Q-108 -2 -84 14Q-104 10 -116 20Q-96 32 -76 20Z"
            {...TONES.lantern}
            shadeBy={[0, -4]}
          />
          <Part d="M-82 4L-8 20Q-10 46 -30 66Q-72 50 -82 4Z" {...TONES.lantern} shadeBy={[-4, -6]}>
            <path
              d={ellipse(-58, 36, 3) + ellipse(-34, 52, 3) + ellipse(-42, 40, 3) + ellipse(-23, 40, 3)}
              fill={WHITE}
            />
          </Part>
          <DogHead at={[-42, -16]} turn={-4} scale={1.08} />
        </Figure>
      </LightEdge>
      <Place at={[99, 19]} scale={[-0.5, 0.5]}>
        <Figure ink={8}>
          <Part d={taper([-50, -70], [-84, -60], [-88, -78], 22, 16)} {...TONES.ghost} ink={5} />
          <Part d={STRETCHED_GHOST} {...TONES.ghost} shadeBy={[-16, -10]} rim={RIM} ink={5} />
          <HurtFace />
          <Part
            d={taper([44, -110], [84, -116], [92, -152], 20, 17)}
            {...TONES.ghost}
            shadeBy={[-5, -3]}
            ink={4}
          />
          <OpenHand at={[92, -160]} turn={100} scale={1.2} tone={TONES.ghost} />
        </Figure>
      </Place>
      {/* The fangs go over the tail, so that it is seen to be bitten. */}
      <Part d="M-38 0L-30 17L-22 4L-14 16L-7 4L5 22L14 2Z" fill={WHITE} ink={2.2} />
      <path d={taper([-52, -5], [-20, 8], [22, 0], 3, 7)} fill={INK} />
      <Figure ink={3}>
        <Cloud at={[76, 92]} scale={0.52} />
        <Cloud at={[116, 80]} scale={0.34} />
        <Drop tone={TONES.ghost} at={[136, -92]} turn={-50} scale={0.8} />
      </Figure>
    </>
  );
}
