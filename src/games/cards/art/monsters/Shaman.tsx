import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Patch, Place, taper, TONES, type Tone } from '../../../../artkit/ink';
import { Eye, Fist, Hand, Mouth } from './anatomy';
import { Cave } from './Cave';
import { Chip, dots, Solid, WHITE } from './marks';

const HEX: Tone = { fill: '#b8f858', shade: '#58bc48' };

function Hex(): ReactElement {
  return (
    <Place at={[98, -8]} turn={12}>
      <Solid
        d="M-52 50Q-22 46 -22 22C-46 10 -38 -34 -12 -32Q-6 -44 6 -46L6 -34C42 -32 46 12 22 22L20 34L8 32Q-10 62 -52 50Z"
        tone={HEX}
      >
        <Line
          d="M-20 -6a3 3 0 0 1 6 0a6 6 0 0 1 -12 0a9 9 0 0 1 18 -2M14 -6a3 3 0 0 1 6 0a6 6 0 0 1 -12 0a9 9 0 0 1 18 -2M-14 18l5 -5l6 6l6 -6l6 6l5 -5"
          width={2.6}
        />
      </Solid>
    </Place>
  );
}

/** A toadstool that flings a dizzy-eyed cloud of spores. */
export function Shaman(): ReactElement {
  return (
    <>
      <Cave rock="dusk" walls="rays" glowAt={[-20, 0]} />
      <Figure ink={4}>
        <Hex />
        <Solid d={taper([-106, 90], [-118, 40], [-116, -4], 7, 9)} tone={TONES.wood} depth={2} />
        <Solid d={ellipse(-120, -16, 17)} tone={HEX} depth={4}>
          <Line d="M-116 0C-136 -6 -132 -28 -118 -26C-108 -22 -112 -10 -120 -14" />
        </Solid>
        <Solid
          d={taper([-62, 38], [-90, 58], [-112, 44], 15, 10) + taper([-4, 42], [18, 60], [34, 46], 15, 10)}
          tone={TONES.paper}
          depth={3}
        />
        <Fist at={[-113, 42]} scale={0.85} tone={TONES.paper} />
        <Hand at={[36, 44]} turn={56} tone={TONES.paper} />
        <Solid
          d="M-60 -24C-74 20 -72 50 -80 76Q-90 92 -60 89Q-36 78 -18 89Q14 94 4 76C-4 50 8 20 -2 -24Z"
          tone={TONES.paper}
          depth={9}
        />
        <Solid
          d="M-72 42Q-34 58 2 42L10 62L-6 60L-12 73L-25 63L-36 76L-46 63L-62 71L-66 59L-82 60Z"
          tone={TONES.boss}
          depth={3}
        />
        <Eye at={[-44, 5]} size={10} look={[0.7, 0.2]} white={HEX.fill} lid={TONES.paper.shade} slope={18} />
        <Eye at={[-15, 3]} size={14} look={[0.5, 0]} white={HEX.fill} pupil={0.3} />
        <Mouth
          d="M-52 22Q-30 30 -8 23C-12 48 -46 48 -52 22Z"
          teeth="M-42 20h9v13h-9ZM-26 20h8v12h-8Z"
          tongue={ellipse(-28, 44, 11, 6)}
        />
        <Place at={[-30, -22]} turn={-7}>
          <Solid
            d="M-68 2C-70 -30 -36 -34 -26 -54Q-8 -78 30 -64Q16 -58 24 -46C38 -30 76 -30 76 2Q70 14 50 8Q0 -2 -46 10Q-64 14 -68 2Z"
            tone={TONES.lantern}
          >
            <Patch
              d={
                ellipse(-42, -14, 12, 8) +
                ellipse(2, -24, 14, 10) +
                ellipse(50, -12, 11, 7) +
                ellipse(-8, -52, 8, 6)
              }
              fill={WHITE}
            />
          </Solid>
        </Place>
      </Figure>
      <Chip d={dots(4, [64, -56], [132, 42], [96, 62]) + dots(2.5, [76, -72], [116, 66])} fill={HEX.fill} />
    </>
  );
}
