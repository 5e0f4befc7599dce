import type { ReactElement } from 'react';
import {
  Figure,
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
import { Fist } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, WHITE } from './marks';
import { Flame, Impact } from './props';

const STONE: Tone = { fill: '#b8bcb8', shade: '#78809a' };
const MOSS = '#74b84c';

function Head(): ReactElement {
  return (
    <Place at={[0, -32]}>
      <Solid d="M-5 -44L-10 -56L0 -66L10 -56L5 -44Z" tone={STONE} depth={3} />
      <Mirrored>
        <Solid d="M28 -20L52 -34L48 -6L42 2L48 28H26Z" tone={STONE} depth={4} />
      </Mirrored>
      <Solid d={roundRect(-31, -22, 62, 56, 10)} tone={STONE} />
      <Solid d="M-36 -16C-36 -58 36 -58 36 -16L0 -11Z" tone={STONE}>
        <Patch d="M-40 -50H8Q10 -34 0 -36Q-4 -24 -14 -32Q-24 -18 -40 -26Z" fill={MOSS} />
        <Line d="M20 -42L15 -32L22 -26L19 -16" width={2} />
      </Solid>
      <Solid d="M-20 24H20L14 44L0 52L-14 44Z" tone={STONE} depth={3} />
      <Line d="M-7 34V43M7 34V43M-8 28Q0 23 8 28" />
      <Mirrored>
        <Chip d="M7 -3L25 -6Q24 7 9 4Z" fill="#a8fcff" />
        <Patch d={taper([5, -5], [16, -6], [28, -10], 5, 6)} />
        <Solid d="M0 13Q22 8 30 28Q14 20 0 21Z" tone={STONE} depth={2} />
      </Mirrored>
      <Solid d="M-4 -4H4L9 13H-9Z" tone={STONE} depth={3} />
    </Place>
  );
}

function Sparrow(): ReactElement {
  return (
    <Place at={[-70, -14]}>
      <Chip d="M-10 -7L-19 -3L-10 0Z" fill={TONES.gold.fill} />
      <Solid d="M-12 -4C-12 -18 6 -18 7 -4L20 -10C18 16 -14 16 -12 -4Z" tone={TONES.paper} depth={3} />
      <Line d="M-7 -6q3 3 6 0" width={2} />
    </Place>
  );
}

/** A spell glances off his shoulder without waking the sparrow on the other. */
export function Golem(): ReactElement {
  return (
    <>
      <Cave rock="ember" walls="fangs" glowAt={[-14, -6]} />
      <Place at={[-18, 4]}>
        <Figure ink={4}>
          <Solid d="M-56 -4H56L64 104H-64Z" tone={STONE} depth={10}>
            <Line d="M-60 80q10 14 20 0q10 14 20 0M20 80q10 14 20 0q10 14 20 0M-50 90v10M-30 90v10M30 90v10M50 90v10" />
          </Solid>
          <Solid d="M-11 60H11V104H-11Z" tone={STONE} />
          <Mirrored>
            <Solid d="M62 20H94L96 62L82 74L20 66V42L62 44Z" tone={STONE}>
              <Line d="M42 42V70M52 44V70" />
            </Solid>
            <Solid d="M42 -6Q92 -14 104 24L96 36Q62 36 44 20Z" tone={STONE}>
              <Line d="M46 12Q70 26 102 24" />
            </Solid>
          </Mirrored>
          <Patch
            d="M-44 -5Q-84 -12 -99 14Q-90 22 -84 12Q-78 26 -68 12Q-54 16 -44 -5ZM60 70Q66 54 76 62Q86 48 95 60L82 73Z"
            fill={MOSS}
          />
          <Solid d={roundRect(-28, 70, 56, 11, 4)} tone={STONE} depth={3} />
          <Fist at={[-14, 52]} scale={1.25} tone={STONE} />
          <Fist at={[14, 52]} scale={[-1.25, 1.25]} tone={STONE} />
          <Head />
          <Sparrow />
        </Figure>
      </Place>
      <Patch d={taper([150, 50], [112, 34], [76, 4], 3, 13)} fill="#a8fcff" />
      <Flame at={[112, -32]} turn={226} scale={1.5} tone={{ fill: LIGHTS.cold, shade: TONES.blue.shade }} />
      <Line d="M112 -2L124 -10M80 -30L88 -42" colour={WHITE} width={3} />
      <Impact at={[72, 2]} scale={0.9} />
    </>
  );
}
