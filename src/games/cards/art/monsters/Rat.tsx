import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { Eye, Hand, Mouth, PINK } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, WHITE } from './marks';

const FUR: Tone = { fill: '#b0a0b4', shade: '#77648c' };
const SACK: Tone = { fill: '#ecc788', shade: '#c08a50' };
const GRAINS = [
  [-24, 44, 70],
  [-30, 60, 30],
  [-10, 70, -40],
  [26, 84, 70],
  [48, 88, -20],
  [-96, 84, 60],
  [70, -42, 30],
  [88, -28, 80],
] as const;

function Head(): ReactElement {
  return (
    <Place at={[-26, -6]} turn={-7}>
      <Mirrored>
        <Solid d={ellipse(42, -56, 25)} tone={FUR} depth={3}>
          <Patch d={ellipse(41, -54, 16)} fill={PINK.fill} />
        </Solid>
      </Mirrored>
      <Solid
        d="M-6 -60L-4 -71L4 -62L13 -68L13 -58Q36 -50 40 -26C94 -34 100 46 42 46Q16 46 0 38Q-16 46 -42 46C-100 46 -94 -34 -40 -26Q-36 -56 -6 -60Z"
        tone={FUR}
      >
        <Mirrored>
          <Patch d={ellipse(42, 14, 35, 28)} fill="#eadce0" />
          <Patch d={ellipse(54, 6, 14, 9)} fill={PINK.fill} />
        </Mirrored>
      </Solid>
      <Eye at={[-15, -29]} size={13} look={[0.8, 0]} />
      <Eye at={[15, -29]} size={13} look={[0.8, 0]} lid={FUR.shade} slope={8} />
      <Mouth d="M-22 10Q0 14 22 10C22 42 -22 42 -22 10Z" />
      <Chip d={ellipse(-14, 24, 3, 5.5)} />
      <Chip d={ellipse(14, 25, 3, 5.5)} />
      <Chip d={ellipse(3, 34, 5.5, 3)} />
      <Chip d="M-8 10H8L7 25H-7Z" fill={LIGHTS.warm} />
      <Mirrored>
        <Line d="M0 0V24M0 8Q10 15 22 8M19 3Q26 5 27 12M70 14L98 8" />
      </Mirrored>
      <Solid d="M-12 -8Q0 -15 12 -8Q10 3 0 5Q-10 3 -12 -8Z" tone={PINK} depth={3} />
    </Place>
  );
}

/** Caught at the rice sack, with most of it in his cheeks. */
export function Rat(): ReactElement {
  return (
    <>
      <Cave rock="moss" walls="arch" glowAt={[-14, -6]} />
      <Figure ink={4}>
        <Solid d={taper([-60, 72], [-150, 92], [-132, 24], 12, 4)} tone={PINK} depth={2} />
        <Solid d="M72 14C46 50 52 90 70 90H124C146 84 140 40 122 14Z" tone={SACK} />
        <Solid d="M70 10Q96 -30 126 10Z" tone={{ fill: WHITE, shade: TONES.paper.shade }} />
        <Line d="M90 -1l4 -2M102 2l4 2M82 5h3" width={2} />
        <Solid d={roundRect(62, 8, 70, 14, 7)} tone={SACK} depth={3} />
        <Chip d="M98 30L123 55L98 80L73 55Z" fill={TONES.lantern.fill} />
        <Lettering text="米" at={[98, 55]} size={27} fill={WHITE} bold={1.2} />
        <Solid d="M-56 20C-84 60 -72 88 -24 88S34 60 10 20Z" tone={FUR}>
          <Patch d={ellipse(-22, 66, 28, 24)} fill="#eadce0" />
        </Solid>
        <Solid d={ellipse(-58, 87, 17, 7) + ellipse(6, 87, 17, 7)} tone={PINK} depth={2} />
        <Head />
        <Hand at={[-64, 50]} turn={-10} scale={0.8} tone={PINK} />
        <Hand at={[26, 42]} turn={10} scale={[-0.8, 0.8]} tone={PINK} />
      </Figure>
      {GRAINS.map(([x, y, turn]) => (
        <Place key={x} at={[x, y]} turn={turn}>
          <Chip d={ellipse(0, 0, 5.5, 3)} />
        </Place>
      ))}
    </>
  );
}
