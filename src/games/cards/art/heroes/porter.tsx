import type { ReactElement } from 'react';
import { ellipse, Lettering, Line, Mirrored, Patch, Place, taper } from '../../../../artkit/ink';
import { Arm, Hand, Leg } from './parts/body';
import { Head, type HeroHeadProps } from './parts/Head';
import { Hall, Lantern, Rays, Sky } from './parts/scenery';
import { beads, Inked, puff, scales, Shape, type Pose } from './parts/shapes';
import { BLACK, GOLD, INDIGO, JADE, PAPER, RED, SKIN, STEEL, STRAW, TAN, WOOD, YELLOW } from './parts/tones';

function PorterHead({ mood, children, ...pose }: HeroHeadProps): ReactElement {
  return (
    <Place {...pose}>
      <Head mood={mood} jaw="square" skin={TAN} browWidth={9}>
        <Patch d="M-42 0Q-30 6 -26 24Q-18 38 4 37Q28 38 32 24Q36 10 44 6V50H-42Z" fill={BLACK.fill} />
        <Patch d={ellipse(-10, -32, 9, 3.5)} fill={SKIN.fill} />
      </Head>
      <Shape d={ellipse(6, 10, 8, 5.5)} tone={{ fill: '#f08860', shade: TAN.shade }} depth={1} />
      {children}
    </Place>
  );
}

function Sack({ label, ...pose }: Pose & { label?: boolean }): ReactElement {
  return (
    <Place {...pose}>
      <Shape
        d="M-42 -14L-49 -25L-34 -21Q0 -30 34 -21L49 -25L42 -13Q48 0 42 13L48 24L34 19Q0 26 -34 19L-48 24L-42 13Q-48 0 -42 -14Z"
        tone={PAPER}
        depth={6}
      >
        <Line d="M-30 -26V26M30 -26V26" colour={JADE.fill} width={5} />
        {label && <Lettering text="米" size={28} at={[0, -2]} fill={RED.fill} bold={1.5} />}
      </Shape>
    </Place>
  );
}

export function Porter(): ReactElement {
  return (
    <>
      <Sky fill="#cc7034" />
      <Patch d={ellipse(0, 30, 122)} fill="#e89044" />
      <Patch d="M-150 100V44H-126V70H-96V100ZM150 100V34H124V66H92V100Z" fill="#a04e2c" />
      <Inked>
        <Place turn={-4}>
          <Shape d="M-62 112Q-76 50 -64 12Q0 -16 64 12Q76 50 62 112Z" tone={TAN} depth={8}>
            <Line d="M-30 58Q-10 66 0 52Q10 66 30 58M-3 90Q0 94 3 90" colour={TAN.shade} width={3} />
          </Shape>
          <Sack at={[-68, -52]} turn={-14} scale={0.85} />
          <Sack at={[62, -82]} turn={2} scale={0.7} />
          <Sack at={[68, -52]} turn={12} scale={0.88} />
          <Sack at={[-72, -14]} turn={-10} label />
          <Sack at={[72, -14]} turn={10} label />
          <Mirrored>
            <Arm joints={[66, 32, 118, 44, 118, -4]} width={38} skin={TAN} />
            <Shape d="M28 4L56 8Q52 44 70 58L66 114H38Q22 60 28 4Z" tone={INDIGO} />
          </Mirrored>
          <PorterHead at={[-2, -2]} scale={0.88} mood={{ eyes: 'happy', brows: 'raised', mouth: 'grin' }} />
        </Place>
      </Inked>
    </>
  );
}

function Palanquin(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Shape d="M-38 -30H38V46H-38Z" tone={RED} depth={6} />
      <Shape d="M-22 30V-8Q0 -26 22 -8V30Z" tone={YELLOW}>
        <Patch d="M0 -18Q-2 10 -16 30H16Q2 10 0 -18Z" fill={RED.shade} />
      </Shape>
      <Shape d={ellipse(0, -66, 7)} tone={RED} depth={2} />
      <Shape d="M-58 -42Q-28 -36 -12 -60H12Q28 -36 58 -42Q54 -24 36 -24H-36Q-54 -24 -58 -42Z" tone={GOLD}>
        <Line d="M-6 -58L-18 -24M6 -58L18 -24M0 -58V-24" colour={GOLD.shade} width={2.2} />
      </Shape>
      <Shape d={`M-42 38H42V54${'q-7 12 -14 0'.repeat(6)}Z`} tone={JADE} depth={3} />
      <Lantern at={[-50, -10]} scale={0.42} turn={14} />
    </Place>
  );
}

