import type { ReactElement } from 'react';
import { ellipse, Lettering, Line, Mirrored, Patch, Place, star, taper } from '../../../../artkit/ink';
import { glint } from '../strokes';
import { Arm } from './parts/body';
import { Head, type HeroHeadProps } from './parts/Head';
import { Flame, Hall, Lantern, Rays, Sky } from './parts/scenery';
import { Inked, puff, Shape } from './parts/shapes';
import { BLACK, GOLD, JADE, PAPER, RED, SKIN, STRAW, WHITE, WOOD, YELLOW } from './parts/tones';

function WatchHead({ mood, children, ...pose }: HeroHeadProps): ReactElement {
  return (
    <Place {...pose}>
      <Shape d={puff(-37, -10, 10, 6) + puff(37, -12, 7, 6)} tone={WHITE} depth={2} />
      <Head mood={mood} jaw="plump">
        <Line d="M-8 -31Q4 -34 16 -31" colour={SKIN.shade} width={2.2} />
      </Head>
      <Place at={[4, 0]}>
        <Mirrored>
          <Place at={[16, -17]} turn={mood.brows === 'fierce' ? -20 : 14}>
            <Shape d="M-11 3Q-10 -8 4 -6L16 -2L11 1L14 5Z" tone={WHITE} depth={1} />
          </Place>
          <Shape d="M0 12Q18 8 26 20Q32 24 38 20Q32 34 16 27Q6 24 0 20Z" tone={WHITE} depth={2} />
        </Mirrored>
        <Shape d={ellipse(1, 10, 8.5, 7.5)} tone={{ fill: '#ff8a70', shade: '#e05a54' }} depth={2} />
      </Place>
      {children}
    </Place>
  );
}

export function LampCarrier(): ReactElement {
  return (
    <>
      <Sky fill="#20306c" />
      <Patch d={ellipse(66, -6, 112)} fill="#2e4890" />
      <Patch d={ellipse(66, -6, 72)} fill="#5474b8" />
      <Patch d={ellipse(68, -6, 42)} fill="#ffe8a0" />
      <Inked>
        <Arm joints={[-20, 58, 26, 80, 62, 56]} width={20} sleeve={JADE} cuff={PAPER} />
        <Shape d="M-108 108C-116 40 -80 14 -44 24Q-2 40 -6 108Z" tone={JADE} depth={8}>
          <Shape d="M-44 20L-40 110H-22L-24 20Z" tone={WHITE} />
        </Shape>
        <Shape d="M54 44Q66 40 64 30H74Q72 40 84 44Z" tone={GOLD} depth={2} />
        <Shape d="M42 16H96Q92 34 69 34Q46 34 42 16Z" tone={GOLD} />
        <Flame at={[69, 14]} scale={0.58} />
        <WatchHead
          at={[-34, -12]}
          turn={10}
          scale={1.15}
          mood={{ eyes: 'round', brows: 'raised', mouth: 'oh', look: [4, -1] }}
        >
          <Line d="M-2 -38Q-8 -52 2 -54M6 -38Q8 -50 16 -48" colour={WHITE.fill} width={2.2} />
        </WatchHead>
        <Arm joints={[-84, 54, -84, 88, -48, 78]} width={20} sleeve={JADE} cuff={PAPER} />
      </Inked>
      <Place at={[112, -34]} turn={-35}>
        <Mirrored>
          <Shape d="M0 0Q10 -16 17 -6Q16 2 9 3Q12 14 0 6Z" tone={PAPER} depth={2} />
        </Mirrored>
        <Line d="M0 -5V8" width={4} />
      </Place>
    </>
  );
}

