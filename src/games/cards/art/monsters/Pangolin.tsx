import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Patch, Place, taper, type Point, type Tone } from '../../../../artkit/ink';
import { Eye, PINK } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, type Pose } from './marks';
import { Impact, STEEL, Sword } from './props';

const IRON: Tone = { fill: '#b4c4dc', shade: '#66749e' };
const SKIN: Tone = { fill: '#f8c496', shade: '#d48860' };
const CHINK = '#3a3c64';
const SHELL_CENTRE: Point = [8, 30];
/** Rings of plates from the outside in: radius, then the bearings in degrees, tail first. */
const RINGS = [
  [72, [112, 90, 68, 46, 24, 2, -20, -42]],
  [46, [156, 126, 94, 62, 30, -2, -34]],
  [20, [170, 115, 60, 5, -50]],
] as const;

function Plate(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Solid d="M-16 -15Q10 -22 28 0Q10 22 -16 15Z" tone={IRON} depth={4} />
      <Patch d={ellipse(13, -1, 2.8)} fill={CHINK} />
    </Place>
  );
}

/** Barely notices as a sword snaps on his riveted back. */
export function Pangolin(): ReactElement {
  return (
    <>
      <Cave rock="dusk" walls="rays" flipped />
      <Figure ink={4}>
        <Plate at={[124, 42]} turn={-76} scale={0.7} />
        <Plate at={[114, 64]} turn={-46} scale={0.85} />
        <Plate at={[92, 74]} turn={-12} />
        <Solid d={ellipse(-30, 83, 20, 9) + ellipse(26, 84, 20, 9) + ellipse(0, 24, 58, 56)} tone={SKIN} />
        <Line d="M-42 84V91M-33 85V92M15 85V92M24 86V93" />
        <Patch d={ellipse(26, 12, 44, 50)} fill={CHINK} />
        <Place at={SHELL_CENTRE}>
          {RINGS.flatMap(([radius, bearings]) =>
            bearings.map((bearing) => (
              <Place key={`${radius} ${bearing}`} turn={bearing}>
                <Plate at={[0, -radius]} turn={-16} />
              </Place>
            )),
          )}
        </Place>
        <Solid
          d="M-26 -24C-44 -50 -76 -38 -88 -20Q-102 -4 -126 2Q-134 14 -120 18C-90 24 -60 28 -40 18Q-18 4 -26 -24Z"
          tone={SKIN}
        />
        <Plate at={[-40, -36]} turn={16} scale={0.9} />
        <Plate at={[-66, -35]} turn={-16} scale={0.7} />
        <Patch d={ellipse(-126, 7, 7, 6)} />
        <Patch d={ellipse(-47, 6, 9, 6)} fill={PINK.fill} />
        <Eye at={[-66, -8]} size={12} look={[0.8, 0]} lid={SKIN.shade} slope={-6} />
        <Line d="M-104 14Q-80 20 -66 11" />
        <Solid d={taper([-24, 34], [-42, 58], [-64, 44], 19, 13)} tone={SKIN} depth={3} />
        <Chip d="M-64 36Q-82 34 -86 48L-68 43Q-82 48 -78 60L-62 50Z" />
      </Figure>
      <Figure ink={2.5}>
        <Sword at={[76, -68]} turn={226} length={40} scale={0.9} />
        <Place at={[6, -78]} turn={-64}>
          <Solid d="M-6 14V-10L0 -22L6 -10V8L2 14L-1 9Z" tone={STEEL} />
        </Place>
      </Figure>
      <Impact at={[44, -48]} scale={1.1} />
    </>
  );
}