export function PalanquinBearer(): ReactElement {
  return (
    <>
      <Sky fill="#d86a2c" />
      <Patch d={ellipse(-56, -16, 92)} fill="#f8a648" />
      <Hall at={[110, -10]} fill="#b4502c" />
      <Patch d={beads([-150, 86, -70, 76, 10, 110], 6, 24)} fill="#ffd9a0" />
      <Inked>
        <Palanquin at={[-72, -20]} turn={-5} scale={1.02} />
        <Leg joints={[28, 74, 0, 92, -30, 78]} tone={BLACK} width={30} shoe={STRAW} />
        <Leg joints={[60, 76, 98, 78, 102, 112]} tone={BLACK} width={32} />
        <Arm joints={[88, 18, 120, 44, 126, -4]} width={29} skin={TAN} />
        <Shape d="M4 78Q-6 20 20 -4Q60 -22 96 2Q108 44 86 84Q44 94 4 78Z" tone={INDIGO} depth={8}>
          <Shape d="M46 0L66 54L86 0Z" tone={TAN} />
          <Shape d="M-4 64Q44 80 100 66V82Q44 96 -4 80Z" tone={RED} />
        </Shape>
        <Shape d={taper([-154, 18], [0, 10], [154, -14], 12, 12)} tone={WOOD} depth={3} />
        <Hand at={[126, -6]} turn={-84} scale={1.27} skin={TAN} />
        <Arm joints={[22, 32, -10, 56, -12, 12]} width={29} skin={TAN} />
        <PorterHead
          at={[64, -34]}
          turn={8}
          scale={0.95}
          mood={{ eyes: 'fierce', brows: 'fierce', mouth: 'shout' }}
        >
          <Shape
            d="M-32 -24Q-50 -44 -62 -34L-50 -26L-60 -12Q-42 -12 -32 -24ZM-34 -18L-28 -32Q2 -40 31 -32L36 -20Q2 -28 -34 -18Z"
            tone={RED}
            depth={2}
          />
        </PorterHead>
      </Inked>
    </>
  );
}

export function TempleGiant(): ReactElement {
  return (
    <>
      <Sky fill="#e0682a" />
      <Rays at={[0, -10]} fill="#f48c38" count={10} />
      <Inked>
        <Mirrored>
          {[JADE, RED].map((tone, i) => (
            <Place key={tone.fill} at={[14, 30]} turn={20 + i * 30}>
              <Shape
                d="M0 -116Q28 -108 52 -84L40 -82L42 -72L30 -72L30 -62L18 -64L14 -54L0 -58Z"
                tone={PAPER}
                depth={2}
              />
              <Patch d="M0 -111Q22 -102 38 -86L0 -62Z" fill={tone.fill} />
              <Patch d={ellipse(14, -88, 6)} fill={YELLOW.fill} />
              <Shape d="M-2 0V-114L-5 -118L0 -130L5 -118L2 -114V0Z" tone={GOLD} depth={1} />
            </Place>
          ))}
          <Arm joints={[60, 28, 104, 58, 58, 82]} width={34} sleeve={RED} cuff={GOLD} skin={TAN} />
        </Mirrored>
        <Shape d="M-46 108L-58 10Q0 -14 58 10L46 108Z" tone={GOLD} depth={7}>
          <Line d={scales(-64, 20, 7, 6, 22)} colour={GOLD.shade} width={3} />
          <Shape d="M-56 82Q0 92 56 82V98H-56Z" tone={JADE} />
        </Shape>
        <Mirrored>
          <Shape d="M40 16Q70 -2 106 20Q104 50 74 52Q48 46 40 16Z" tone={GOLD} />
          <Shape d="M30 4Q66 -4 100 2Q96 32 68 34Q40 32 30 4Z" tone={JADE} />
          <Shape d={ellipse(66, 16, 7)} tone={RED} depth={2} />
        </Mirrored>
        <Shape d={puff(0, 60, 21, 10)} tone={RED} />
        <Shape d={ellipse(0, 60, 14)} tone={STEEL}>
          <Patch d="M4 48L-8 62H-1L-4 72L8 57H1Z" fill={INDIGO.shade} />
        </Shape>
        <PorterHead
          at={[-2, -16]}
          scale={0.92}
          mood={{ eyes: 'fierce', brows: 'fierce', mouth: 'laugh', look: [0, 1] }}
        >
          <Place at={[2, 0]}>
            <Mirrored>
              <Shape d={puff(38, -50, 7) + puff(22, -66, 7)} tone={RED} depth={2} />
              <Shape d="M32 -30L54 -36Q54 -12 38 -6Z" tone={JADE} depth={2} />
            </Mirrored>
            <Shape d={puff(0, -76, 9)} tone={RED} depth={2} />
            <Shape
              d="M-36 -20L-40 -44L-24 -42L-20 -58L-10 -54L0 -68L10 -54L20 -58L24 -42L40 -44L36 -20Q0 -30 -36 -20Z"
              tone={YELLOW}
            />
            <Shape d={ellipse(0, -42, 7, 9)} tone={JADE} depth={2} />
          </Place>
        </PorterHead>
      </Inked>
      <Hall at={[-126, 92]} scale={0.56} fill="#7a2434" />
      <Hall at={[128, 90]} scale={0.56} fill="#7a2434" />
    </>
  );
}