export function NightWatch(): ReactElement {
  return (
    <>
      <Sky fill="#2c4898" />
      <Patch d={ellipse(-102, 6, 58)} fill="#4c6cbc" />
      <Hall at={[-110, 72]} fill="#1a2660" />
      <Hall at={[104, -16]} fill="#20306c" />
      <Patch d="M62 -90A18 18 0 1 0 84 -66A16 16 0 0 1 62 -90Z" fill={PAPER.fill} />
      <Patch d={star(88, 52, 12, 68, 48)} fill="#8cb4f4" />
      <Inked>
        <Shape d={taper([-20, 50], [-56, -70], [-104, -38], 6, 4)} tone={STRAW} depth={1} />
        <Line d="M-104 -38V-20" width={2.2} />
        <Lantern at={[-105, 0]} scale={1.1} turn={5} />
        <Arm joints={[22, 40, 58, 24, 86, -4]} width={21} sleeve={JADE} cuff={PAPER} />
        <Shape d="M-48 108Q-52 30 -10 22Q36 26 38 108Z" tone={JADE} depth={8}>
          <Shape d={ellipse(0, 58, 17)} tone={PAPER} depth={2} />
          <Lettering text="更" size={24} at={[0, 58]} bold={1} />
        </Shape>
        <Line d="M76 22L86 4L100 22" colour={RED.fill} width={4} />
        <Shape d={ellipse(88, 52, 34, 36)} tone={GOLD} depth={5}>
          <Line d={ellipse(88, 52, 25, 27)} colour={GOLD.shade} width={2.2} />
        </Shape>
        <Shape d={ellipse(88, 52, 11)} tone={YELLOW} depth={3} />
        <Shape d={taper([-24, 98], [20, 84], [52, 68], 6, 6)} tone={WOOD} depth={1} />
        <Shape d={ellipse(56, 66, 11)} tone={RED} />
        <Arm joints={[-40, 48, -58, 88, -14, 95]} width={21} sleeve={JADE} cuff={PAPER} />
        <WatchHead
          at={[-6, -16]}
          turn={-10}
          scale={1.05}
          mood={{ eyes: 'squeezed', brows: 'raised', mouth: 'shout' }}
        >
          <Shape d={puff(0, -60, 7)} tone={RED} depth={2} />
          <Shape d="M-34 -28C-32 -66 34 -66 35 -28Z" tone={BLACK} />
          <Shape d={taper([-36, -27], [0, -36], [37, -28], 9, 9)} tone={RED} depth={2} />
        </WatchHead>
      </Inked>
    </>
  );
}

export function BeaconKeeper(): ReactElement {
  return (
    <>
      <Sky fill="#223684" />
      <Rays at={[36, -10]} fill="#3458b8" />
      <Patch d="M60 100L92 70L112 84L134 62L150 76V100Z" fill="#161e54" />
      <Patch d="M40 -46L150 -112V70L40 28Z" fill={GOLD.fill} />
      <Patch d="M40 -36L150 -84V44L40 18Z" fill="#ffee90" />
      <Patch d="M40 -24L150 -54V14L40 6Z" fill="#fffdf0" />
      <Place at={[124, -8]} turn={24}>
        <Shape d="M-16 0C-18 -26 18 -26 16 0Q16 14 24 22Q-14 26 -16 0Z" tone={WHITE} />
        <Line d="M-11 -8L-5 -5L-11 -2M7 -8L1 -5L7 -2" width={2.2} />
        <Patch d={ellipse(-2, 7, 4, 6)} />
      </Place>
      <Inked>
        <Shape d="M-70 16Q-116 -6 -154 14L-138 34L-154 58L-132 66L-140 98L-60 100Z" tone={RED} depth={8} />
        <Shape d="M4 108L20 30H40L56 108Z" tone={RED}>
          <Line d="M0 56H60M0 78H60" colour={GOLD.fill} width={5} />
        </Shape>
        <Flame at={[22, -44]} scale={0.72} turn={-14} />
        <Shape d="M46 -56C-22 -52 -22 36 46 38Z" tone={GOLD} depth={7}>
          <Line d="M24 -56Q-4 -8 24 38" colour={RED.fill} width={7} />
        </Shape>
        <Shape d={ellipse(48, -9, 23, 48)} tone={GOLD} />
        <Shape d={ellipse(51, -9, 16, 39)} tone={{ fill: '#fff', shade: '#ffee90' }} />
        <Patch d={glint(54, -9, 44)} fill="#fff" />
        <Shape d="M-104 108Q-104 28 -66 20Q-26 24 -22 108Z" tone={JADE} depth={8}>
          <Line d="M-56 30V108" colour={GOLD.fill} width={9} />
        </Shape>
        <Arm joints={[-36, 44, -12, 54, 6, 22]} width={21} sleeve={JADE} cuff={GOLD} />
        <Arm joints={[-90, 48, -72, 82, -24, 70]} width={22} sleeve={JADE} cuff={GOLD} grip="point" />
        <Shape d="M-112 50Q-110 22 -80 26Q-70 46 -112 50Z" tone={GOLD} />
        <WatchHead
          at={[-62, -14]}
          turn={-4}
          mood={{ eyes: 'fierce', brows: 'fierce', mouth: 'laugh', look: [4, 0] }}
        >
          <Shape d="M2 -58Q-2 -88 -36 -74Q-16 -72 -8 -54Z" tone={RED} depth={2} />
          <Shape
            d="M-48 -22Q-36 -28 -32 -38C-26 -66 28 -66 33 -38Q38 -28 48 -25Q0 -34 -48 -22Z"
            tone={GOLD}
          />
          <Shape d={star(3, -44, 4, 10, 5)} tone={JADE} depth={1} />
        </WatchHead>
      </Inked>
    </>
  );
}
